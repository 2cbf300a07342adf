/* The transformer lab. Each file in studies/ is an experiment with its write-up. They share the
 * model of decoder.h and the texts of texts.h. */
#pragma once

#include "core/labs/transformer.h"
#include "gpu_runner/labs/experiment.h"

bool transformer_lab_run(Arena *arena, const LabRun *run, Report *report, Error *error);
