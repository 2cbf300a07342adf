/* The text of recently read questions, in a fixed amount of memory. Any thread may use it.
 *
 * It never says what is current. A reader gets the question's `stamp` from the database each time,
 * and is given only text that was stored with the same one. */
#pragma once

#include <stdint.h>

#include "core/base/arena.h"

enum {
    PROMPT_CACHE_BYTES = 16 << 20,
};

typedef struct {
    int64_t question;
    int64_t version;
    int64_t revision; /* of the question's row, which has what else is shown with the version */
} PromptStamp;

/* A copy in the arena, or NULL. */
const char *prompt_cache_find(Arena *arena, PromptStamp stamp);

/* The oldest text makes room for it. */
void prompt_cache_store(PromptStamp stamp, const char *text, size_t length);
