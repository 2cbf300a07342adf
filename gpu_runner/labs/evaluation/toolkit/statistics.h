/* Summaries of samples, and tests of significance. */
#pragma once

#include "core/base/arena.h"

/* A standard normal value exceeds this 5% of the time. */
#define ONE_SIDED_5_PERCENT 1.6449

double sample_mean(const double *values, size_t count);
double sample_variance(const double *values, size_t count); /* divided by count - 1 */

/* Interpolated, so that 0 gives the least value and 1 the greatest. */
double sample_quantile(Arena *arena, const double *values, size_t count, double fraction);

/* The place of the first of the greatest values. */
size_t sample_best(const double *values, size_t count);

/* From 1 for the least. Equal values share the mean of their ranks. */
double *sample_ranks(Arena *arena, const double *values, size_t count);

double sample_pearson(const double *x, const double *y, size_t count);

/* Welch's t: by how many standard errors the first mean exceeds the second. */
double sample_t(const double *first, size_t first_count, const double *second, size_t second_count);

typedef struct {
    double successes;
    double trials;
} Proportion;

/* The same for two proportions, with a pooled variance. It is 0 if nothing varies. */
double proportion_z(Proportion first, Proportion second);
