/* Question. Can sample inputs make 2:4 pruning cheaper, with no retraining?
 *
 * Magnitude pruning looks only at the weights. SparseGPT, in compensation.h, also asks what they
 * multiply, and adjusts the weights that stay. */
#include "gpu_runner/labs/quantization/compensation.h"
#include "gpu_runner/labs/quantization/quantization.h"

/* Zeroes the `removed` smallest of each four neighbours. */
static HostMatrix prune(Arena *arena, HostMatrix weights, int removed) {
    HostMatrix result = matrix_copy(arena, weights);
    for (size_t i = 0; i < weights.rows * weights.columns; i++) {
        int smaller = 0;
        for (size_t other = i - i % 4; other < i - i % 4 + 4; other++) {
            smaller += fabsf(weights.values[other]) < fabsf(weights.values[i]);
        }
        result.values[i] = smaller < removed ? 0 : weights.values[i];
    }
    return result;
}

static void measure(Trial *trial) {
    Arena *arena = trial->arena;
    const Layer layer = layer_draw(trial);
    HostMatrix pruned = prune(arena, layer.weights, 2);
    layer_score(&layer, "magnitude", layer.inputs, pruned);
    layer_score(&layer, "staged", layer.inputs, prune(arena, prune(arena, layer.weights, 1), 2));
    layer_score(
        &layer, "magnitude_int8",
        matrix_rounded_within(arena, layer.inputs, LEVELS_INT8, matrix_largest(layer.calibration)),
        matrix_rounded_by_row(arena, pruned, LEVELS_INT8));
    layer_score(&layer, "sparsegpt", layer.inputs,
                sparsegpt_prune(trial, layer.weights, layer.calibration));
}

static void write_up(const WriteUp *write_up) {
    layer_describe(write_up);
    report_setup(write_up->report, "Every arm removes two of each four neighbouring weights, and "
                                   "none is trained afterwards.");
    overview_contrasts(write_up->report,
                       CONTRASTS({"SparseGPT's output error", "sparsegpt.relative_error",
                                  "that of magnitude pruning", "magnitude.relative_error", 0.02}));
}

const Study quantization_pruning = {.name = "pruning", .measure = measure, .write_up = write_up};
