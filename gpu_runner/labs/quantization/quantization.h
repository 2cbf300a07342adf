/* The quantization lab. Each study is a file; rounding.h, layer.h and compensation.h serve them. */
#pragma once

#include "core/labs/quantization.h"
#include "gpu_runner/labs/study.h"

extern const Study quantization_methods;
extern const Study quantization_granularity;
extern const Study quantization_calibration;
extern const Study quantization_clipping;
extern const Study quantization_formats;
extern const Study quantization_pruning;
extern const Study quantization_training;

bool quantization_run(Arena *arena, const LabRun *run, Report *report, Error *error);
