/* Question. Why do INT8 inputs and INT4 weights lose accuracy, and what do SmoothQuant, AWQ and
 * GPTQ each do about it?
 *
 * Dividing an input channel by a factor, and multiplying its weights by the same, leaves the output
 * unchanged but moves rounding error between them. SmoothQuant uses that to shrink large inputs,
 * and AWQ to round finely the weights that large inputs multiply. GPTQ is in compensation.h. */
#include "gpu_runner/labs/quantization/compensation.h"
#include "gpu_runner/labs/quantization/quantization.h"

static const Rounding grouped = {.block = 32, .levels = LEVELS_INT4};
static const float awq_power = 0.35F;

typedef struct {
    float *largest;
    float *mean;
} Magnitudes;

static Magnitudes column_magnitudes(Arena *arena, HostMatrix matrix) {
    Magnitudes columns = {ARENA_ARRAY(arena, float, matrix.columns),
                          ARENA_ARRAY(arena, float, matrix.columns)};
    for (size_t i = 0; i < matrix.rows * matrix.columns; i++) {
        size_t column = i % matrix.columns;
        columns.largest[column] = fmaxf(columns.largest[column], fabsf(matrix.values[i]));
        columns.mean[column] += fabsf(matrix.values[i]) / (float)matrix.rows;
    }
    return columns;
}

/* Multiplies each column by its factor to the `power`. */
static HostMatrix scale_columns(Arena *arena, HostMatrix matrix, const float *factors,
                                float power) {
    HostMatrix result = matrix_copy(arena, matrix);
    for (size_t column = 0; column < matrix.columns; column++) {
        float factor = powf(factors[column], power);
        for (size_t row = 0; row < matrix.rows; row++) {
            result.values[row * matrix.columns + column] *= factor;
        }
    }
    return result;
}

static void score_int8(const Layer *layer, const char *arm, float input_range) {
    Arena *arena = layer->trial->arena;
    layer_score(layer, arm, matrix_rounded_within(arena, layer->inputs, LEVELS_INT8, input_range),
                matrix_rounded_by_row(arena, layer->weights, LEVELS_INT8));
}

static void score_whole_range(const Layer *layer, const char *arm) {
    float range = matrix_largest(layer->inputs);
    score_int8(layer, arm, range);
    trial_record(layer->trial, arm, "largest_input", range);
    trial_record(layer->trial, arm, "largest_weight", matrix_largest(layer->weights));
}

/* Each channel's inputs and weights end with the same largest magnitude, which is α = 0.5. */
static Layer smooth(Layer layer) {
    Arena *arena = layer.trial->arena;
    float *ratios = column_magnitudes(arena, layer.calibration).largest;
    const float *weights = column_magnitudes(arena, layer.weights).largest;
    for (size_t channel = 0; channel < layer.weights.columns; channel++) {
        ratios[channel] /= weights[channel];
    }
    layer.inputs = scale_columns(arena, layer.inputs, ratios, -0.5F);
    layer.weights = scale_columns(arena, layer.weights, ratios, 0.5F);
    return layer;
}

static float range_of_ordinary_channels(const Layer *layer) {
    size_t width = layer->weights.columns;
    float *largest = column_magnitudes(layer->trial->arena, layer->calibration).largest;
    for (size_t i = 0; i < LAYER_OUTLIERS; i++) {
        largest[layer_outlier(i, width)] = 0;
    }
    return largest_magnitude(largest, width);
}

/* Scales up, for the rounding only, the channels that are large in `guide`. */
static void score_protected(const Layer *layer, const char *arm, HostMatrix guide) {
    Arena *arena = layer->trial->arena;
    const float *sizes = column_magnitudes(arena, guide).mean;
    HostMatrix rounded =
        matrix_rounded(arena, scale_columns(arena, layer->weights, sizes, awq_power), grouped);
    layer_score(layer, arm, layer->inputs, scale_columns(arena, rounded, sizes, -awq_power));
}

static void score_weights(const Layer *layer, const char *arm, HostMatrix weights) {
    layer_score(layer, arm, layer->inputs, weights);
    trial_record(layer->trial, arm, "weight_error", matrix_error(weights, layer->weights));
}

static void measure(Trial *trial) {
    Arena *arena = trial->arena;
    const Layer layer = layer_draw(trial);
    const Layer smoothed = smooth(layer);
    layer_score(&layer, "w8", layer.inputs,
                matrix_rounded_by_row(arena, layer.weights, LEVELS_INT8));
    score_whole_range(&layer, "w8a8");
    score_int8(&layer, "w8a8_clipped", range_of_ordinary_channels(&layer));
    score_whole_range(&smoothed, "smoothquant");

    HostMatrix in_groups = matrix_rounded(arena, layer.weights, grouped);
    score_weights(&layer, "w4", matrix_rounded_by_row(arena, layer.weights, LEVELS_INT4));
    layer_score(&layer, "w4_grouped", layer.inputs, in_groups);
    layer_score(&layer, "w4a4", matrix_rounded(arena, layer.inputs, grouped), in_groups);
    score_protected(&layer, "awq", layer.calibration);
    score_protected(&layer, "awq_by_weight", layer.weights);
    score_weights(&layer, "gptq", gptq_round(trial, layer.weights, layer.calibration));
}

static void write_up(const WriteUp *write_up) {
    layer_describe(write_up);
    report_setup(
        write_up->report,
        "Weights have a scale for each output, or for each group of 32. INT8 inputs have "
        "one scale, from their largest value. SmoothQuant uses α = 0.5. AWQ uses groups, and "
        "scales each channel by its mean magnitude to the power 0.35. GPTQ uses no groups.");
    overview_contrasts(
        write_up->report,
        CONTRASTS({"The output error with INT8 inputs and weights", "w8a8.relative_error",
                   "that with INT8 weights alone", "w8.relative_error", 0.001},
                  {"SmoothQuant's output error", "smoothquant.relative_error", "that of plain INT8",
                   "w8a8.relative_error", 0.003},
                  {"AWQ's output error", "awq.relative_error", "that of plain INT4 in groups",
                   "w4_grouped.relative_error", 0.005},
                  {"GPTQ's output error", "gptq.relative_error",
                   "that of rounding each weight to the nearest level", "w4.relative_error", 0.01},
                  {"The error that GPTQ leaves in the weights themselves", "gptq.weight_error",
                   "that of rounding to the nearest level", "w4.weight_error", 0.005},
                  {"AWQ's output error", "awq.relative_error",
                   "that with channels ranked by their weights", "awq_by_weight.relative_error",
                   0.005},
                  {"The largest input with SmoothQuant", "smoothquant.largest_input",
                   "that without it", "w8a8.largest_input", 0.1},
                  {"The largest weight with SmoothQuant", "smoothquant.largest_weight",
                   "that without it", "w8a8.largest_weight", 0.01}));
}

const Study quantization_methods = {.name = "methods", .measure = measure, .write_up = write_up};
