/* Hands out the pages of a KV cache. A full page is known by all the tokens up to its end, so a
 * later sequence that starts with the same tokens can share it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/base/arena.h"

typedef struct {
    size_t holders;
    uint64_t prefix;      /* a hash of the tokens up to its end; 0 if it is not on offer */
    uint64_t released_at; /* the free page that has waited longest is overwritten first */
} Page;

typedef struct {
    Page *pages;
    size_t count;
    size_t page_tokens;
    size_t held; /* pages that have a holder */
    uint64_t releases;
} PagePool;

/* One sequence's pages, in order. `pages` needs room for the longest that it can become. */
typedef struct {
    uint32_t *pages;
    size_t count;
} PageTable;

PagePool page_pool_create(Arena *arena, size_t count, size_t page_tokens);
size_t pages_needed(size_t tokens, size_t page_tokens);

/* Makes room for so many tokens in all. If the pool cannot, nothing changes. */
bool page_table_grow(PagePool *pool, PageTable *table, size_t tokens);
void page_table_release(PagePool *pool, PageTable *table);

/* Offers the pages that these tokens fill. An offer stands until the page is overwritten. */
void page_table_offer(PagePool *pool, const PageTable *table, const uint32_t *tokens, size_t count);

/* Starts an empty table with the offered pages that match. Gives how many tokens they hold. */
size_t page_table_share(PagePool *pool, PageTable *table, const uint32_t *tokens, size_t count);
