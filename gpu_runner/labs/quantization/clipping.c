/* Question. Should the range of INT8 cover a tensor's rare spikes?
 *
 * There are 255 levels whatever the range, so a range that covers the spikes has coarse steps for
 * everything else. */
#include <stdlib.h>

#include "gpu_runner/labs/quantization/quantization.h"
#include "gpu_runner/labs/quantization/rounding.h"

enum {
    VALUES = 32768,
    SPIKES = 8, /* they come first */
};

static const double percentile = 99.9;

static int compare_magnitudes(const void *one, const void *other) {
    float difference = fabsf(*(const float *)one) - fabsf(*(const float *)other);
    return (difference > 0) - (difference < 0);
}

static double mean_error(const float *rounded, const float *exact, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += fabsf(rounded[i] - exact[i]);
    }
    return sum / (double)count;
}

static void score(Trial *trial, const char *arm, HostMatrix tensor, float range) {
    HostMatrix rounded = matrix_rounded_within(trial->arena, tensor, LEVELS_INT8, range);
    trial_record(trial, arm, "spike_error", mean_error(rounded.values, tensor.values, SPIKES));
    trial_record(trial, arm, "typical_error",
                 mean_error(rounded.values + SPIKES, tensor.values + SPIKES, VALUES - SPIKES));
    trial_record(trial, arm, "largest_stored", matrix_largest(rounded));
}

static void measure(Trial *trial) {
    Generator generator = generator_start(trial->seed, 0);
    double outliers = experiment_param(trial->run, "outliers");
    HostMatrix tensor = {1, VALUES, ARENA_ARRAY(trial->arena, float, VALUES)};
    for (size_t i = 0; i < VALUES; i++) {
        double share = generator_uniform(&generator);
        tensor.values[i] = (float)(i < SPIKES ? outliers * (1 + share) / 2 : 2 * share - 1);
    }
    float *sorted = matrix_copy(trial->arena, tensor).values;
    qsort(sorted, VALUES, sizeof *sorted, compare_magnitudes);
    score(trial, "max", tensor, fabsf(sorted[VALUES - 1]));
    score(trial, "percentile", tensor, fabsf(sorted[(size_t)(VALUES * percentile / 100)]));
}

static void write_up(const WriteUp *write_up) {
    double outliers = experiment_param(write_up->run, "outliers");
    report_setup(write_up->report,
                 "A tensor has %s values spread evenly from −1 to 1, but for %d spikes between %g "
                 "and %g. It is rounded to INT8, with a range set by its largest magnitude or by "
                 "the %gth percentile. Errors are mean absolute differences.",
                 report_number(write_up->report, VALUES), SPIKES, outliers / 2, outliers,
                 percentile);
    report_limit(write_up->report, "Which error matters more depends on the model.");
    overview_contrasts(
        write_up->report,
        CONTRASTS({"With percentile calibration, the error in typical values",
                   "percentile.typical_error", "that with max calibration", "max.typical_error",
                   0.0005},
                  {"With percentile calibration, the error in the spikes", "percentile.spike_error",
                   "that with max calibration", "max.spike_error", 0.005}));
}

const Study quantization_clipping = {.name = "clipping", .measure = measure, .write_up = write_up};
