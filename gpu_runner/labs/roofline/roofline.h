/* The roofline lab. Its studies describe work to rig.h, which counts it and, on a GPU, times it. */
#pragma once

#include "core/labs/roofline.h"
#include "gpu_runner/labs/study.h"

/* products.c */
extern const Study roofline_batch;
extern const Study roofline_formats;
extern const Study roofline_zeros;
extern const Study roofline_rows;

/* kernels.c */
extern const Study roofline_fusion;
extern const Study roofline_launches;
extern const Study roofline_grid;

/* order.c */
extern const Study roofline_order;

bool roofline_run(Arena *arena, const LabRun *run, Report *report, Error *error);
