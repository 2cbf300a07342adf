/* What gpu-check and its loop make of figures that are handed to them. */
#include "common/known_labs.h"
#include "core/formats/format.h"
#include "gpu_runner/check/parts/answer.h"
#include "gpu_runner/check/parts/evidence.h"
#include "gpu_runner/check/parts/speed.h"
#include "tests/gpu_check/check_fixture.h"

/* JSON with ' for ". */
static json_t *parse(Arena *arena, const char *text) {
    char *copy = arena_copy(arena, text);
    for (char *quote; (quote = strchr(copy, '\'')) != NULL;) {
        *quote = '"';
    }
    json_t *value = json_parse(arena, copy, strlen(copy), &(Error){0});
    assert_non_null(value);
    return value;
}

/* Ours are 776 and 700 TFLOP/s, and `script` stands in for Python. */
static Checklist compare(Arena *arena, const char *script) {
    Checklist list = start_list(arena, 600);
    const char *python = put_file(arena, make_scratch(arena), "python3",
                                  arena_printf(arena, "#!/bin/sh\n%s", script));
    speed_compare_with_pytorch(
        &list, &(SpeedTest){8192, true, python, ""},
        parse(arena, "[{'format': 'BF16', 'tflops': 776}, {'format': 'FP16', 'tflops': 700}]"));
    return list;
}

static Checklist compare_with(Arena *arena, int tflops) {
    return compare(arena, arena_printf(arena,
                                       "shift 4; for format; do printf '{\"format\": \"%%s\", "
                                       "\"tflops\": %d}\\n' $format; done",
                                       tflops));
}

static void only_bf16_is_held_to_the_target(void **state) {
    Checklist list = compare_with(*state, 800);
    assert_contains(finding(&list, "BF16 at 8192³ beside PyTorch"), "passed: 0.970 of PyTorch's");
    assert_contains(finding(&list, "FP16 at 8192³ beside PyTorch"), "passed: 0.875 of PyTorch's");
    assert_contains(finish(&list).output, "The target is 0.97.");
    list = compare_with(*state, 801);
    assert_contains(finding(&list, "BF16 at 8192³ beside PyTorch"), "FAILED: 0.969 of PyTorch's");
}

static void a_pytorch_that_fails_is_not_taken_for_one_that_is_absent(void **state) {
    Checklist list = compare(*state, "exit 1");
    assert_string_equal(finding(&list, "PyTorch's products"), "FAILED: it exited with code 1");
    assert_contains(finding(&list, "BF16 at 8192³ beside PyTorch"), "missed: ");
    list = start_list(*state, 600);
    speed_compare_with_pytorch(&list, &(SpeedTest){.is_gpu = true}, parse(*state, "[]"));
    assert_contains(finding(&list, "PyTorch's products"), "not run: no Python with PyTorch");
}

static Recordings plan_of(Arena *arena, const char *key_claim) {
    const char *text = arena_printf(
        arena,
        "questions:\n- {id: error, stem: 'Which?', lab: {name: precision, params: {size: 16}},\n"
        "   options: [{text: This, correct: true, claim: '%s'},\n"
        "             {text: That, claim: fp16.tflops > 1}]}\n",
        key_claim);
    Bank bank = {0};
    Diagnostics diagnostics = {.arena = arena};
    format_read(arena, NULL, &(InputFile){.name = "bank", .bytes = text, .length = strlen(text)},
                &bank, &diagnostics);
    Recordings plan = evidence_plan(arena, &bank, &all_labs);
    assert_int_equal(plan.count, 1 + all_labs.count);
    assert_string_equal(plan.items[0].title, "precision size=16");
    assert_string_equal(plan.items[1].title, "convolution");
    assert_string_equal(plan.items[plan.count - 1].title, "evaluation");
    plan.count = 1;
    return plan;
}

