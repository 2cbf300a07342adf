#include "server/bank/prompt_cache.h"

#include <pthread.h>
#include <stdbool.h>
#include <string.h>

enum {
    SLOTS = 1 << 14,
    LONGEST_TEXT = PROMPT_CACHE_BYTES / 256,
};

typedef struct {
    PromptStamp stamp;
    uint64_t start; /* the value of `written` when it was stored */
    size_t length;
} Slot;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Slot slots[SLOTS];
static uint64_t written;

/* Texts go one after another, and start over at the end. The last may run past it. */
static char ring[PROMPT_CACHE_BYTES + LONGEST_TEXT];

static Slot *slot_of(PromptStamp stamp) {
    return &slots[(uint64_t)stamp.question % SLOTS];
}

static bool holds(const Slot *slot, PromptStamp stamp) {
    return memcmp(&slot->stamp, &stamp, sizeof stamp) == 0 && slot->length > 0 &&
           written - slot->start <= PROMPT_CACHE_BYTES;
}

const char *prompt_cache_find(Arena *arena, PromptStamp stamp) {
    const Slot *slot = slot_of(stamp);
    pthread_mutex_lock(&lock);
    const char *text =
        holds(slot, stamp)
            ? arena_copy_bytes(arena, &ring[slot->start % PROMPT_CACHE_BYTES], slot->length)
            : NULL;
    pthread_mutex_unlock(&lock);
    return text;
}

void prompt_cache_store(PromptStamp stamp, const char *text, size_t length) {
    Slot *slot = slot_of(stamp);
    pthread_mutex_lock(&lock);
    if (length <= LONGEST_TEXT && !holds(slot, stamp)) {
        *slot = (Slot){stamp, written, length};
        memcpy(&ring[written % PROMPT_CACHE_BYTES], text, length);
        written += length;
    }
    pthread_mutex_unlock(&lock);
}
