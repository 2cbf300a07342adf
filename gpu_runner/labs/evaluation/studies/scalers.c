/* A few huge values set the scale of a column, unless the scaler goes by quartiles. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    ACCOUNTS = 500,
    HUGE_ACCOUNTS = 5, /* the first rows */
    TRAINING = 300,
};

static double quantile(Repeat *repeat, const double *values, size_t count, double fraction) {
    return sample_quantile(repeat->arena, values, count, fraction);
}

static double middle_half(Repeat *repeat, const double *values, size_t count) {
    return quantile(repeat, values, count, 0.75) - quantile(repeat, values, count, 0.25);
}

static void score(Repeat *repeat, const char *arm, Dataset data, double centre, double scale) {
    Dataset scaled = dataset_copy(repeat, data);
    dataset_rescale(scaled, 0, centre, scale);
    Dataset test = dataset_range(scaled, TRAINING, ACCOUNTS - TRAINING);
    const double *chances = neighbours_learn(repeat, dataset_range(scaled, 0, TRAINING), test);
    repeat_record(repeat, arm, "true_accuracy", scoring_accuracy(test, chances));
    repeat_record(repeat, arm, "ordinary_spread",
                  middle_half(repeat, dataset_column(repeat, test, 0), test.count));
}

static void run(Repeat *repeat) {
    Dataset data = dataset_normal(repeat, ACCOUNTS, 2);
    for (size_t row = 0; row < ACCOUNTS; row++) {
        double factor = row < HUGE_ACCOUNTS ? pow(20000, repeat->cause) : 1;
        *dataset_row(data, row) = factor * repeat_between(repeat, 10, 200);
        data.targets[row] = *dataset_row(data, row) > 105;
    }
    const double *seen = dataset_column(repeat, data, 0);
    double least = quantile(repeat, seen, TRAINING, 0);
    double greatest = quantile(repeat, seen, TRAINING, 1);
    score(repeat, "standard_scaler", data, sample_mean(seen, TRAINING),
          sqrt(sample_variance(seen, TRAINING)));
    score(repeat, "robust_scaler", data, quantile(repeat, seen, TRAINING, 0.5),
          middle_half(repeat, seen, TRAINING));
    score(repeat, "min_max_scaler", data, least, greatest - least);
    score(repeat, "max_abs_scaler", data, 0, greatest);
}

const EvaluationStudy scalers_study = {
    .name = "scalers",
    .run = run,
    .repeats = 30,
    .setup = PARAGRAPHS(
        "Of 300 training accounts, five make up to millions of requests, and the rest make 10 to "
        "200. The label depends on that count, and a second feature is standard normal noise.",
        "Each arm scales the count, and a vote of the three nearest accounts labels 200 ordinary "
        "ones. Their spread is the interquartile range of their scaled counts."),
    .cause = "the size of the five outliers. At 0 they are ordinary.",
    .limit = "The scalers follow scikit-learn's formulas, but that library does not run here.",
    .charts = METRIC_CHARTS({.title = "The spread of ordinary accounts after scaling",
                             .y_label = "Interquartile range",
                             .caption = "The axis is logarithmic.",
                             .metrics = METRICS("ordinary_spread"),
                             .log_y = true},
                            {.title = "What the model makes of it",
                             .y_label = "Accuracy",
                             .caption = "Guessing scores 0.5.",
                             .metrics = METRICS("true_accuracy")}),
    .contrasts = CONTRASTS({"The accuracy with RobustScaler", "robust_scaler.true_accuracy",
                            "that with StandardScaler", "standard_scaler.true_accuracy", 0.03}),
};
