/* Scores a classifier of two classes, from the chance that it gave each row of being positive. */
#pragma once

#include "gpu_runner/labs/evaluation/toolkit/dataset.h"

typedef struct {
    double hits;
    double false_alarms;
    double misses;
    double true_negatives;
} Confusion;

/* A row is flagged if its chance is above `threshold`. */
Confusion confusion_of(Dataset data, const double *chances, double threshold);

/* Each is 0 where it would divide by 0. */
double confusion_accuracy(Confusion counts);
double confusion_precision(Confusion counts);
double confusion_recall(Confusion counts);
double confusion_f1(Confusion counts);

double scoring_accuracy(Dataset data, const double *chances); /* at a threshold of 0.5 */
double scoring_log_loss(Dataset data, const double *chances);
double scoring_roc_area(Repeat *repeat, Dataset data, const double *chances);

/* Fits a model to `training`, and gives its chances for `test`. */
typedef double *Learner(Repeat *repeat, Dataset training, Dataset test);

/* The accuracy over folds of consecutive rows. */
double scoring_cross_validate(Repeat *repeat, Dataset data, size_t folds, Learner *learner);
