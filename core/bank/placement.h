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

/* The same for a bank that is to be imported. If the exam exists and there is no `domain`, a
 * question with no category is marked `topic_is_default`, and the exam gains no domain for it,
 * since only the import can tell whether it is stored and has one. */
const char *placement_prepare(Arena *arena, Bank *bank, const Exams *known, const char *exam,
                              const char *domain, Diagnostics *diagnostics);

/* For a question so marked that is new to its exam, and whose last topic is the default one. If the
 * exam lacks that domain, the question goes under General, which the exam gains if need be. Returns
 * the error if it cannot, and otherwise NULL. */
Diagnostic *placement_settle(Arena *arena, Bank *bank, const Exams *known, Question *question,
                             Diagnostics *diagnostics);
