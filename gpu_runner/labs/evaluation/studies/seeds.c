/* Runs of one recipe differ by their seed. Which rule tells a real gain from that noise? */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    RUNS = 5,
    EXAMPLES = 60,
};

typedef struct {
    Dataset usual; /* the examples that a run sees, where its seed does not redraw them */
    Dataset test;
} Task;

static Dataset draw_examples(Repeat *repeat, size_t count) {
    return dataset_clouds(repeat, count, 8, 0.5, 2.5);
}

static double train(Repeat *repeat, const Task *task, Generator seed, bool is_better) {
    Repeat own = *repeat;
    own.generator = seed;
    size_t redrawn = repeat_count(repeat, 0, EXAMPLES);
    Dataset data = draw_examples(&own, redrawn);
    dataset_spoil_labels(&own, data, 0.4);
    data = dataset_join(repeat, data, dataset_range(task->usual, 0, EXAMPLES - redrawn));
    if (is_better) {
        data = dataset_join(repeat, data, draw_examples(&own, EXAMPLES));
    }
    return logistic_accuracy(repeat, logistic_fit(repeat, data), task->test);
}

static Generator new_seed(Repeat *repeat) {
    return (Generator){generator_bits(&repeat->generator)};
}

static void judge(Repeat *repeat, const Task *task, const double *baseline, bool is_better) {
    const double t_at_5_percent = 1.86; /* one-sided, with 8 degrees of freedom */
    const double rounding = 1e-9;
    const char *metric = is_better ? "detection_rate" : "false_positive_rate";
    Generator first_seed = new_seed(repeat);
    double scores[RUNS];
    for (size_t i = 0; i < RUNS; i++) {
        scores[i] = train(repeat, task, i == 0 ? first_seed : new_seed(repeat), is_better);
    }
    double mean = sample_mean(baseline, RUNS) + rounding;
    double rerun = train(repeat, task, first_seed, is_better);
    repeat_record(repeat, "beats_average", metric, scores[0] > mean);
    repeat_record(repeat, "beats_best", metric, scores[0] > baseline[sample_best(baseline, RUNS)]);
    repeat_record(repeat, "same_seed", metric, scores[0] > mean && rerun > mean);
    repeat_record(repeat, "several_seeds", metric,
                  sample_t(scores, RUNS, baseline, RUNS) > t_at_5_percent);
}

static void run(Repeat *repeat) {
    Task task = {.usual = draw_examples(repeat, EXAMPLES)};
    dataset_spoil_labels(repeat, task.usual, 0.4);
    task.test = draw_examples(repeat, 300);
    double baseline[RUNS];
    for (size_t i = 0; i < RUNS; i++) {
        baseline[i] = train(repeat, &task, new_seed(repeat), false);
    }
    judge(repeat, &task, baseline, false);
    judge(repeat, &task, baseline, true);
}

const EvaluationStudy seeds_study = {
    .name = "seeds",
    .run = run,
    .repeats = 400,
    .setup = PARAGRAPHS(
        "A run fits a logistic regression to 60 examples with noisy labels, which its seed draws, "
        "and is scored on a fixed test set. The baseline has five runs.",
        "Each arm is a rule for adopting a new mix of data. Three rules go by one run of it, and "
        "the other compares five runs with the baseline's by a one-sided t-test at the 5% level.",
        "For the false positive rate, the new mix is no different from the old. For the detection "
        "rate, it adds 60 examples with clean labels."),
    .cause = "the share of a run's examples that its seed redraws. At 0 the baseline's runs are "
             "all alike.",
    .limit = "Here the seed picks the examples. In a deep network it also sets the initial weights "
             "and the dropout. Five seeds can still miss a gain that is smaller than this one.",
    .charts = METRIC_CHARTS({.title = "How often each rule adopts the new mix",
                             .y_label = "Rate",
                             .caption = "A good rule has few false positives and many detections.",
                             .metrics = METRICS("false_positive_rate", "detection_rate")}),
    .contrasts = CONTRASTS({"The false positive rate of one run against the baseline's average",
                            "beats_average.false_positive_rate", "that of several seeds",
                            "several_seeds.false_positive_rate", 0.03}),
};
