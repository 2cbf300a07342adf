/* What lint has to say about questions that are on their way to the server. It is part of a
 * command's report, and so goes to standard output. */
#pragma once

#include "core/bank/bank.h"
#include "core/labs/lab.h"

/* Adds `lint` and `suggested_labs` to `report`. Without --json, also prints the first few of each
 * and counts the rest. */
void advice_give(Arena *arena, const Labs *labs, const Bank *bank, json_t *report);
