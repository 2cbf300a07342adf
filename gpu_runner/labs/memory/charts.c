/* The memory lab's charts. What they show is the same in every seed. */
#include "gpu_runner/labs/memory/formula.h"
#include "gpu_runner/labs/memory/memory.h"

static void add_splits(Report *report, const MemorySplit splits[MEMORY_ARM_COUNT], double unit) {
    for (MemoryUse use = 0; use < USE_COUNT; use++) {
        double sizes[MEMORY_ARM_COUNT];
        for (MemoryArm arm = 0; arm < MEMORY_ARM_COUNT; arm++) {
            sizes[arm] = (double)splits[arm].bytes[use] / unit;
        }
        report_series(report,
                      &(Series){.arm = &memory_uses[use], .y = sizes, .count = MEMORY_ARM_COUNT});
    }
}

static void chart_split(const MemoryFindings *findings, Report *report) {
    report_bar_chart(
        report, &(BarChart){
                    .id = "split",
                    .title = "What memory holds at the peak of a step",
                    .x_label = "Arm",
                    .y_label = "Memory (MB)",
                    .caption = "Counted by the allocator. An arm's four parts add up to its peak.",
                    .metrics = METRICS("weight_bytes", "gradient_bytes", "optimizer_bytes",
                                       "activation_bytes"),
                });
    MemorySplit splits[MEMORY_ARM_COUNT];
    for (MemoryArm arm = 0; arm < MEMORY_ARM_COUNT; arm++) {
        splits[arm] = findings->by_arm[arm]->at_peak;
    }
    add_splits(report, splits, MEGABYTE);
}

static void chart_peaks(Report *report) {
    report_bar_chart(report, &(BarChart){
                                 .id = "peak",
                                 .title = "Peak memory, counted and predicted",
                                 .x_label = "Arm",
                                 .y_label = "Memory (MB)",
                                 .caption = "The formula knows only the sizes and the formats.",
                                 .metrics = METRICS("peak_bytes", "predicted_bytes"),
                             });
    double counted[MEMORY_ARM_COUNT];
    double predicted[MEMORY_ARM_COUNT];
    for (MemoryArm arm = 0; arm < MEMORY_ARM_COUNT; arm++) {
        counted[arm] = report_mean(report, &memory_lab.arms[arm], "peak_bytes") / MEGABYTE;
        predicted[arm] = report_mean(report, &memory_lab.arms[arm], "predicted_bytes") / MEGABYTE;
    }
    report_series(report, &(Series){.arm = &(LabArm){.name = "peak_bytes", .title = "Counted"},
                                    .y = counted,
                                    .count = MEMORY_ARM_COUNT});
    report_series(report,
                  &(Series){.arm = &(LabArm){.name = "predicted_bytes", .title = "By formula"},
                            .y = predicted,
                            .count = MEMORY_ARM_COUNT});
}

static void chart_large_model(const MemoryFindings *findings, Report *report) {
    const char *caption = arena_printf(
        report->arena,
        "Calculated, not measured: %d layers of width %d with %d heads, and one sequence of %s "
        "tokens. Attention's scores are stored, so they grow with the square of the length; "
        "FlashAttention avoids that. Checkpointing keeps each layer's input, and FP32 is taken to "
        "double the activations.",
        LARGE_LAYERS, LARGE_WIDTH, LARGE_HEADS, report_number(report, LARGE_SEQUENCE_LENGTH));
    report_bar_chart(report, &(BarChart){
                                 .id = "large_model",
                                 .title = "A 7B transformer, calculated",
                                 .x_label = "Arm",
                                 .y_label = "Calculated memory (GB)",
                                 .caption = caption,
                             });
    MemorySplit splits[MEMORY_ARM_COUNT];
    for (MemoryArm arm = 0; arm < MEMORY_ARM_COUNT; arm++) {
        splits[arm] = memory_large_model(findings, arm);
    }
    add_splits(report, splits, GIGABYTE);
}

void memory_chart(const MemoryFindings *findings, Report *report) {
    chart_split(findings, report);
    chart_peaks(report);
    chart_large_model(findings, report);
    report_metric_chart(
        report, "bytes_per_parameter", "Memory for each parameter", "Bytes",
        "Weights, gradients and optimizer state, over the whole model's parameters.");
    report_metric_chart(report, "trained_parameters", "Parameters that are trained", "Parameters",
                        "Only these have gradients and optimizer state.");
    report_metric_chart(report, "step_flops", "Arithmetic in a step", "Floating-point operations",
                        "Counted in the matrix products of the forward and backward passes.");
}
