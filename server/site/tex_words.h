/* TeX as one line of plain text, for titles and lists, where nothing can be typeset.
 * static/src/rich-text/tex-words.ts does the same, and a test holds the two together. */
#pragma once

#include "core/base/arena.h"

const char *tex_in_words(Arena *arena, const char *tex);
