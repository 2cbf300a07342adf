#include "gpu_runner/generation/pages.h"

PagePool page_pool_create(Arena *arena, size_t count, size_t page_tokens) {
    return (PagePool){
        .pages = ARENA_ARRAY(arena, Page, count), .count = count, .page_tokens = page_tokens};
}

size_t pages_needed(size_t tokens, size_t page_tokens) {
    return (tokens + page_tokens - 1) / page_tokens;
}

static void hold(PagePool *pool, PageTable *table, size_t page) {
    pool->held += pool->pages[page].holders++ == 0;
    table->pages[table->count++] = (uint32_t)page;
}

static size_t longest_free(const PagePool *pool) {
    size_t best = 0;
    uint64_t released_at = UINT64_MAX;
    for (size_t i = 0; i < pool->count; i++) {
        if (pool->pages[i].holders == 0 && pool->pages[i].released_at < released_at) {
            best = i;
            released_at = pool->pages[i].released_at;
        }
    }
    return best;
}

bool page_table_grow(PagePool *pool, PageTable *table, size_t tokens) {
    size_t wanted = pages_needed(tokens, pool->page_tokens);
    if (wanted > table->count + pool->count - pool->held) {
        return false;
    }
    while (table->count < wanted) {
        size_t page = longest_free(pool);
        pool->pages[page].prefix = 0;
        hold(pool, table, page);
    }
    return true;
}

/* Last page first, so that a prefix is overwritten from its end and its start stays of use. */
void page_table_release(PagePool *pool, PageTable *table) {
    while (table->count > 0) {
        Page *page = &pool->pages[table->pages[--table->count]];
        pool->held -= --page->holders == 0;
        page->released_at = ++pool->releases;
    }
}

/* FNV-1a's step, carried on from the page before. It never gives 0. */
static uint64_t extend_prefix(uint64_t prefix, const uint32_t *tokens, size_t count) {
    for (size_t i = 0; i < count; i++) {
        prefix = (prefix ^ (tokens[i] + 1ULL)) * 0x100000001b3ULL;
    }
    return prefix | 1ULL << 63;
}

void page_table_offer(PagePool *pool, const PageTable *table, const uint32_t *tokens,
                      size_t count) {
    uint64_t prefix = 0;
    for (size_t i = 0; i < count / pool->page_tokens; i++) {
        prefix = extend_prefix(prefix, tokens + i * pool->page_tokens, pool->page_tokens);
        pool->pages[table->pages[i]].prefix = prefix;
    }
}

size_t page_table_share(PagePool *pool, PageTable *table, const uint32_t *tokens, size_t count) {
    uint64_t prefix = 0;
    for (size_t i = 0; i < count / pool->page_tokens; i++) {
        prefix = extend_prefix(prefix, tokens + i * pool->page_tokens, pool->page_tokens);
        size_t page = 0;
        while (page < pool->count && pool->pages[page].prefix != prefix) {
            page++;
        }
        if (page == pool->count) {
            break;
        }
        hold(pool, table, page);
    }
    return table->count * pool->page_tokens;
}
