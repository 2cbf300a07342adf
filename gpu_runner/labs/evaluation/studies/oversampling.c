/* Balancing the classes before the split puts copies on both sides, and leaves the test set with
 * too few negatives. Each arm mends one thing that might be to blame. */
#include "gpu_runner/labs/evaluation/studies.h"

/* Repeats the positive rows, or drops some, until there are `ratio` for each negative one. */
static Dataset resample(Repeat *repeat, Dataset data, double ratio) {
    Dataset negatives = dataset_of_class(repeat, data, 0);
    Dataset positives = dataset_of_class(repeat, data, 1);
    size_t count = positives.count > 0 ? (size_t)round(ratio * (double)negatives.count) : 0;
    size_t *rows = ARENA_ARRAY(repeat->arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        rows[i] = i % positives.count;
    }
    return dataset_shuffled(
        repeat, dataset_join(repeat, negatives, dataset_pick(repeat, positives, rows, count)));
}

static Dataset training_part(Dataset data) {
    return dataset_range(data, 0, data.count * 7 / 10);
}

static Dataset test_part(Dataset data) {
    size_t first = training_part(data).count;
    return dataset_range(data, first, data.count - first);
}

static void score(Repeat *repeat, const char *arm, Dataset training, Dataset test) {
    Confusion counts = confusion_of(test, neighbours_learn(repeat, training, test), 0.5);
    repeat_record(repeat, arm, "precision", confusion_precision(counts));
    repeat_record(repeat, arm, "recall", confusion_recall(counts));
    repeat_record(repeat, arm, "f1", confusion_f1(counts));
}

static void split_and_score(Repeat *repeat, const char *arm, Dataset data) {
    score(repeat, arm, training_part(data), test_part(data));
}

static void run(Repeat *repeat) {
    double share = repeat_setting(repeat, 0.5, 0.03);
    Dataset data = dataset_stratified(repeat, dataset_clouds(repeat, 400, 3, share, 1.5));
    Dataset balanced = resample(repeat, data, 1);
    split_and_score(repeat, "balanced_first", balanced);
    split_and_score(repeat, "both_duplicated",
                    dataset_shuffled(repeat, dataset_join(repeat, balanced, balanced)));
    split_and_score(repeat, "stratified_split", dataset_stratified(repeat, balanced));
    split_and_score(repeat, "standardized_split", dataset_standardized(repeat, balanced));
    score(repeat, "natural_test", training_part(balanced),
          resample(repeat, test_part(balanced), share / (1 - share)));
    Dataset training = resample(repeat, training_part(data), 1);
    score(repeat, "no_shared_copies", training, resample(repeat, test_part(data), 1));
    score(repeat, "split_first", training, test_part(data));
}

const EvaluationStudy oversampling_study = {
    .name = "oversampling",
    .run = run,
    .repeats = 40,
    .setup = PARAGRAPHS(
        "Fraud is 3% of 400 rows with three features. Its rows are duplicated until the classes "
        "are equal, 30% of all rows are held out, and the model takes a vote of the three nearest.",
        "Each other arm changes one thing. The last splits first and leaves its test set alone, so "
        "it shows what production would see."),
    .cause = "the rarity of fraud. At 0 the classes are equal, so balancing copies nothing.",
    .limit = "Nearest neighbours memorize every copy. A linear model would gain little from the "
             "copies, though the test set's balance would still flatter its precision.",
    .charts = METRIC_CHARTS({.title = "What each test set reports",
                             .y_label = "Score",
                             .caption = "The scores are for the class of fraud.",
                             .metrics = METRICS("precision", "recall")}),
    .contrasts = CONTRASTS({"The F1 score after balancing first", "balanced_first.f1",
                            "that after splitting first", "split_first.f1", 0.05},
                           {"The F1 score on a test set at the real ratio", "natural_test.f1",
                            "that after balancing first", "balanced_first.f1", 0.05},
                           {"The F1 score with no copies across the split", "no_shared_copies.f1",
                            "that after balancing first", "balanced_first.f1", 0.05}),
};
