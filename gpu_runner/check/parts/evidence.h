/* The evidence that a bank asks for, and what it makes of the bank's claims. */
#pragma once

#include "gpu_runner/check/parts/checklist.h"
#include "gpu_runner/commands/recording.h"

/* The bank's experiments of `labs`, and the default one of each. Those that only a GPU can settle
 * come first, then the defaults, and last those that use no device. */
Recordings evidence_plan(Arena *arena, const Bank *bank, const Labs *labs);

/* Adds the part "Labs", with a step for each of the plan. The results go to the report's `results`,
 * and those with default parameters to `lab_results` as well, unless `is_gpu` and a CPU made them.
 */
void evidence_record(Checklist *list, Recordings plan, bool is_gpu);

/* Adds the part "Claims", and the report's `claims`. A disputed question fails. */
void evidence_judge_claims(Checklist *list, Recordings plan);
