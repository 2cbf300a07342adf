#include "core/base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
/* A block per allocation lets AddressSanitizer see overruns between neighbours. */
#define BLOCK_SIZE 0
#else
#define BLOCK_SIZE 4000
#endif

/* Most arenas hold little, and a server has two for each request. Any small allocation fits. */
#define FIRST_BLOCK_SIZE (BLOCK_SIZE / 4 + alignof(max_align_t))

typedef struct Block {
    struct Block *next;
    max_align_t bytes[];
} Block;

typedef struct Deferred {
    struct Deferred *next;
    void (*release)(void *);
    void *object;
} Deferred;

struct Arena {
    Block *blocks;
    Deferred *deferred;
    char *unused;
    size_t unused_size;
};

void *memory_require(void *pointer) {
    if (pointer == NULL) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return pointer;
}

Arena *arena_create(void) {
    return memory_require(calloc(1, sizeof(Arena)));
}

void arena_destroy(Arena *arena) {
    if (arena == NULL) {
        return;
    }
    for (Deferred *call = arena->deferred; call != NULL; call = call->next) {
        call->release(call->object);
    }
    while (arena->blocks != NULL) {
        Block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    free(arena);
}

static void *add_block(Arena *arena, size_t size) {
    Block *block = memory_require(calloc(1, sizeof(Block) + size));
    block->next = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t wanted;
    if (__builtin_mul_overflow(count, size, &wanted) || wanted > PTRDIFF_MAX) {
        return memory_require(NULL);
    }
    if (wanted + 1 > BLOCK_SIZE / 4) {
        return add_block(arena, wanted);
    }
    size_t padded = (wanted / alignof(max_align_t) + 1) * alignof(max_align_t);
    if (padded > arena->unused_size) {
        arena->unused_size = arena->unused == NULL ? FIRST_BLOCK_SIZE : BLOCK_SIZE;
        arena->unused = add_block(arena, arena->unused_size);
    }
    void *memory = arena->unused;
    arena->unused += padded;
    arena->unused_size -= padded;
    return memory;
}

char *arena_copy(Arena *arena, const char *text) {
    return arena_copy_bytes(arena, text, strlen(text));
}

char *arena_copy_bytes(Arena *arena, const char *bytes, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    if (length > 0) {
        memcpy(copy, bytes, length);
    }
    return copy;
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    char *text = NULL;
    if (vasprintf(&text, format, arguments) < 0) {
        return memory_require(NULL);
    }
    char *copy = arena_copy(arena, text);
    free(text);
    return copy;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_defer(Arena *arena, void (*release)(void *), void *object) {
    Deferred *call = ARENA_NEW(arena, Deferred);
    *call = (Deferred){.next = arena->deferred, .release = release, .object = object};
    arena->deferred = call;
}
