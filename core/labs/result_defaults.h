/* What a plug-in may leave out of its result. */
#pragma once

#include "core/labs/lab.h"

/* Adds to `result`, an object, whatever follows from the job or has a default. What is wrong in it
 * is left for lab_result_check. */
void lab_result_fill_in(Arena *arena, const Lab *lab, const json_t *params, const LabSeeds *seeds,
                        json_t *result);
