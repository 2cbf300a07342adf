/* Question. What happens when an FP8 tensor suddenly outgrows its scale?
 *
 * Delayed scaling takes its range from the largest magnitudes of earlier steps, which saves a pass
 * over the tensor. Current scaling looks at the tensor itself. */
#include "gpu_runner/labs/quantization/quantization.h"
#include "gpu_runner/labs/quantization/rounding.h"

enum {
    HISTORY = 16,
    SPIKE_STEP = 24,
    MARGIN = 5, /* in powers of two */
    VALUES = 4096,
};

static const double usual_deviation = 0.5; /* so that the largest magnitude is near 2 */

static void cast(Trial *trial, const char *arm, int step, HostMatrix tensor, float range) {
    HostMatrix rounded = matrix_rounded_within(trial->arena, tensor, LEVELS_E4M3, range);
    trial_plot(trial, "steps", arm, step, matrix_error(rounded, tensor));
    if (step == SPIKE_STEP) {
        trial_record(trial, arm, "relative_error", matrix_error(rounded, tensor));
        trial_record(trial, arm, "largest_stored", matrix_largest(rounded));
    }
}

static void measure(Trial *trial) {
    Generator generator = generator_start(trial->seed, 0);
    float history[HISTORY] = {0};
    for (int step = 0; step <= SPIKE_STEP; step++) {
        double jump = step == SPIKE_STEP ? experiment_param(trial->run, "outliers") : 1;
        HostMatrix tensor =
            host_matrix_draw(trial->arena, 1, VALUES, usual_deviation * jump, &generator);
        float remembered = largest_magnitude(history, HISTORY);
        if (step >= HISTORY) {
            cast(trial, "delayed", step, tensor, remembered);
            cast(trial, "margin", step, tensor, ldexpf(remembered, MARGIN));
            cast(trial, "current", step, tensor, matrix_largest(tensor));
        }
        history[step % HISTORY] = matrix_largest(tensor);
    }
}

static void write_up(const WriteUp *write_up) {
    report_setup(write_up->report,
                 "At each step, a new tensor of %s normal values is cast to E4M3, which saturates. "
                 "Its largest magnitude is near 2 until step %d, when it is %g times larger. The "
                 "metrics are those of that step. Delayed scaling remembers %d steps.",
                 report_number(write_up->report, VALUES), SPIKE_STEP,
                 experiment_param(write_up->run, "outliers"), HISTORY);
    write_up_lines(write_up, &(LineChart){"steps", "Error of the cast at each step", "Step",
                                          "Relative error", "The tensor jumps at the last step.",
                                          .metrics = METRICS("relative_error"), .log_y = true});
    overview_contrasts(
        write_up->report,
        CONTRASTS({"At the jump, the error with delayed scaling", "delayed.relative_error",
                   "that with current scaling", "current.relative_error", 0.005}));
}

const Study quantization_delayed = {.name = "delayed", .measure = measure, .write_up = write_up};
