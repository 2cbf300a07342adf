#include <string.h>

#include "core/base/json.h"
#include "core/labs/verdict.h"
#include "tests/unit/support/test.h"

static const char result_text[] =
    "{\"seeds\": [1, 2, 3],"
    " \"metrics\": {\"a.loss\": [1, 2, 3], \"b.loss\": [\"inf\", \"nan\", 10],"
    "               \"c.loss\": [\"nan\", \"nan\", \"nan\"]},"
    " \"not_run\": [{\"what\": \"a.speed\", \"reason\": \"needs a GPU\"},"
    "               {\"what\": \"fp8\", \"reason\": \"too old a card\"}]}";

static Judgement judge(Arena *arena, const char *claim) {
    return verdict_judge(arena, claim,
                         json_parse(arena, result_text, strlen(result_text), &(Error){0}));
}

static void assert_verdict(Arena *arena, const char *claim, const char *expected) {
    assert_string_equal(
        arena_printf(arena, "%s: %s", claim, verdict_name(judge(arena, claim).verdict)),
        arena_printf(arena, "%s: %s", claim, expected));
}

static void a_claim_holds_or_fails_only_if_every_seed_agrees(void **state) {
    assert_verdict(*state, "a.loss >= 1", "holds");
    assert_verdict(*state, "a.loss > 1", "mixed");
    assert_verdict(*state, "a.loss <= 3", "holds");
    assert_verdict(*state, "a.loss < 1", "fails");
    assert_verdict(*state, "a.loss > 0 and a.loss > 3", "fails");
    assert_verdict(*state, "(a.loss > 0) and (a.loss < 4)", "holds");
}

static void arithmetic_binds_as_it_does_on_paper(void **state) {
    const char *const equal_to_six[] = {"2 + 2 * 2",  "(1 + 2) * 2", "10 - 3 - 1", "24 / 2 / 2",
                                        "abs(1 - 7)", "-2 * -3",     "6e-1*1e+1",  "7-.5-.5"};
    for (size_t i = 0; i < COUNT_OF(equal_to_six); i++) {
        assert_verdict(*state, arena_printf(*state, "abs(%s - 6) < 1e-9", equal_to_six[i]),
                       "holds");
    }
}

static void a_seed_that_meets_nan_is_left_out_and_infinity_is_not(void **state) {
    Judgement judgement = judge(*state, "b.loss > a.loss + 1");
    assert_int_equal(judgement.verdict, VERDICT_HOLDS);
    assert_string_equal(json_to_text(*state, json_object_get(judgement.measured, "by_seed")),
                        "[true,null,true]");
    assert_verdict(*state, "b.loss - b.loss > 1", "fails"); /* only the third seed is left */
    assert_verdict(*state, "a.loss > 2 and b.loss * 0 < 1", "holds");
    assert_verdict(*state, "a.loss < 0 and c.loss > 0", "untested");
}

