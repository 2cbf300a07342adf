/* What the commands that edit questions say about past answers. */
#pragma once

#include <jansson.h>

#include "core/base/arena.h"

/* Prints a `RegradeReport`, whether of a dry run or not. */
void regrading_print(const json_t *report);

/* Prints a dry run's on standard error, ahead of the real regrade. A person at a terminal gets a
 * few seconds to stop it. This asks no question, since a script may have a terminal too. */
void regrading_announce(const json_t *report);

/* Prints the `replaced_options` of a change. */
void regrading_print_replaced(Arena *arena, const json_t *change);
