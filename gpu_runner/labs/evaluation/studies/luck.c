/* Whatever is picked for looking best looks better than it is: the best of many models on one test
 * set, and the best of many moments in one A/B test. */
#include "gpu_runner/labs/evaluation/studies.h"

static Dataset draw_items(Repeat *repeat, size_t count) {
    return dataset_clouds(repeat, count, 6, 0.5, 2);
}

static void choose_a_model(Repeat *repeat) {
    size_t count = (size_t)experiment_param(repeat->run, "candidates");
    count = repeat_count(repeat, 1, count);
    Dataset validation = draw_items(repeat, 300);
    Dataset test = draw_items(repeat, 300);
    Dataset fresh = draw_items(repeat, 1000);
    const double **models = ARENA_ARRAY(repeat->arena, const double *, count);
    double *on_validation = repeat_zeros(repeat, count);
    double *on_test = repeat_zeros(repeat, count);
    for (size_t i = 0; i < count; i++) {
        models[i] = logistic_fit(repeat, draw_items(repeat, 40));
        on_validation[i] = logistic_accuracy(repeat, models[i], validation);
        on_test[i] = logistic_accuracy(repeat, models[i], test);
    }
    size_t clean = sample_best(on_validation, count);
    repeat_record(repeat, "clean", "reported_accuracy", on_test[clean]);
    repeat_record(repeat, "clean", "true_accuracy",
                  logistic_accuracy(repeat, models[clean], fresh));
    size_t leaked = sample_best(on_test, count);
    double truth = logistic_accuracy(repeat, models[leaked], fresh);
    repeat_record(repeat, "leaked", "reported_accuracy", on_test[leaked]);
    repeat_record(repeat, "leaked", "true_accuracy", truth);
    repeat_record(repeat, "averaged", "reported_accuracy", sample_mean(on_test, count));
    repeat_record(repeat, "averaged", "true_accuracy", truth);
}

static void record_decision(Repeat *repeat, const char *arm, double gain, Proportion treated,
                            Proportion control) {
    bool wins = proportion_z(treated, control) > ONE_SIDED_5_PERCENT;
    if (gain == 0) {
        repeat_record(repeat, arm, "false_positive_rate", wins);
    } else if (wins) {
        double seen = (treated.successes - control.successes) / control.trials;
        repeat_record(repeat, arm, "exaggeration", seen / gain);
    }
}

/* Both arms watch the same users arrive. */
static void run_ab_test(Repeat *repeat, double gain) {
    const size_t users = 8400;
    size_t looks = repeat_count(repeat, 1, (size_t)experiment_param(repeat->run, "looks"));
    Proportion treated = {0};
    Proportion control = {0};
    bool has_stopped = false;
    for (size_t look = 1; look <= looks; look++) {
        uint32_t arrivals = (uint32_t)(look * users / looks - (look - 1) * users / looks);
        treated.successes += repeat_successes(repeat, arrivals, 0.3 + gain);
        control.successes += repeat_successes(repeat, arrivals, 0.3);
        treated.trials = control.trials += arrivals;
        if (!has_stopped &&
            (look == looks || proportion_z(treated, control) > ONE_SIDED_5_PERCENT)) {
            record_decision(repeat, "peeking", gain, treated, control);
            has_stopped = true;
        }
    }
    record_decision(repeat, "fixed_horizon", gain, treated, control);
}

static void run(Repeat *repeat) {
    choose_a_model(repeat);
    for (int test = 0; test < 40; test++) {
        run_ab_test(repeat, 0);
        run_ab_test(repeat, 0.02);
    }
}

const EvaluationStudy luck_study = {
    .name = "luck",
    .run = run,
    .repeats = 300,
    .setup = PARAGRAPHS(
        "Choosing a model: each candidate is a logistic regression, fitted to 40 examples of its "
        "own. One is chosen, either on 300 validation items or on the 300 test items. The reported "
        "accuracy is on the test items, and the fresh data is 1,000 other items.",
        "A/B tests: 8,400 simulated users in each group succeed 30% of the time, and a one-sided "
        "z-test at the 5% level declares a win. One arm tests only at the end. The other tests at "
        "evenly spaced looks, and stops at the first win.",
        "Each repeat runs 40 tests with no true gain, for the false positives, and 40 with a gain "
        "of 2 points. The exaggeration is the gain that the winning tests saw, over the true one."),
    .cause = "having several candidates and several looks. At 0 there is one of each.",
    .limit = "The candidates are small models that stand in for prompts or checkpoints. The bias "
             "grows with their number, and shrinks as the test set grows.",
    .charts = METRIC_CHARTS({.title = "What was reported, and what was true",
                             .y_label = "Accuracy",
                             .caption = "No model was chosen on the fresh data.",
                             .metrics = METRICS("reported_accuracy", "true_accuracy")},
                            {.title = "Wins where there was no gain",
                             .y_label = "False positive rate",
                             .caption = "The test is designed for a rate of 0.05.",
                             .metrics = METRICS("false_positive_rate")}),
    .contrasts = CONTRASTS(
        {"The score of a model that was chosen on the test set", "leaked.reported_accuracy",
         "its accuracy on fresh items", "leaked.true_accuracy", 0.005},
        {"The score of a model that was chosen on a validation set", "clean.reported_accuracy",
         "its accuracy on fresh items", "clean.true_accuracy", 0.005},
        {"The false positive rate with peeking", "peeking.false_positive_rate",
         "that of one look at the end", "fixed_horizon.false_positive_rate", 0.005}),
};
