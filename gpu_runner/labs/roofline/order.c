/* Question. Why can a row's result depend on the batch that it is in?
 *
 * Each addition rounds, so a sum depends on the order of its terms, and a library chooses the order
 * by the product's shape. This study really runs, on a CPU too. */
#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/labs/roofline/roofline.h"
#include "gpu_runner/numerics/generator.h"

enum {
    TERMS = 1024,
    OUTPUTS = 256,
};

static float *draw(Trial *trial, uint32_t stream, size_t rows) {
    bool whole = text_equal(json_member_text(trial->run->params, "values"), "integers");
    Generator generator = generator_start(trial->seed, stream);
    float *values = ARENA_ARRAY(trial->arena, float, rows *TERMS);
    for (size_t i = 0; i < rows * TERMS; i++) {
        double value = 8 * generator_uniform(&generator) - 4;
        values[i] = (float)(whole ? round(value) : value);
    }
    return values;
}

static float *reversed(Trial *trial, const float *values, size_t rows) {
    float *copy = ARENA_ARRAY(trial->arena, float, rows *TERMS);
    for (size_t i = 0; i < rows * TERMS; i++) {
        copy[i] = values[i - i % TERMS + (TERMS - 1 - i % TERMS)];
    }
    return copy;
}

/* The outputs of the first of `rows`. */
static const float *multiply(Trial *trial, const float *inputs, size_t rows, const float *weights) {
    Device *device = trial->device;
    Tensor *a = device_tensor(device, NUMBER_FP32, rows, TERMS);
    Tensor *b = device_tensor(device, NUMBER_FP32, OUTPUTS, TERMS);
    Tensor *out = device_tensor(device, NUMBER_FP32, rows, OUTPUTS);
    device_upload(device, inputs, a);
    device_upload(device, weights, b);
    device_multiply(device, &(Product){a, b, out, .transpose_b = true});
    float *outputs = ARENA_ARRAY(trial->arena, float, rows *OUTPUTS);
    device_download(device, out, outputs);
    return outputs;
}

static void compare(Trial *trial, const char *arm, const float *found, const float *alone) {
    double changed = 0;
    double largest_change = 0;
    double largest = 0;
    for (size_t i = 0; i < OUTPUTS; i++) {
        changed += found[i] != alone[i];
        largest_change = fmax(largest_change, fabsf(found[i] - alone[i]));
        largest = fmax(largest, fabsf(alone[i]));
    }
    trial_record(trial, arm, "changed", changed / OUTPUTS);
    trial_record(trial, arm, "largest_change", largest_change / largest);
}

static void measure(Trial *trial) {
    size_t batch = (size_t)experiment_param(trial->run, "batch");
    const float *inputs = draw(trial, 0, batch);
    const float *weights = draw(trial, 1, OUTPUTS);
    const float *alone = multiply(trial, inputs, 1, weights);
    compare(trial, "repeated", multiply(trial, inputs, 1, weights), alone);
    compare(trial, "reordered",
            multiply(trial, reversed(trial, inputs, 1), 1, reversed(trial, weights, OUTPUTS)),
            alone);
    compare(trial, "batched", multiply(trial, inputs, batch, weights), alone);
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "One row of %s numbers is multiplied by weights in FP32, which gives %d outputs. "
                 "Each arm computes the same outputs again, and the batch size is %s. The largest "
                 "change is divided by the largest output.",
                 report_number(report, TERMS), OUTPUTS,
                 report_number(report, experiment_param(write_up->run, "batch")));
    report_limit(report, "Whether a batch changes the order of the terms depends on the library "
                         "and the processor. A model in BF16 rounds again after each layer, which "
                         "hides most such changes and enlarges the rest.");
}

const Study roofline_order = {"order", 0, measure, write_up};
