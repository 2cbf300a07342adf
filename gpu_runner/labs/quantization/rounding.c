#include "gpu_runner/labs/quantization/rounding.h"

#include <string.h>

static const float largest_level[] = {
    [LEVELS_INT8] = 127,   [LEVELS_INT4] = 7, [LEVELS_E4M3] = 448,
    [LEVELS_E5M2] = 57344, [LEVELS_E2M1] = 6,
};

/* E2M1 has two levels in each doubling, and steps of 0.5 below 2. */
static float nearest_e2m1(float value) {
    float step = fabsf(value) < 2 ? 0.5F : fabsf(value) < 4 ? 1 : 2;
    return rintf(value / step) * step;
}

float round_value(float value, Levels levels, float range) {
    if (range == 0) {
        return 0;
    }
    float largest = largest_level[levels];
    float scale = range / largest;
    float level = fmaxf(-largest, fminf(value / scale, largest));
    switch (levels) {
    case LEVELS_E4M3:
        return scale * number_round(NUMBER_E4M3, level, OVERFLOW_SATURATES);
    case LEVELS_E5M2:
        return scale * number_round(NUMBER_E5M2, level, OVERFLOW_SATURATES);
    case LEVELS_E2M1:
        return scale * nearest_e2m1(level);
    default:
        return scale * rintf(level);
    }
}

float largest_magnitude(const float *values, size_t count) {
    float largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = fmaxf(largest, fabsf(values[i]));
    }
    return largest;
}

float matrix_largest(HostMatrix matrix) {
    return largest_magnitude(matrix.values, matrix.rows * matrix.columns);
}

HostMatrix matrix_copy(Arena *arena, HostMatrix matrix) {
    size_t count = matrix.rows * matrix.columns;
    matrix.values = memcpy(ARENA_ARRAY(arena, float, count), matrix.values, count * sizeof(float));
    return matrix;
}

static void round_in_place(float *values, size_t count, Levels levels, float range) {
    for (size_t i = 0; i < count; i++) {
        values[i] = round_value(values[i], levels, range);
    }
}

/* The range that a block has once its scale is stored. */
static float stored_range(Rounding rounding, float block_largest, float whole_largest) {
    float largest = largest_level[rounding.levels];
    switch (rounding.scale) {
    case SCALE_POWER_OF_TWO:
        return largest * exp2f(ceilf(log2f(block_largest / largest)));
    case SCALE_E4M3:
        return round_value(block_largest, LEVELS_E4M3, whole_largest);
    default:
        return block_largest;
    }
}

HostMatrix matrix_rounded(Arena *arena, HostMatrix matrix, Rounding rounding) {
    HostMatrix result = matrix_copy(arena, matrix);
    size_t count = matrix.rows * matrix.columns;
    size_t block = rounding.block > 0 ? rounding.block : count;
    float whole_largest = matrix_largest(matrix);
    for (float *values = result.values; values < result.values + count; values += block) {
        round_in_place(values, block, rounding.levels,
                       stored_range(rounding, largest_magnitude(values, block), whole_largest));
    }
    return result;
}

HostMatrix matrix_rounded_by_row(Arena *arena, HostMatrix matrix, Levels levels) {
    return matrix_rounded(arena, matrix, (Rounding){.block = matrix.columns, .levels = levels});
}

HostMatrix matrix_rounded_within(Arena *arena, HostMatrix matrix, Levels levels, float range) {
    HostMatrix result = matrix_copy(arena, matrix);
    round_in_place(result.values, matrix.rows * matrix.columns, levels, range);
    return result;
}

double matrix_error(HostMatrix matrix, HostMatrix exact) {
    double error = 0;
    double size = 0;
    for (size_t i = 0; i < exact.rows * exact.columns; i++) {
        double difference = (double)matrix.values[i] - exact.values[i];
        error += difference * difference;
        size += (double)exact.values[i] * exact.values[i];
    }
    return sqrt(error / size);
}
