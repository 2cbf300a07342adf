#include "gpu_runner/labs/transformer/vectors.h"

#include <math.h>

double larger(double a, double b) {
    return isnan(a) || a > b ? a : b;
}

double vector_gap(const float *a, const float *b, size_t count) {
    double largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = larger(largest, fabs((double)a[i] - b[i]));
    }
    return largest;
}

double vector_dot(const float *a, const float *b, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += (double)a[i] * b[i];
    }
    return sum;
}

size_t vector_top(const float *values, size_t count) {
    size_t top = 0;
    for (size_t i = 1; i < count; i++) {
        top = values[i] > values[top] ? i : top;
    }
    return top;
}

void vector_softmax(const float *logits, size_t count, double temperature, float *chances) {
    double top = logits[vector_top(logits, count)];
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        chances[i] = (float)exp((logits[i] - top) / temperature);
        sum += chances[i];
    }
    for (size_t i = 0; i < count; i++) {
        chances[i] = (float)(chances[i] / sum);
    }
}
