/* Which of an edited question's options were there before.
 *
 * An option is its words. It is an earlier one only if it has that one's text, or names that text
 * in `reworded_from`. An equal id or place is no more than a reason to ask the author. */
#pragma once

#include "core/bank/bank.h"

typedef struct {
    const Option *old; /* NULL if it takes no option's place */
    bool is_same;      /* otherwise it is new, and `old` is what it seems to replace */
} OptionPair;

/* One for each option of `edited`. No option of `previous` is in two. */
OptionPair *option_pairs_find(Arena *arena, const Question *edited, const Question *previous);
