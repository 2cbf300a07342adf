/* Question. How many INT4 weights should share a scale?
 *
 * The largest weight under a scale sets the step for all the others, so smaller blocks round more
 * finely, and most of all where a few outputs have far larger weights than the rest. */
#include "gpu_runner/labs/quantization/layer.h"
#include "gpu_runner/labs/quantization/quantization.h"

static HostMatrix scale_outlier_rows(Arena *arena, HostMatrix weights, float factor) {
    HostMatrix result = matrix_copy(arena, weights);
    for (size_t i = 0; i < LAYER_OUTLIERS; i++) {
        float *row = result.values + layer_outlier(i, weights.rows) * weights.columns;
        for (size_t column = 0; column < weights.columns; column++) {
            row[column] *= factor;
        }
    }
    return result;
}

static void measure(Trial *trial) {
    const Layer layer = layer_draw(trial);
    const struct {
        const char *arm;
        size_t block;
    } arms[] = {
        {"per_tensor", 0}, {"per_channel", layer.weights.columns}, {"per_32", 32}, {"per_8", 8}};
    float outliers = (float)experiment_param(trial->run, "outliers");
    HostMatrix uneven = scale_outlier_rows(trial->arena, layer.weights, outliers);
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        HostMatrix rounded = matrix_rounded(
            trial->arena, uneven, (Rounding){.block = arms[i].block, .levels = LEVELS_INT4});
        layer_score(&layer, arms[i].arm, layer.inputs,
                    scale_outlier_rows(trial->arena, rounded, 1 / outliers));
    }
}

static void write_up(const WriteUp *write_up) {
    layer_describe(write_up);
    report_setup(write_up->report,
                 "The weights of %d outputs are %g times larger while they are rounded to INT4. "
                 "Those outputs are scaled back before scoring, so that every output counts alike.",
                 LAYER_OUTLIERS, experiment_param(write_up->run, "outliers"));
    report_limit(write_up->report,
                 "Scales take room too. A 16-bit scale adds half a bit to each of "
                 "32 weights, and two bits to each of 8.");
    overview_contrasts(
        write_up->report,
        CONTRASTS({"The output error with a scale for each output", "per_channel.relative_error",
                   "that with one for the matrix", "per_tensor.relative_error", 0.005},
                  {"The output error with groups of 32", "per_32.relative_error",
                   "that with a scale for each output", "per_channel.relative_error", 0.005}));
}

const Study quantization_granularity = {
    .name = "granularity", .measure = measure, .write_up = write_up};
