/* Question. What does RMSNorm leave out of LayerNorm?
 *
 * Both get tokens whose features have a mean above zero, and whose sizes differ widely. A norm that
 * centres gives a mean of 0, and one that works on each token alone gives each the same size. */
#include "gpu_runner/backends/layers.h"
#include "gpu_runner/labs/transformer/studies.h"

enum {
    TOKENS = 32,
    WIDTH = 64,
    VALUES = TOKENS * WIDTH,
};

static void draw_tokens(Generator *generator, size_t first, float *values) {
    for (size_t token = first; token < TOKENS; token++) {
        double size = pow(100, generator_uniform(generator));
        for (size_t i = 0; i < WIDTH; i++) {
            values[token * WIDTH + i] = (float)(size * (1 + generator_normal(generator)));
        }
    }
}

static const float *normalise(const Trial *trial, const float *values, bool centres) {
    Device *device = trial->device;
    float ones[WIDTH];
    for (size_t i = 0; i < WIDTH; i++) {
        ones[i] = 1;
    }
    Tensor *in = device_tensor(device, NUMBER_FP32, TOKENS, WIDTH);
    Tensor *gain = device_tensor(device, NUMBER_FP32, 1, WIDTH);
    device_upload(device, values, in);
    device_upload(device, ones, gain);
    Norm norm = {.in = in, .gain = gain, .epsilon = 1e-5F, .centres = centres};
    norm.statistics = device_tensor(device, NUMBER_FP32, TOKENS, 2);
    norm.out = device_tensor(device, NUMBER_FP32, TOKENS, WIDTH);
    device_norm(device, &norm);
    return decoder_download(trial, norm.out);
}

static void measure_arm(Trial *trial, const char *arm, bool centres) {
    Generator generator = generator_start(trial->seed, STREAM_PROBE);
    float values[VALUES];
    draw_tokens(&generator, 0, values);
    const float *out = normalise(trial, values, centres);
    double sum = 0;
    for (size_t i = 0; i < VALUES; i++) {
        sum += out[i];
    }
    double error = 0;
    for (const float *token = out; token < out + VALUES; token += WIDTH) {
        error = larger(error, fabs(sqrt(vector_dot(token, token, WIDTH) / WIDTH) - 1));
    }
    trial_record(trial, arm, "output_mean", sum / VALUES);
    trial_record(trial, arm, "scale_error", error);
    draw_tokens(&generator, 1, values);
    trial_record(trial, arm, "batch_effect",
                 vector_gap(out, normalise(trial, values, centres), WIDTH));
}

static void measure(Trial *trial) {
    measure_arm(trial, "rms_norm", false);
    measure_arm(trial, "layer_norm", true);
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "Each norm gets %d tokens of %d features, with a gain of 1. A token's mean equals "
                 "its deviation, which is between 1 and 100. All tokens but the first are then "
                 "replaced, to see whether its output moves.",
                 TOKENS, WIDTH);
    report_limit(report, "These are the transformer's own norms, which are checked against "
                         "PyTorch's. Their speed and their effect on training are not measured.");
    overview_contrasts(report, CONTRASTS({"The mean of RMSNorm's outputs", "rms_norm.output_mean",
                                          "that of LayerNorm's", "layer_norm.output_mean", 0.01}));
}

const Study transformer_norms_study = {"norms", 1, measure, write_up};
