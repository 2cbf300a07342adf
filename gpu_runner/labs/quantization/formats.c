/* Question. What does a scale for each small block buy in FP8 and FP4?
 *
 * With one scale, the format's exponent must span the whole tensor. With a scale for each block it
 * must span only that block, so bits can go to precision instead. */
#include "gpu_runner/labs/quantization/quantization.h"
#include "gpu_runner/labs/quantization/rounding.h"

static const struct {
    const char *arm;
    Rounding rounding;
} arms[] = {
    {"e4m3", {0, LEVELS_E4M3, SCALE_FP32}},           {"e5m2", {0, LEVELS_E5M2, SCALE_FP32}},
    {"mxfp8", {32, LEVELS_E4M3, SCALE_POWER_OF_TWO}}, {"fp4", {0, LEVELS_E2M1, SCALE_FP32}},
    {"mxfp4", {32, LEVELS_E2M1, SCALE_POWER_OF_TWO}}, {"nvfp4", {16, LEVELS_E2M1, SCALE_E4M3}},
};

static HostMatrix draw_gradients(Trial *trial) {
    size_t width = (size_t)experiment_param(trial->run, "width");
    double decades = experiment_param(trial->run, "decades");
    Generator generator = generator_start(trial->seed, 0);
    HostMatrix gradients = host_matrix_draw(trial->arena, width, width, 1, &generator);
    for (size_t row = 0; row < width; row++) {
        float size = (float)pow(10, -decades * (double)row / (double)(width - 1));
        for (size_t column = 0; column < width; column++) {
            gradients.values[row * width + column] *= size;
        }
    }
    return gradients;
}

static void measure(Trial *trial) {
    HostMatrix exact = draw_gradients(trial);
    size_t count = exact.rows * exact.columns;
    for (size_t arm = 0; arm < COUNT_OF(arms); arm++) {
        const float *rounded = matrix_rounded(trial->arena, exact, arms[arm].rounding).values;
        double error = 0;
        double flushed = 0;
        for (size_t i = 0; i < count; i++) {
            error += fabs(1 - (double)rounded[i] / exact.values[i]);
            flushed += rounded[i] == 0;
        }
        trial_record(trial, arms[arm].arm, "value_error", error / (double)count);
        trial_record(trial, arms[arm].arm, "flushed", flushed / (double)count);
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(
        report,
        "A square tensor of normal values stands for gradients. The sizes of its rows fall "
        "evenly over %g powers of ten. Each value's error is relative to that value.",
        experiment_param(write_up->run, "decades"));
    report_setup(report,
                 "A single scale is held in FP32. The MX formats have a power of two for "
                 "each 32 values of a row, rounded up. NVFP4 has an E4M3 scale for each 16, "
                 "under one FP32 scale.");
    report_limit(report,
                 "Blocks help because a row's values are alike here. NVFP4's training recipe "
                 "adds stochastic rounding and Hadamard transforms, which this leaves out.");
    report_limit(report, "NVFP4's E4M3 scales span about five powers of ten. Beyond that they "
                         "underflow, and MXFP4 can do better.");
    overview_contrasts(
        write_up->report,
        CONTRASTS({"MXFP8's error", "mxfp8.value_error", "that of E4M3 with one scale",
                   "e4m3.value_error", 0.002},
                  {"The error of E4M3 with one scale", "e4m3.value_error", "that of E5M2",
                   "e5m2.value_error", 0.002},
                  {"NVFP4's error", "nvfp4.value_error", "MXFP4's", "mxfp4.value_error", 0.005},
                  {"MXFP8's error", "mxfp8.value_error", "that of E5M2 with one scale",
                   "e5m2.value_error", 0.002}));
}

const Study quantization_formats = {.name = "formats", .measure = measure, .write_up = write_up};
