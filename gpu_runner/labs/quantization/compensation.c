#include "gpu_runner/labs/quantization/compensation.h"

#include <f77blas.h>

static const double damping = 0.01; /* of the mean diagonal, which keeps H invertible */

/* With H = XᵀX = L Lᵀ, this is L⁻¹. Columns are settled from last to first, and its row j says how
 * the columns before j best make up for a change in column j. NaN if the device failed. */
static const double *find_remedies(Trial *trial, HostMatrix inputs) {
    size_t width = inputs.columns;
    HostMatrix gram = matrix_product(trial, inputs, true, inputs, false);
    double *remedies = ARENA_ARRAY(trial->arena, double, width *width);
    double trace = 0;
    for (size_t i = 0; i < width; i++) {
        trace += gram.values[i * width + i];
    }
    for (size_t i = 0; i < width * width; i++) {
        remedies[i] = gram.values[i] + (i % (width + 1) == 0 ? damping * trace / (double)width : 0);
    }
    /* LAPACK's upper triangle is the lower one of a row-major matrix. */
    blasint size = (blasint)width;
    blasint status;
    dpotrf_("U", &size, remedies, &size, &status);
    dtrtri_("U", "N", &size, remedies, &size, &status);
    return remedies;
}

static void settle(float *row, size_t column, float value, const double *remedy) {
    double error = ((double)row[column] - value) / remedy[column];
    row[column] = value;
    for (size_t earlier = 0; earlier < column; earlier++) {
        row[earlier] -= (float)(error * remedy[earlier]);
    }
}

HostMatrix gptq_round(Trial *trial, HostMatrix weights, HostMatrix inputs) {
    size_t width = weights.columns;
    const double *remedies = find_remedies(trial, inputs);
    HostMatrix result = matrix_copy(trial->arena, weights);
    for (float *row = result.values; row < result.values + weights.rows * width; row += width) {
        float range = largest_magnitude(row, width);
        for (size_t column = width; column-- > 0;) {
            settle(row, column, round_value(row[column], LEVELS_INT4, range),
                   remedies + column * width);
        }
    }
    return result;
}

/* Removes the two weights of a group whose loss the others can best make up for. */
static void prune_group(float *row, size_t first, const double *remedies, size_t width) {
    double costs[4];
    for (size_t i = 0; i < 4; i++) {
        costs[i] = fabs(row[first + i] / remedies[(first + i) * (width + 1)]);
    }
    for (size_t i = 4; i-- > 0;) {
        int cheaper = 0;
        for (size_t other = 0; other < 4; other++) {
            cheaper += costs[other] < costs[i] || (costs[other] == costs[i] && other < i);
        }
        if (cheaper < 2) {
            settle(row, first + i, 0, remedies + (first + i) * width);
        }
    }
}

HostMatrix sparsegpt_prune(Trial *trial, HostMatrix weights, HostMatrix inputs) {
    size_t width = weights.columns;
    const double *remedies = find_remedies(trial, inputs);
    HostMatrix result = matrix_copy(trial->arena, weights);
    for (float *row = result.values; row < result.values + weights.rows * width; row += width) {
        for (size_t end = width; end > 0; end -= 4) {
            prune_group(row, end - 4, remedies, width);
        }
    }
    return result;
}
