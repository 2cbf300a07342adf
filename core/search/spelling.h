/* British and American spellings of one word. */
#pragma once

#include "core/base/arena.h"

typedef enum {
    SPELLING_BRITISH,
    SPELLING_AMERICAN,
} Spelling;

/* Respells lower-case words that have one space between them, of which the last may be unfinished.
 * It goes by rule, so it also makes non-words such as "tensour", which a search never finds. */
const char *spelling_convert(Arena *arena, const char *words, Spelling to);