static void an_untested_claim_says_why(void **state) {
    const char *const cases[][2] = {{"a.speed > a.loss", "needs a GPU"},
                                    {"fp8.loss > 1", "too old a card"},
                                    {"d.loss > 1", "no d.loss"},
                                    {"c.loss > 1", "NaN"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Judgement judgement = judge(*state, cases[i][0]);
        assert_int_equal(judgement.verdict, VERDICT_UNTESTED);
        assert_contains(json_member_text(judgement.measured, "untested_because"), cases[i][1]);
    }
    assert_int_equal(verdict_judge(*state, "a.loss > 1", NULL).verdict, VERDICT_UNTESTED);
}

static void only_a_failing_key_or_a_holding_distractor_disputes(void **state) {
    (void)state;
    for (Verdict verdict = VERDICT_HOLDS; verdict <= VERDICT_UNTESTED; verdict++) {
        Judgement judgement = {.verdict = verdict};
        assert_int_equal(verdict_disputes(&judgement, true), verdict == VERDICT_FAILS);
        assert_int_equal(verdict_disputes(&judgement, false), verdict == VERDICT_HOLDS);
    }
}

static void a_slow_librarys_timing_keeps_its_verdict_but_disputes_nothing(void **state) {
    const struct {
        const char *device;
        const char *library;
        const char *claim;
        bool has_caveat;
    } cases[] = {
        {"NVIDIA H100 80GB HBM3", "cuSPARSELt 0.8.0", "two_four.speedup > 1.1", true},
        {"NVIDIA H200", "cuSPARSELt 0.8.0", "dense.tflops < two_four.tflops", true},
        {"NVIDIA H800", "0.8.0", "two_four.speedup > 1.1", true},
        {"NVIDIA L4", "cuSPARSELt 0.8.0", "two_four.speedup > 1.1", true},
        {"NVIDIA L4-12Q", "cuSPARSELt 0.8.0", "two_four.speedup > 1.1", true},
        {"NVIDIA L40S", "cuSPARSELt 0.8.0", "two_four.speedup > 1.1", false},
        {"NVIDIA A100-SXM4-80GB", "cuSPARSELt 0.8.0", "two_four.speedup > 1.1", false},
        {"NVIDIA H100 PCIe", "cuSPARSELt 0.8.1", "two_four.speedup > 1.1", false},
        {"NVIDIA H100 PCIe", NULL, "two_four.speedup > 1.1", false},
        {NULL, "cuSPARSELt 0.8.0", "two_four.speedup > 1.1", false},
        {"NVIDIA H100 PCIe", "cuSPARSELt 0.8.0", "two_four.pruned_loss > 3", false},
        {"NVIDIA H100 PCIe", "cuSPARSELt 0.8.0", "dense.tflops > 900", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *result =
            json_pack("{s:[i], s:{s:s*, s:s*}, s:{s:[f], s:[i], s:[i], s:[i]}}", "seeds", 1,
                      "provenance", "device", cases[i].device, "sparse_library", cases[i].library,
                      "metrics", "two_four.speedup", 0.5, "two_four.tflops", 300, "dense.tflops",
                      600, "two_four.pruned_loss", 2);
        Judgement judgement = verdict_judge(*state, cases[i].claim, arena_json(*state, result));
        assert_int_equal(judgement.verdict, VERDICT_FAILS);
        assert_int_equal(verdict_disputes(&judgement, true), !cases[i].has_caveat);
        const json_t *caveat = json_object_get(judgement.measured, "caveat");
        assert_int_equal(json_typeof(caveat), cases[i].has_caveat ? JSON_STRING : JSON_NULL);
    }
}

static void a_malformed_claim_is_told_what_was_expected_and_where(void **state) {
    const char *const cases[][2] = {
        {"", "a metric such as fp32.final_loss at the end"},
        {"a.loss", "a comparison with <, <=, > or >= at the end"},
        {"a.loss == 1", "at character 8, before '== 1'"},
        {"loss > 1", "at character 1"},
        {"1 < a.loss < 2", "'and' (a comparison is not a number) at character 12"},
        {"a.loss > 1 or a.loss < 0", "'and', or nothing more"},
        {"a.loss > 1 and 2", "a comparison"},
        {"(a.loss > 1", "')'"},
        {"abs a.loss > 1", "'('"},
        {"a.loss > 1e999", "a number"},
        {"a.loss > 0x10", "a number"},
        {"----------------------------------------1 < a.loss", "less nesting"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(claim_parse(*state, cases[i][0], &(Claim){0}, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void a_claim_must_name_metrics_that_its_lab_has(void **state) {
    const char *const cases[][2] = {{"fp64.final_loss > 1", "its arms are fp32, fp16"},
                                    {"fp32.final_scale > 1", "no metric 'fp32.final_scale'"},
                                    {"1 < 2", "names no metric"}};
    Error error;
    const Lab *lab = lab_find(&all_labs, "loss-scaling", &error);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Claim claim;
        assert_true(claim_parse(*state, cases[i][0], &claim, &error));
        assert_false(claim_check_metrics(*state, &claim, lab, NULL, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static uint32_t next_random(uint32_t *seed) {
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 16;
}

/* Whatever the words, judging is safe, and a claim and its opposite never agree on a seed. */
static void any_soup_of_words_is_refused_or_judged_consistently(void **state) {
    const char *const words[] = {"a.loss", "b.loss", "2", "0", "+",   "-",
                                 "*",      "/",      "(", ")", "abs("};
    uint32_t seed = 1;
    int judged = 0;
    for (int round = 0; round < 5000; round++) {
        const char *side = "";
        for (uint32_t count = 1 + next_random(&seed) % 6; count > 0; count--) {
            side = arena_printf(*state, "%s %s", side, words[next_random(&seed) % COUNT_OF(words)]);
        }
        Verdict below = judge(*state, arena_printf(*state, "%s < 2", side)).verdict;
        Verdict above = judge(*state, arena_printf(*state, "%s >= 2", side)).verdict;
        Verdict opposite[] = {VERDICT_FAILS, VERDICT_HOLDS, VERDICT_MIXED, VERDICT_UNTESTED};
        assert_int_equal(above, opposite[below]);
        judged += below != VERDICT_UNTESTED;
    }
    assert_in_range(judged, 100, 4000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_claim_holds_or_fails_only_if_every_seed_agrees),
        TEST(arithmetic_binds_as_it_does_on_paper),
        TEST(a_seed_that_meets_nan_is_left_out_and_infinity_is_not),
        TEST(an_untested_claim_says_why),
        TEST(only_a_failing_key_or_a_holding_distractor_disputes),
        TEST(a_slow_librarys_timing_keeps_its_verdict_but_disputes_nothing),
        TEST(a_malformed_claim_is_told_what_was_expected_and_where),
        TEST(a_claim_must_name_metrics_that_its_lab_has),
        TEST(any_soup_of_words_is_refused_or_judged_consistently),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
