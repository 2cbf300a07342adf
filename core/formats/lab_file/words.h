/* The names and texts of a description: their limits, and how they are tidied. */
#pragma once

#include "core/formats/draft.h"

enum {
    MAX_ITEMS = 256, /* in any one list */
    MAX_NAME_BYTES = 60,
    MAX_TITLE_BYTES = 120,
    MAX_PROSE_BYTES = 2000,
};

#define REFUSE(draft, line, ...)                                                                   \
    diagnostics_error((draft)->diagnostics, draft_at(draft, line), __VA_ARGS__)
#define REFUSE_TEXT(draft, text, ...) REFUSE(draft, draft_locate(draft, text).line, __VA_ARGS__)

#define LOWER_CASE_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789"

bool words_is_name(const char *text, const char *alphabet);

void words_check_part_name(Draft *draft, const char *what, const char *name, Strings *taken);

/* The text without the space around it, or `fallback` if there is none. */
const char *words_tidy(Draft *draft, const char *key, const char *text, size_t max_bytes,
                       const char *fallback);

/* With no title, final_loss is called "Final loss". */
const char *words_title(Draft *draft, const char *title, const char *name);

/* A list of distinct words, ended with NULL. */
const char **words_list(Draft *draft, const char *key, Strings words);
