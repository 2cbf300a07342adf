/* With a rare class, accuracy says little, and the threshold trades precision for recall. */
#include "gpu_runner/labs/evaluation/studies.h"

static void score(Repeat *repeat, const char *arm, Dataset test, const double *chances,
                  double threshold) {
    Confusion counts = confusion_of(test, chances, threshold);
    repeat_record(repeat, arm, "true_accuracy", confusion_accuracy(counts));
    repeat_record(repeat, arm, "precision", confusion_precision(counts));
    repeat_record(repeat, arm, "recall", confusion_recall(counts));
    repeat_record(repeat, arm, "roc_area", scoring_roc_area(repeat, test, chances));
}

static void run(Repeat *repeat) {
    Dataset training = dataset_clouds(repeat, 2000, 4, 0.05, 1.8);
    Dataset test = dataset_clouds(repeat, 2000, 4, 0.05, 1.8);
    const double *chances = logistic_learn(repeat, training, test);
    score(repeat, "usual_threshold", test, chances, 0.5);
    score(repeat, "low_threshold", test, chances, repeat_setting(repeat, 0.5, 0.2));
    score(repeat, "flag_nothing", test, repeat_zeros(repeat, test.count), 0.5);
}

const EvaluationStudy threshold_study = {
    .name = "threshold",
    .run = run,
    .repeats = 30,
    .setup = PARAGRAPHS(
        "One document in 20 is sensitive. A logistic regression is fitted to 2,000 and scored on "
        "2,000 others, at thresholds of 0.5 and 0.2. A baseline flags nothing, and its precision "
        "is counted as 0."),
    .cause = "the lowering of the threshold. At 0 both thresholds are 0.5.",
    .limit = "On a small test set, precision need not fall with every step down in the threshold.",
    .charts = METRIC_CHARTS({.title = "One model at two thresholds",
                             .y_label = "Score",
                             .caption = "Precision and recall are for the rare class.",
                             .metrics = METRICS("precision", "recall", "true_accuracy")}),
    .contrasts = CONTRASTS({"Recall at the lower threshold", "low_threshold.recall", "that at 0.5",
                            "usual_threshold.recall", 0.01},
                           {"The accuracy of flagging nothing", "flag_nothing.true_accuracy",
                            "the model's", "usual_threshold.true_accuracy", 0.02},
                           {"Precision at the lower threshold", "low_threshold.precision",
                            "that at 0.5", "usual_threshold.precision", 0.01}),
};
