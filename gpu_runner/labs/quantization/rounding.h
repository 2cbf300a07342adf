/* Rounding a matrix to a few levels. A scale maps the largest magnitude of a block of neighbouring
 * values to the format's largest level. Results are the FP32 values that the levels stand for. */
#pragma once

#include "gpu_runner/labs/model.h"

typedef enum {
    LEVELS_INT8, /* symmetric, from -127 to 127 */
    LEVELS_INT4, /* from -7 to 7 */
    LEVELS_E4M3,
    LEVELS_E5M2,
    LEVELS_E2M1, /* FP4: 0, 0.5, 1, 1.5, 2, 3, 4 and 6, with a sign */
} Levels;

typedef enum {
    SCALE_FP32,
    SCALE_POWER_OF_TWO, /* E8M0, as in the MX formats; rounded up, so that nothing is clipped */
    SCALE_E4M3,         /* under one FP32 scale for the whole matrix, as in NVFP4 */
} ScaleFormat;

typedef struct {
    size_t block; /* values that share a scale; 0 for the whole matrix */
    Levels levels;
    ScaleFormat scale;
} Rounding;

/* The nearest level, when the largest level stands for `range`. Larger values are clipped. */
float round_value(float value, Levels levels, float range);

float largest_magnitude(const float *values, size_t count);
float matrix_largest(HostMatrix matrix);

HostMatrix matrix_copy(Arena *arena, HostMatrix matrix);
HostMatrix matrix_rounded(Arena *arena, HostMatrix matrix, Rounding rounding);
HostMatrix matrix_rounded_by_row(Arena *arena, HostMatrix matrix, Levels levels);

/* With one scale that was fixed beforehand. */
HostMatrix matrix_rounded_within(Arena *arena, HostMatrix matrix, Levels levels, float range);

/* ‖matrix − exact‖ / ‖exact‖ */
double matrix_error(HostMatrix matrix, HostMatrix exact);