static Checklist record_and_judge(Arena *arena, Recordings plan) {
    lab_backend_choice = "cpu";
    Checklist list = start_list(arena, 600);
    evidence_record(&list, plan, false);
    evidence_judge_claims(&list, plan);
    return list;
}

static void each_claim_gets_a_verdict_and_a_dispute_fails(void **state) {
    Checklist list = record_and_judge(*state, plan_of(*state, "fp16.relative_error < 0.01"));
    assert_string_equal(finding(&list, "part of precision size=16"), "not run: needs a GPU");
    assert_string_equal(finding(&list, "1 claim"), "not run: untested, in error");
    assert_int_equal(finish(&list).code, EXIT_DONE);
    const json_t *claims = json_object_get(saved_report(&list), "claims");
    assert_string_equal(json_member_text(json_array_get(claims, 0), "verdict"), "holds");
    assert_string_equal(json_member_text(json_array_get(claims, 1), "verdict"), "untested");

    list = record_and_judge(*state, plan_of(*state, "fp16.relative_error > 0.01"));
    assert_contains(finding(&list, "error is disputed"), "FAILED: The key's claim fails");
    assert_int_equal(json_array_size(list.results), 1);
}

static void a_lab_that_requires_a_gpu_is_not_run_on_a_cpu_and_says_so(void **state) {
    Recordings plan = plan_of(*state, "fp16.relative_error < 0.01");
    Lab demanding = *plan.items[0].lab;
    demanding.requires_gpu = true;
    plan.items[0].lab = &demanding;
    Checklist list = record_and_judge(*state, plan);
    assert_string_equal(finding(&list, "precision size=16"), "not run: needs a GPU");
    assert_contains(finding(&list, "2 claims"), "not run: untested");

    Error error;
    assert_false(recording_make(*state, &plan.items[0], 60, &error));
    assert_contains(error.message, "it requires a GPU");
}

static void a_plug_in_that_is_not_here_is_excused(void **state) {
    Labs shipped = known_labs_shipped(*state);
    Recordings plan = {0};
    recording_add(*state, &plan, lab_find(&shipped, "torch-amp", &(Error){0}), NULL);
    Checklist list = record_and_judge(*state, plan);
    assert_contains(finding(&list, "torch-amp"), "not run: torch-amp is a plug-in");
}

static void the_loop_takes_only_fresh_evidence_from_the_back_end_that_was_asked_for(void **state) {
    static const struct {
        const char *state;
        const char *origin;
        const char *backend;
        const char *verdict;
        const char *fault;
    } cases[] = {
        {"ready", "here", "cuda", "holds", ""},
        {"ready", "here", "cpu", "holds", "back end is 'cpu', and should be 'cuda'"},
        {"ready", "recorded", "cuda", "holds", "origin is 'recorded'"},
        {"failed", "here", "cuda", "holds", "evidence is 'failed'"},
        {"ready", "here", "cuda", "untested", "the key's verdict is 'untested'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const json_t *breakdown =
            parse(*state, arena_printf(*state,
                                       "{'evidence': {'state': '%s', 'origin': '%s', 'result': "
                                       "{'provenance': {'backend': '%s'}}},"
                                       " 'options': [{'correct': true, 'verdict': '%s'}]}",
                                       cases[i].state, cases[i].origin, cases[i].backend,
                                       cases[i].verdict));
        Error error = {0};
        assert_int_equal(answer_has_evidence(breakdown, "cuda", &error), i == 0);
        assert_contains(error.message, cases[i].fault);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(only_bf16_is_held_to_the_target),
        TEST(a_pytorch_that_fails_is_not_taken_for_one_that_is_absent),
        TEST(each_claim_gets_a_verdict_and_a_dispute_fails),
        TEST(a_lab_that_requires_a_gpu_is_not_run_on_a_cpu_and_says_so),
        TEST(a_plug_in_that_is_not_here_is_excused),
        TEST(the_loop_takes_only_fresh_evidence_from_the_back_end_that_was_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
