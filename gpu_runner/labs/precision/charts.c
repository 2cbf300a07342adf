/* The precision lab's charts. Each shows means over the seeds, with their range. */
#include "gpu_runner/labs/precision/precision.h"

static void chart_errors(const PrecisionFindings *findings, Report *report) {
    const char *caption = report_caption(
        report,
        "Size %s, inputs near %s, against float64. FP8 inputs are %s, and the E5M2 arm multiplies "
        "E5M2 by E4M3. Lower is better.",
        report_number(report, (double)findings->size), report_figure(report, findings->magnitude),
        findings->scales_fp8 ? "scaled to fit" : "not scaled");
    report_bar_chart(report, &(BarChart){
                                 .id = "error",
                                 .title = "Error of a matrix product",
                                 .x_label = "Format",
                                 .y_label = "Relative error",
                                 .caption = caption,
                                 .log_y = true,
                             });
    report_metric_bars(report, "relative_error", "Relative error");
}

static void chart_speed(const PrecisionFindings *findings, Report *report) {
    const char *missing = NULL;
    for (PrecisionArm arm = 0; arm < PRECISION_ARM_COUNT; arm++) {
        const char *reason = timing_why_missing(findings->timings[arm], findings->run->seeds.count);
        if (reason == NULL) {
            report_bar_chart(
                report, &(BarChart){
                            .id = "speed",
                            .title = "Speed of a matrix product",
                            .x_label = "Format",
                            .y_label = "TFLOP/s",
                            .caption = report_caption(report, "Dense products. Higher is better."),
                        });
            report_metric_bars(report, "tflops", "TFLOP/s");
            return;
        }
        missing = missing != NULL ? missing : reason;
    }
    report_not_run(report, "speed", missing);
}

static void add_arms(const PrecisionFindings *findings, Report *report, const double *x,
                     size_t count, const double *(*errors_of)(const ArmAccuracy *accuracy)) {
    for (PrecisionArm arm = 0; arm < PRECISION_ARM_COUNT; arm++) {
        SeededSeries series = {.arm = &precision_lab.arms[arm], .x = x, .count = count};
        for (size_t seed = 0; seed < report->seed_count; seed++) {
            series.y[seed] = errors_of(&findings->by_seed[seed].arms[arm]);
        }
        if (precision_why_not_multiplied(findings, arm) == NULL) {
            report_seeded_series(report, &series);
        }
    }
}

static const double *by_magnitude(const ArmAccuracy *accuracy) {
    return accuracy->error_by_magnitude;
}

static const double *by_depth(const ArmAccuracy *accuracy) {
    return accuracy->error_by_depth;
}

static void chart_magnitudes(const PrecisionFindings *findings, Report *report) {
    const char *caption =
        report_caption(report, "Nothing is scaled. At an error of 1 the inputs have been "
                               "rounded to zero; where a line ends, the product overflows.");
    report_chart(report, &(LineChart){
                             .id = "magnitude",
                             .title = "Error by the inputs' magnitude",
                             .x_label = "Standard deviation of the first matrix",
                             .y_label = "Relative error",
                             .caption = caption,
                             .metrics = METRICS("large_input_error", "small_input_error"),
                             .log_x = true,
                             .log_y = true,
                         });
    double magnitudes[PRECISION_MAGNITUDES];
    for (int i = 0; i < PRECISION_MAGNITUDES; i++) {
        magnitudes[i] = pow(10, PRECISION_LEAST_POWER + i);
    }
    add_arms(findings, report, magnitudes, PRECISION_MAGNITUDES, by_magnitude);
}

static void start_depth_chart(Report *report, const char *id, const char *title,
                              const char *const *metrics, const char *caption) {
    report_chart(report, &(LineChart){
                             .id = id,
                             .title = title,
                             .x_label = "Products in each sum (K)",
                             .y_label = "Relative error",
                             .caption = report_caption(report, "%s", caption),
                             .metrics = metrics,
                             .log_x = true,
                             .log_y = true,
                         });
}

static void chart_summing(const PrecisionFindings *findings, Report *report) {
    start_depth_chart(report, "accumulation", "Error from summing alone",
                      METRICS("accumulation_error"),
                      "Inputs from 0 to 1 that the format holds exactly, summed by the back end. "
                      "A sum with no error has no point.");
    add_arms(findings, report, findings->depths, findings->depth_count, by_depth);
}

static void chart_model(const PrecisionFindings *findings, Report *report) {
    start_depth_chart(report, "modelled_h100", "A model of the H100's FP8 accumulator",
                      METRICS("modelled_h100_error", "modelled_h100_promoted_error"),
                      "Calculated, not measured: E4M3 inputs from 0 to 1, in a bit-exact model of "
                      "the Tensor Core instruction.");
    const char *label = arena_printf(report->arena, "Modelled, moved to FP32 every %zu",
                                     findings->promotion_interval);
    SeededSeries unpromoted = {
        .arm = &(LabArm){.name = "unpromoted", .title = "Modelled, all in the Tensor Core"},
        .x = findings->depths,
        .count = findings->depth_count};
    SeededSeries promoted = unpromoted;
    promoted.arm = &(LabArm){.name = "promoted", .title = label};
    for (size_t seed = 0; seed < report->seed_count; seed++) {
        unpromoted.y[seed] = findings->by_seed[seed].modelled_by_depth;
        promoted.y[seed] = findings->by_seed[seed].promoted_by_depth;
    }
    report_seeded_series(report, &unpromoted);
    report_seeded_series(report, &promoted);
}

void precision_chart(const PrecisionFindings *findings, Report *report) {
    chart_errors(findings, report);
    chart_speed(findings, report);
    chart_magnitudes(findings, report);
    chart_summing(findings, report);
    chart_model(findings, report);
}
