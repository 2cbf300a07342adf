/* Each study shows its effect, and loses it when the cause is taken away. */
#include "core/labs/inference.h"
#include "tests/unit/gpu_runner/lab_fixture.h"

static const json_t *run_study(void **state, const char *study, const char *more) {
    return run_lab(*state, plan_run(*state, &inference_lab,
                                    arena_printf(*state, "{\"study\":\"%s\"%s}", study, more)));
}

static double ratio(const json_t *result, const char *name, const char *other) {
    return metric(result, name) / metric(result, other);
}

static void a_cache_makes_the_work_linear_and_changes_no_logit(void **state) {
    const json_t *shorter = run_study(state, "overview", ",\"new_tokens\":16,\"training_steps\":0");
    const json_t *result = run_study(state, "overview", ",\"new_tokens\":32,\"training_steps\":30");
    assert_between(metric(result, "recompute.flops") / metric(shorter, "recompute.flops"), 3, 4);
    assert_between(metric(result, "cached.flops") / metric(shorter, "cached.flops"), 1.7, 2.1);
    /* Four sequences of 36 tokens, with keys and values of 96 floats in two layers. */
    assert_near(metric(result, "cached.cache_bytes"), 4 * 36 * 2 * 96 * 4 * 2, 0);
    assert_near(metric(result, "recompute.cache_bytes"), 0, 0);
    assert_near(ratio(result, "gqa.cache_bytes", "cached.cache_bytes"), 0.25, 0);
    assert_between(ratio(result, "paged.cache_bytes", "cached.cache_bytes"), 0.2, 0.5);
    assert_between(metric(result, "cached.logit_difference"), 0, 1e-4);
    assert_between(metric(result, "gqa.logit_difference"), 0, 1e-4);
    assert_between(metric(result, "paged.logit_difference"), 0, 1e-4);
    assert_between(ratio(result, "in_flight.passes", "static_batch.passes"), 0.3, 0.7);
    assert_near(ratio(result, "in_flight.flops", "static_batch.flops"), 1, 0);
    assert_true(ratio(result, "padded_batch.flops", "static_batch.flops") > 1.5);
    assert_near(metric(result, "greedy.distinct_replies"), 1, 0);
    assert_between(metric(result, "sampled.distinct_replies"), 5, 20);
    assert_contains(finding(result, "cached.flops"), "is below the work with none");
    assert_contains(why_not_run(result, "cached.milliseconds"), "GPU");
}

static void the_overviews_effects_go_with_their_causes(void **state) {
    const json_t *result = run_study(state, "overview",
                                     ",\"new_tokens\":4,\"group_size\":1,\"unevenness\":0,"
                                     "\"temperature\":0,\"training_steps\":0");
    assert_near(ratio(result, "gqa.cache_bytes", "cached.cache_bytes"), 1, 0);
    assert_near(ratio(result, "paged.cache_bytes", "cached.cache_bytes"), 1, 0);
    assert_near(ratio(result, "in_flight.passes", "static_batch.passes"), 1, 0);
    assert_near(metric(result, "sampled.distinct_replies"), 1, 0);
    assert_contains(finding(result, "in_flight.passes"), "is the same as");
    result = run_study(state, "overview", ",\"new_tokens\":1,\"training_steps\":0");
    assert_near(ratio(result, "cached.flops", "recompute.flops"), 1, 0);
}

/* `first` less `second` must be at least `gain` with the cause, and at most `rest` without it. */
typedef struct {
    const char *study;
    const char *first;
    const char *second;
    const char *with_cause;
    double gain;
    const char *without_cause; /* NULL if `second` is itself the arm without it */
    double rest;
} Effect;

#define BRIEFLY ",\"training_steps\":60"
#define UNTRAINED ",\"training_steps\":0"

