#include "gpu_runner/labs/roofline/roofline.h"

static const Study *const studies[] = {
    &roofline_batch,  &roofline_formats,  &roofline_zeros,
    &roofline_fusion, &roofline_launches, &roofline_rows,
    &roofline_grid,   &roofline_order,    NULL,
};

bool roofline_run(Arena *arena, const LabRun *run, Report *report, Error *error) {
    return study_run(arena, run, studies, report, error);
}
