#include "gpu_runner/labs/quantization/quantization.h"

static const Study *const studies[] = {
    &quantization_methods,     &quantization_granularity,
    &quantization_calibration, &quantization_clipping,
    &quantization_formats,     &quantization_pruning,
    &quantization_training,    NULL,
};

bool quantization_run(Arena *arena, const LabRun *run, Report *report, Error *error) {
    report_limit(report, "The host rounds each value to its format, and products are taken in "
                         "FP32. That gives a format's error, and says nothing of its speed.");
    report_limit(report, "The methods are Assay's own short versions of the published ones, and "
                         "not those of any library.");
    return study_run(arena, run, studies, report, error);
}
