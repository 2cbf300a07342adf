#include "core/labs/evaluation.h"
#include "tests/unit/gpu_runner/lab_fixture.h"

/* The effect is how far `higher` is above `lower`. */
typedef struct {
    const char *study;
    double effort;
    const char *higher;
    const char *lower;
    double with_cause;    /* it is at least this */
    double without_cause; /* it is at most this */
} Effect;

static const Effect effects[] = {
    {"luck", 0.02, "peeking.false_positive_rate", "fixed_horizon.false_positive_rate", 0.1, 0},
    {"feature_selection", 0.001, "selected_first.reported_accuracy", "pipeline.reported_accuracy",
     0.15, 0},
    {"patients", 0.05, "shuffled_folds.reported_accuracy", "grouped_folds.reported_accuracy", 0.15,
     0.07},
    {"contamination", 0.04, "whole_benchmark.reported_accuracy",
     "matches_left_out.reported_accuracy", 0.12, 0},
    {"oversampling", 0.05, "balanced_first.f1", "split_first.f1", 0.5, 0.1},
    {"threshold", 0.001, "low_threshold.recall", "usual_threshold.recall", 0.15, 0},
    {"averaging", 0.001, "weighted_f1.common_drop", "weighted_f1.rare_drop", 0.4, 0.02},
    {"seeds", 0.04, "beats_average.false_positive_rate", "several_seeds.false_positive_rate", 0.2,
     0},
    {"search", 0.1, "grid_search.excess_loss", "random_search.excess_loss", 0.4, 0},
    {"sweep", 0.05, "first_sweep.held_out_loss", "higher_rates.held_out_loss", 0.08, 0.01},
    {"self_selection", 0.001, "more_logs.gain_error", "randomized.gain_error", 4, 0.3},
    {"scalers", 0.001, "robust_scaler.true_accuracy", "standard_scaler.true_accuracy", 0.35, 0.02},
    {"blanks", 0.001, "marked_fill.risk_ratio", "median_fill.risk_ratio", 1.5, 0.4},
    {"placeholders", 0.001, "clipped_ages.chance_error", "recoded_ages.chance_error", 4, 0},
    {"proxies", 0.001, "group_dropped.approval_gap", "proxy_dropped.approval_gap", 15, 3},
    {"drift", 0.03, "input_monitor.detection_rate", "launch_test.detection_rate", 0.8, 0.2},
    {"retraining", 0.001, "recent_data.true_accuracy", "original_weights.true_accuracy", 0.1, 0.03},
    {"memorising", 0.001, "random_labels.training_accuracy", "random_labels.true_accuracy", 0.4,
     0.04},
    {"checkpoints", 0.001, "trained_on.held_out_loss", "best_validation.held_out_loss", 0.2, 0.05},
    {"underfitting", 0.05, "more_units.true_accuracy", "underfitted.true_accuracy", 0.04, 0.02},
    {"penalties", 0.001, "l1_penalty.zero_share", "l2_penalty.zero_share", 0.85, 0},
    {"overshoot", 1, "rate_high.distance", "rate_half.distance", 1024, 0},
    {"regression_head", 0.001, "sigmoid_output.error_share", "linear_output.error_share", 0.9,
     0.05},
    {"tags", 0.001, "sigmoid_each.recall", "one_softmax.recall", 0.5, 0},
    {"rings", 0.001, "relu_stack.true_accuracy", "linear_stack.true_accuracy", 0.3, 0.01},
    {"deep_sigmoids", 0.001, "deep_relu.true_accuracy", "deep_sigmoid.true_accuracy", 0.3, 0.1},
    {"transfer", 0.001, "new_head.true_accuracy", "from_scratch.true_accuracy", 0.2, 0.05},
};

static json_t *run_study(Arena *arena, const char *study, double effort, double cause) {
    const char *params =
        arena_printf(arena, "{\"study\":\"%s\",\"effort\":%g,\"cause\":%g}", study, effort, cause);
    return run_lab(arena, plan_run(arena, &evaluation_lab, params));
}

static double size_of(Arena *arena, const Effect *effect, double cause) {
    const json_t *result = run_study(arena, effect->study, effect->effort, cause);
    return metric(result, effect->higher) - metric(result, effect->lower);
}

static void each_study_shows_its_effect_and_loses_it_with_the_cause(void **state) {
    for (const Effect *effect = effects; effect < effects + COUNT_OF(effects); effect++) {
        double with = size_of(*state, effect, 1);
        double without = size_of(*state, effect, 0);
        if (!(with >= effect->with_cause && without <= effect->without_cause)) {
            fail_msg("%s has an effect of %g, and %g without its cause", effect->study, with,
                     without);
        }
    }
}

/* For 28 looks at a one-sided 5%, the rate is that of a normal random walk: about 24%. */
static void choosing_on_the_test_set_and_peeking_both_flatter(void **state) {
    const json_t *result = run_study(*state, "luck", 0.1, 1);
    assert_between(metric(result, "leaked.reported_accuracy") -
                       metric(result, "leaked.true_accuracy"),
                   0.012, 0.04);
    assert_near(metric(result, "clean.reported_accuracy"), metric(result, "clean.true_accuracy"),
                0.012);
    assert_between(metric(result, "fixed_horizon.false_positive_rate"), 0.03, 0.07);
    assert_between(metric(result, "peeking.false_positive_rate"), 0.2, 0.28);
    assert_contains(finding(result, "peeking.false_positive_rate"), "with peeking is above");
    assert_contains(json_to_text(*state, json_object_get(result, "setup")),
                    "the GPU did none of the work");
}

static void one_candidate_and_one_look_leave_nothing_to_luck(void **state) {
    const json_t *result =
        run_lab(*state, plan_run(*state, &evaluation_lab,
                                 "{\"candidates\":1,\"looks\":1,\"effort\":0.02}"));
    assert_near(metric(result, "leaked.reported_accuracy"),
                metric(result, "clean.reported_accuracy"), 0);
    assert_near(metric(result, "peeking.false_positive_rate"),
                metric(result, "fixed_horizon.false_positive_rate"), 0);
    assert_contains(finding(result, "peeking.false_positive_rate"), "with peeking is the same as");
}

static void findings_speak_of_the_seeds_only_once(void **state) {
    LabRun run = plan_run(*state, &evaluation_lab, "{\"study\":\"averaging\",\"effort\":0.001}");
    run.seeds = (LabSeeds){.items = {1, 2}, .count = 2};
    const char *summary = json_member_text(run_lab(*state, run), "summary");
    assert_contains(summary, "These figures are means of 2 seeds.");
    assert_string_equal(strstr(summary, " seeds"), " seeds.");
}

static void the_threads_change_no_number(void **state) {
    LabRun run = plan_run(*state, &evaluation_lab, "{\"study\":\"search\",\"effort\":0.02}");
    run.seeds = (LabSeeds){{4, 5, 6}, 3};
    const json_t *on_two = run_lab(*state, run);
    run.threads = 1;
    assert_true(json_equal(on_two, run_lab(*state, run)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_study_shows_its_effect_and_loses_it_with_the_cause),
        TEST(choosing_on_the_test_set_and_peeking_both_flatter),
        TEST(one_candidate_and_one_look_leave_nothing_to_luck),
        TEST(findings_speak_of_the_seeds_only_once),
        TEST(the_threads_change_no_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
