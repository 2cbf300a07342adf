/* Files the questions that name no topic under an exam. */
#pragma once

#include "core/bank/diagnostics.h"

/* A question goes under the domain that one of its categories names, or else under `domain`. With
 * no `domain`, the exam gains the categories that it lacks and is put in `bank`, unless its
 * blueprint is dated: a question with no place is then an error, and is left out. If there is no
 * such exam in `bank` or `known`, one is added, with a domain for each category, weighted by its
 * share of the questions. Either of `exam` and `domain` may be NULL, and each may be an id or a
 * title. Returns the exam's id, or NULL with no `exam`. */
const char *placement_apply(Arena *arena, Bank *bank, const Exams *known, const char *exam,
                            const char *domain, Diagnostics *diagnostics);
