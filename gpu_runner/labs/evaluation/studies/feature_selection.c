/* Features that are selected with every row's label fit the held-out rows too, even if they are
 * noise. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    ROWS = 150,
    KEPT = 20,
    FOLDS = 5,
};

static Dataset draw_noise(Repeat *repeat, size_t width) {
    Dataset data = dataset_zeros(repeat, ROWS, width);
    for (size_t i = 0; i < ROWS * width; i++) {
        data.features[i] = repeat_between(repeat, -1, 1);
    }
    for (size_t row = 0; row < ROWS; row += 2) {
        data.targets[row] = 1;
    }
    return data;
}

/* Those most correlated with the label, which is the order of an F-test. */
static const size_t *select_features(Repeat *repeat, Dataset data) {
    double *sums = repeat_zeros(repeat, data.width);
    double *squares = repeat_zeros(repeat, data.width);
    double *merits = repeat_zeros(repeat, data.width);
    double mean_label = sample_mean(data.targets, data.count);
    for (size_t row = 0; row < data.count; row++) {
        const double *x = dataset_row(data, row);
        double label = data.targets[row] - mean_label;
        for (size_t i = 0; i < data.width; i++) {
            sums[i] += x[i];
            squares[i] += x[i] * x[i];
            merits[i] += x[i] * label;
        }
    }
    for (size_t i = 0; i < data.width; i++) {
        merits[i] *= merits[i] / (squares[i] - sums[i] * sums[i] / (double)data.count);
    }
    size_t *kept = ARENA_ARRAY(repeat->arena, size_t, KEPT);
    for (size_t i = 0; i < KEPT; i++) {
        kept[i] = sample_best(merits, data.width);
        merits[kept[i]] = -1;
    }
    return kept;
}

static Dataset keep_best(Repeat *repeat, Dataset data) {
    return dataset_pick_columns(repeat, data, select_features(repeat, data), KEPT);
}

static double *learn_in_pipeline(Repeat *repeat, Dataset training, Dataset test) {
    const size_t *kept = select_features(repeat, training);
    return logistic_learn(repeat, dataset_pick_columns(repeat, training, kept, KEPT),
                          dataset_pick_columns(repeat, test, kept, KEPT));
}

static void run(Repeat *repeat) {
    Dataset data = draw_noise(repeat, repeat_count(repeat, KEPT, 2000));
    Dataset best = keep_best(repeat, data);
    Dataset standardized = keep_best(repeat, dataset_standardized(repeat, data));
    const double *late = logistic_fit(repeat, dataset_range(best, 0, 110));
    const struct {
        const char *arm;
        double accuracy;
    } scores[] = {
        {"selected_first", scoring_cross_validate(repeat, best, FOLDS, logistic_learn)},
        {"held_out_late", logistic_accuracy(repeat, late, dataset_range(best, 110, ROWS - 110))},
        {"standardized_first", scoring_cross_validate(repeat, standardized, FOLDS, logistic_learn)},
        {"pipeline", scoring_cross_validate(repeat, data, FOLDS, learn_in_pipeline)},
    };
    Dataset shuffled = dataset_stratified(repeat, best);
    double truth = logistic_accuracy(repeat, logistic_fit(repeat, best), draw_noise(repeat, KEPT));
    repeat_record(repeat, "reshuffled", "reported_accuracy",
                  scoring_cross_validate(repeat, shuffled, FOLDS, logistic_learn));
    repeat_record(repeat, "reshuffled", "true_accuracy", truth);
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        repeat_record(repeat, scores[i].arm, "reported_accuracy", scores[i].accuracy);
        repeat_record(repeat, scores[i].arm, "true_accuracy", truth);
    }
}

const EvaluationStudy feature_selection_study = {
    .name = "feature_selection",
    .run = run,
    .repeats = 30,
    .setup = PARAGRAPHS(
        "There are 150 rows in two equal classes, and 2,000 features of pure noise. The 20 that "
        "are most correlated with the label go to a logistic regression.",
        "Each arm reports 5-fold cross-validation, but for one that holds out 40 rows. Only the "
        "pipeline selects again in each fold. The accuracy on fresh data is that of a model fitted "
        "to all "
        "the rows, on 150 fresh ones."),
    .cause = "having features to select from. At 0 there are only 20.",
    .limit = "More features, or fewer rows, would make the leak larger.",
    .charts = METRIC_CHARTS({.title = "Scores on pure noise",
                             .y_label = "Accuracy",
                             .caption = "Guessing scores 0.5.",
                             .metrics = METRICS("reported_accuracy", "true_accuracy")}),
    .contrasts =
        CONTRASTS({"The score after selecting on all rows", "selected_first.reported_accuracy",
                   "that of the pipeline", "pipeline.reported_accuracy", 0.03},
                  {"The pipeline's score", "pipeline.reported_accuracy",
                   "its accuracy on fresh data", "pipeline.true_accuracy", 0.03}),
};
