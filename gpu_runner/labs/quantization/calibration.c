/* Question. Which data should fix the scale of INT8 inputs?
 *
 * The scale comes from the largest value seen in calibration. Data that never reaches the range of
 * real inputs gives a scale that clips them, however much of it there is. */
#include "gpu_runner/labs/quantization/layer.h"
#include "gpu_runner/labs/quantization/quantization.h"

enum {
    STREAM_NOISE = LAYER_STREAMS,
    ROWS = 256,
};

static float largest_noise(Generator *generator, size_t count) {
    double largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = fmax(largest, fabs(generator_normal(generator)));
    }
    return (float)largest;
}

static void measure(Trial *trial) {
    Layer layer = layer_draw(trial);
    size_t count = ROWS * layer.weights.columns;
    HostMatrix typical = layer_draw_inputs(&layer, ROWS);
    Generator noise = generator_start(trial->seed, STREAM_NOISE);
    float little_noise = largest_noise(&noise, count);
    const struct {
        const char *arm;
        float range;
    } arms[] = {
        {"typical", matrix_largest(typical)},
        {"noise", little_noise},
        {"more_noise", fmaxf(little_noise, largest_noise(&noise, 99 * count))},
        {"from_weights", matrix_largest(layer.weights)},
    };
    HostMatrix weights = matrix_rounded_by_row(trial->arena, layer.weights, LEVELS_INT8);
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        layer_score(&layer, arms[i].arm,
                    matrix_rounded_within(trial->arena, layer.inputs, LEVELS_INT8, arms[i].range),
                    weights);
    }
}

static void write_up(const WriteUp *write_up) {
    layer_describe(write_up);
    report_setup(
        write_up->report,
        "Weights and inputs are INT8. The inputs' one scale comes from the largest value in "
        "each arm's data. The noise is normal, with a deviation of 1 in every channel.");
    report_limit(write_up->report,
                 "The noise stands for any data whose range is unlike that of real inputs. The lab "
                 "does not show how far random tokens are from real text in a given model.");
    overview_contrasts(
        write_up->report,
        CONTRASTS({"The output error after calibrating on typical inputs", "typical.relative_error",
                   "that after calibrating on noise", "noise.relative_error", 0.01},
                  {"The output error with a hundred times as much noise",
                   "more_noise.relative_error", "that with typical inputs",
                   "typical.relative_error", 0.01}));
}

const Study quantization_calibration = {
    .name = "calibration", .measure = measure, .write_up = write_up};
