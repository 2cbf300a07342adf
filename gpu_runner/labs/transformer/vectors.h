/* Arithmetic on values that a study has read from the device. NaN passes through all of it. */
#pragma once

#include <stddef.h>

double larger(double a, double b);

double vector_gap(const float *a, const float *b, size_t count); /* the largest difference */
double vector_dot(const float *a, const float *b, size_t count);
size_t vector_top(const float *values, size_t count); /* the index of the first largest */

/* `chances` may be `logits`. */
void vector_softmax(const float *logits, size_t count, double temperature, float *chances);
