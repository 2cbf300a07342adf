#pragma once

#include "core/labs/convolution.h"
#include "gpu_runner/labs/experiment.h"

bool convolution_run(Arena *arena, const LabRun *run, Report *report, Error *error);