static const Effect effects[] = {
    {"heads", "multi_head.token_bytes", "grouped.token_bytes", "", 576, ",\"group_size\":1", 0},
    {"validity", "bidirectional.key_change", "causal.key_change", "", 0.1, NULL, 0},
    {"paging", "pages.peak_requests", "contiguous.peak_requests", "", 7, ",\"unevenness\":0", 3},
    {"prefix", "id_last.reused", "id_padded.reused", ",\"document_tokens\":32", 0.6,
     ",\"document_tokens\":1", 0},
    {"passages", "twenty_passages.first_token", "three_passages.first_token",
     ",\"document_tokens\":40", 10, ",\"document_tokens\":1", 0.5},
    {"stalls", "whole_prompt.longest_gap", "chunked.longest_gap", "", 8, ",\"document_tokens\":1",
     0.2},
    {"preemption", "crowded.preemptions", "larger_pool.preemptions", "", 10, ",\"load\":0.02", 0},
    {"queue_delay", "night.latency", "short_delay.latency", "", 7, ",\"load\":500", 1.5},
    {"overload", "after_launch.queue_wait", "second_replica.queue_wait", "", 3, ",\"load\":0.2",
     0.1},
    {"signals", "excess_load.queue_length", "moderate_load.queue_length", "", 5, ",\"load\":0.1",
     0.1},
    {"fleet", "mean_p95.estimate_error", "summed_buckets.estimate_error", "", 0.4,
     ",\"unevenness\":0", 0.2},
    {"temperature", "tempered.first_draws", "untempered.first_draws",
     BRIEFLY ",\"temperature\":0.5", 0.16, UNTRAINED, 0},
    {"top_p", "whole_list.candidates", "nucleus.candidates", BRIEFLY, 2, UNTRAINED ",\"top_p\":1",
     0},
    {"beams", "beam_search.big_dog", "greedy_search.big_dog", BRIEFLY, 1, BRIEFLY ",\"beams\":1",
     0},
    {"variety", "sampling_on.distinct_replies", "hotter.distinct_replies", UNTRAINED, 4,
     UNTRAINED ",\"temperature\":0", 0},
    {"ngram_ban", "no_ban.name_mentions", "ban.name_mentions", BRIEFLY, 3,
     BRIEFLY ",\"banned_ngram\":0", 0},
    {"padding", "left_padding.shorter_accuracy", "right_padding.shorter_accuracy", BRIEFLY, 0.3,
     BRIEFLY ",\"unevenness\":0", 0},
};

static double difference(void **state, const Effect *effect, const char *params) {
    const json_t *result = run_study(state, effect->study, params);
    return metric(result, effect->first) - metric(result, effect->second);
}

static void every_other_study_shows_its_effect_and_only_with_its_cause(void **state) {
    for (const Effect *effect = effects; effect < effects + COUNT_OF(effects); effect++) {
        double found = difference(state, effect, effect->with_cause);
        if (!(found >= effect->gain)) {
            fail_msg("%s: the effect is only %g", effect->study, found);
        }
        found =
            effect->without_cause != NULL ? difference(state, effect, effect->without_cause) : 0;
        if (!(fabs(found) <= effect->rest)) {
            fail_msg("%s: without its cause, the effect is still %g", effect->study, found);
        }
    }
    const char *const *studies = inference_lab.params[0].choices;
    assert_null(studies[1 + COUNT_OF(effects)]);
}

static void a_banned_name_is_quoted_as_the_model_wrote_it(void **state) {
    const json_t *result = run_study(state, "ngram_ban", UNTRAINED);
    assert_contains(json_member_text(result, "summary"),
                    "With seed 1, the first report under the ban was “");
    assert_between(metric(result, "ban.pair_uses"), 1, 1);
}

static void the_threads_change_no_number(void **state) {
    LabRun run = plan_run(*state, &inference_lab, "{\"study\":\"signals\"}");
    run.seeds = (LabSeeds){{1, 2, 3}, 3};
    const json_t *threaded = run_lab(*state, run);
    run.threads = 1;
    assert_true(json_equal(threaded, run_lab(*state, run)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_cache_makes_the_work_linear_and_changes_no_logit),
        TEST(the_overviews_effects_go_with_their_causes),
        TEST(every_other_study_shows_its_effect_and_only_with_its_cause),
        TEST(a_banned_name_is_quoted_as_the_model_wrote_it),
        TEST(the_threads_change_no_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
