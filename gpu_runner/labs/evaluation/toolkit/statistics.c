#include "gpu_runner/labs/evaluation/toolkit/statistics.h"

#include <math.h>
#include <stdlib.h>

double sample_mean(const double *values, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += values[i];
    }
    return sum / (double)count;
}

static double covariance(const double *x, const double *y, size_t count) {
    double x_mean = sample_mean(x, count);
    double y_mean = sample_mean(y, count);
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += (x[i] - x_mean) * (y[i] - y_mean);
    }
    return sum / (double)(count - 1);
}

double sample_variance(const double *values, size_t count) {
    return covariance(values, values, count);
}

typedef struct {
    double value;
    size_t place;
} Placed;

static int compare_values(const void *first, const void *second) {
    double a = ((const Placed *)first)->value;
    double b = ((const Placed *)second)->value;
    return (a > b) - (a < b);
}

static const Placed *sort(Arena *arena, const double *values, size_t count) {
    Placed *sorted = ARENA_ARRAY(arena, Placed, count);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = (Placed){values[i], i};
    }
    qsort(sorted, count, sizeof *sorted, compare_values);
    return sorted;
}

double sample_quantile(Arena *arena, const double *values, size_t count, double fraction) {
    const Placed *sorted = sort(arena, values, count);
    double place = fraction * (double)(count - 1);
    double below = sorted[(size_t)floor(place)].value;
    return below + (place - floor(place)) * (sorted[(size_t)ceil(place)].value - below);
}

size_t sample_best(const double *values, size_t count) {
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        best = values[i] > values[best] ? i : best;
    }
    return best;
}

double *sample_ranks(Arena *arena, const double *values, size_t count) {
    const Placed *sorted = sort(arena, values, count);
    double *ranks = ARENA_ARRAY(arena, double, count);
    for (size_t first = 0; first < count;) {
        size_t end = first + 1;
        while (end < count && sorted[end].value == sorted[first].value) {
            end++;
        }
        for (size_t i = first; i < end; i++) {
            ranks[sorted[i].place] = (double)(first + 1 + end) / 2;
        }
        first = end;
    }
    return ranks;
}

double sample_pearson(const double *x, const double *y, size_t count) {
    return covariance(x, y, count) / sqrt(sample_variance(x, count) * sample_variance(y, count));
}

double sample_t(const double *first, size_t first_count, const double *second,
                size_t second_count) {
    return (sample_mean(first, first_count) - sample_mean(second, second_count)) /
           sqrt(sample_variance(first, first_count) / (double)first_count +
                sample_variance(second, second_count) / (double)second_count);
}

double proportion_z(Proportion first, Proportion second) {
    double pooled = (first.successes + second.successes) / (first.trials + second.trials);
    double error = sqrt(pooled * (1 - pooled) * (1 / first.trials + 1 / second.trials));
    double difference = first.successes / first.trials - second.successes / second.trials;
    return error > 0 ? difference / error : 0;
}
