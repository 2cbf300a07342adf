#include "gpu_runner/labs/quantization/layer.h"

enum {
    STREAM_WEIGHTS,
    STREAM_SOURCES,
    STREAM_INPUTS,
    ROWS_PER_CHANNEL = 4,
};

static const double source_decades = 1.5; /* from the strongest common source to the weakest */

static Tensor *upload(Device *device, HostMatrix matrix) {
    Tensor *tensor = device_tensor(device, NUMBER_FP32, matrix.rows, matrix.columns);
    device_upload(device, matrix.values, tensor);
    return tensor;
}

HostMatrix matrix_product(Trial *trial, HostMatrix a, bool transpose_a, HostMatrix b,
                          bool transpose_b) {
    Device *device = trial->device;
    HostMatrix result = {transpose_a ? a.columns : a.rows, transpose_b ? b.rows : b.columns, NULL};
    result.values = ARENA_ARRAY(trial->arena, float, result.rows *result.columns);
    Tensor *tensors[] = {upload(device, a), upload(device, b),
                         device_tensor(device, NUMBER_FP32, result.rows, result.columns)};
    device_multiply(device, &(Product){tensors[0], tensors[1], tensors[2],
                                       .transpose_a = transpose_a, .transpose_b = transpose_b});
    device_download(device, tensors[2], result.values);
    for (size_t i = 0; i < COUNT_OF(tensors); i++) {
        device_release(device, tensors[i]);
    }
    return result;
}

size_t layer_outlier(size_t index, size_t count) {
    return (2 * index + 1) * count / (2 * (size_t)LAYER_OUTLIERS);
}

/* A row for each channel, of length 1. */
static HostMatrix draw_mixture(Trial *trial, size_t width) {
    Generator generator = generator_start(trial->seed, STREAM_SOURCES);
    HostMatrix mixture = host_matrix_draw(trial->arena, width, width, 1, &generator);
    for (float *row = mixture.values; row < mixture.values + width * width; row += width) {
        double squares = 0;
        for (size_t source = 0; source < width; source++) {
            row[source] *= (float)pow(10, -source_decades * (double)source / (double)(width - 1));
            squares += (double)row[source] * row[source];
        }
        for (size_t source = 0; source < width; source++) {
            row[source] /= (float)sqrt(squares);
        }
    }
    return mixture;
}

HostMatrix layer_draw_inputs(Layer *layer, size_t rows) {
    Trial *trial = layer->trial;
    Generator *generator = &layer->generator;
    size_t width = layer->mixture.rows;
    double common = experiment_param(trial->run, "correlation");
    float outliers = (float)experiment_param(trial->run, "outliers");
    HostMatrix sources = host_matrix_draw(trial->arena, rows, width, sqrt(common), generator);
    HostMatrix inputs = matrix_product(trial, sources, false, layer->mixture, true);
    for (float *row = inputs.values; row < inputs.values + rows * width; row += width) {
        for (size_t channel = 0; common < 1 && channel < width; channel++) {
            row[channel] += (float)(sqrt(1 - common) * generator_normal(generator));
        }
        for (size_t i = 0; i < LAYER_OUTLIERS; i++) {
            row[layer_outlier(i, width)] *= outliers;
        }
    }
    return inputs;
}

Layer layer_draw(Trial *trial) {
    size_t width = (size_t)experiment_param(trial->run, "width");
    Generator weights = generator_start(trial->seed, STREAM_WEIGHTS);
    Layer layer = {.trial = trial,
                   .generator = generator_start(trial->seed, STREAM_INPUTS),
                   .mixture = draw_mixture(trial, width)};
    layer.weights = host_matrix_draw(trial->arena, width, width, 1 / sqrt((double)width), &weights);
    layer.calibration = layer_draw_inputs(&layer, ROWS_PER_CHANNEL * width);
    layer.inputs = layer_draw_inputs(&layer, ROWS_PER_CHANNEL * width);
    layer.outputs = matrix_product(trial, layer.inputs, false, layer.weights, true);
    return layer;
}

void layer_score(const Layer *layer, const char *arm, HostMatrix inputs, HostMatrix weights) {
    HostMatrix outputs = matrix_product(layer->trial, inputs, false, weights, true);
    trial_record(layer->trial, arm, "relative_error", matrix_error(outputs, layer->outputs));
}

void layer_describe(const WriteUp *write_up) {
    Report *report = write_up->report;
    double width = experiment_param(write_up->run, "width");
    report_setup(report,
                 "One linear layer of %g × %g normal weights. Its input channels have a deviation "
                 "of 1, and %g%% of their variance comes from common sources. %d channels are then "
                 "multiplied by %g.",
                 width, width, 100 * experiment_param(write_up->run, "correlation"), LAYER_OUTLIERS,
                 experiment_param(write_up->run, "outliers"));
    report_setup(
        report,
        "The output's relative error is ‖output − exact‖ / ‖exact‖ on %s inputs that no method has "
        "seen.",
        report_number(report, ROWS_PER_CHANNEL * width));
    report_limit(report, "This is the error of one made-up layer, and not a model's accuracy.");
}
