/* Finds what makes a valid question a bad one. All its findings are warnings. */
#pragma once

#include "core/bank/diagnostics.h"
#include "core/labs/lab.h"

void lint_question(Arena *arena, const Question *question, Diagnostics *diagnostics);

/* Each question, and then what shows only across them: near-duplicates, and cues to the key.
 * Retired questions are left alone. */
void lint_bank(Arena *arena, const Bank *bank, Diagnostics *diagnostics);

/* A lab that could test a question that has none, judging by its words; or NULL. */
const Lab *lint_suggest_lab(Arena *arena, const Labs *labs, const Question *question);
