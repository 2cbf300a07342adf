/* A table of examples. It is passed by value, and copies share its numbers. */
#pragma once

#include "gpu_runner/labs/evaluation/toolkit/repeat.h"

typedef struct {
    size_t count;
    size_t width;
    double *features; /* count × width */
    double *targets;  /* with two classes, 0 or 1 */
} Dataset;

static inline double *dataset_row(Dataset data, size_t row) {
    return data.features + row * data.width;
}

Dataset dataset_zeros(Repeat *repeat, size_t count, size_t width);

/* Standard normal features, with targets for the caller to fill. */
Dataset dataset_normal(Repeat *repeat, size_t count, size_t width);

/* Two normal clouds whose centres are `distance` apart, in a random order. */
Dataset dataset_clouds(Repeat *repeat, size_t count, size_t width, double positive_share,
                       double distance);

/* Replaces each label, with this chance, by the toss of a coin. */
void dataset_spoil_labels(Repeat *repeat, Dataset data, double chance);

/* This shares the rows, and those below copy them. */
Dataset dataset_range(Dataset data, size_t first, size_t count);

Dataset dataset_pick(Repeat *repeat, Dataset data, const size_t *rows, size_t count);
Dataset dataset_pick_columns(Repeat *repeat, Dataset data, const size_t *columns, size_t width);
Dataset dataset_copy(Repeat *repeat, Dataset data);
Dataset dataset_join(Repeat *repeat, Dataset first, Dataset second);
Dataset dataset_of_class(Repeat *repeat, Dataset data, double label);
Dataset dataset_shuffled(Repeat *repeat, Dataset data);

/* Shuffled so that any range of rows has the two classes in the proportions of the whole. */
Dataset dataset_stratified(Repeat *repeat, Dataset data);

/* Each column has a mean of 0 and a deviation of 1. */
Dataset dataset_standardized(Repeat *repeat, Dataset data);

double *dataset_column(Repeat *repeat, Dataset data, size_t column);

/* In place, subtracts `centre` from a column and divides it by `scale`. */
void dataset_rescale(Dataset data, size_t column, double centre, double scale);
