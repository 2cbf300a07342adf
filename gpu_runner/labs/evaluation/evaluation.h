/* The evaluation lab. evaluation.c runs and reports the studies in studies/. */
#pragma once

#include "core/labs/evaluation.h"
#include "gpu_runner/labs/experiment.h"

bool evaluation_run(Arena *arena, const LabRun *run, Report *report, Error *error);
