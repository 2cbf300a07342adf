#include "gpu_runner/labs/evaluation/toolkit/scoring.h"

#include <math.h>

#include "gpu_runner/labs/evaluation/toolkit/statistics.h"

Confusion confusion_of(Dataset data, const double *chances, double threshold) {
    Confusion counts = {0};
    for (size_t row = 0; row < data.count; row++) {
        bool is_flagged = chances[row] > threshold;
        bool is_positive = data.targets[row] > 0;
        counts.hits += is_flagged && is_positive;
        counts.false_alarms += is_flagged && !is_positive;
        counts.misses += !is_flagged && is_positive;
        counts.true_negatives += !is_flagged && !is_positive;
    }
    return counts;
}

static double share(double part, double rest) {
    return part > 0 ? part / (part + rest) : 0;
}

double confusion_accuracy(Confusion counts) {
    return share(counts.hits + counts.true_negatives, counts.false_alarms + counts.misses);
}

double confusion_precision(Confusion counts) {
    return share(counts.hits, counts.false_alarms);
}

double confusion_recall(Confusion counts) {
    return share(counts.hits, counts.misses);
}

double confusion_f1(Confusion counts) {
    return share(2 * counts.hits, counts.false_alarms + counts.misses);
}

double scoring_accuracy(Dataset data, const double *chances) {
    return confusion_accuracy(confusion_of(data, chances, 0.5));
}

double scoring_log_loss(Dataset data, const double *chances) {
    double sum = 0;
    for (size_t row = 0; row < data.count; row++) {
        sum -= log(fmax(data.targets[row] > 0 ? chances[row] : 1 - chances[row], 1e-15));
    }
    return sum / (double)data.count;
}

/* The chance that a positive row outranks a negative one, from the sum of the positives' ranks. */
double scoring_roc_area(Repeat *repeat, Dataset data, const double *chances) {
    const double *ranks = sample_ranks(repeat->arena, chances, data.count);
    double positives = 0;
    double sum = 0;
    for (size_t row = 0; row < data.count; row++) {
        positives += data.targets[row];
        sum += data.targets[row] * ranks[row];
    }
    return (sum - positives * (positives + 1) / 2) / (positives * ((double)data.count - positives));
}

double scoring_cross_validate(Repeat *repeat, Dataset data, size_t folds, Learner *learner) {
    double correct = 0;
    for (size_t fold = 0; fold < folds; fold++) {
        size_t first = fold * data.count / folds;
        size_t end = (fold + 1) * data.count / folds;
        Dataset held_out = dataset_range(data, first, end - first);
        Dataset training = dataset_join(repeat, dataset_range(data, 0, first),
                                        dataset_range(data, end, data.count - end));
        correct += (double)held_out.count *
                   scoring_accuracy(held_out, learner(repeat, training, held_out));
    }
    return correct / (double)data.count;
}
