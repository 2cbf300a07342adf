/* Generation over a KV cache. Under the causal mask a token's keys and values never change, so they
 * are kept, and a step computes only its new tokens.
 *
 * The cache is a pool of pages, each with room for `page_tokens` tokens in every layer. The caller
 * decides which sequence has which pages: a contiguous cache is one large page a sequence, and a
 * shared prefix is the same pages at the start of two tables. */
#pragma once

#include "gpu_runner/transformer/parameters.h"

typedef struct {
    size_t pages;
    size_t page_tokens;
    size_t max_step_tokens; /* new tokens in one step, over all its chunks */
    size_t max_chunks;      /* in one step */
} KvCacheShape;

/* New tokens of one sequence: a whole prompt, a part of one, or the one token of a decoding step.
 * Recomputing is a chunk with `cached` at 0. A step writes all keys before it reads any, so a chunk
 * may build on pages that another fills in the same step. */
typedef struct {
    const uint32_t *tokens;
    size_t count;
    size_t cached;         /* earlier tokens that the pages hold: the first new one's position */
    const uint32_t *pages; /* position p is in pages[p / page_tokens] */
    size_t logit_rows;     /* logits are wanted after this many of the last tokens; may be 0 */
} Chunk;

/* Counted as the operations are issued. A multiply-add is two operations. Norms, softmax and
 * other work on single elements are left out. */
typedef struct {
    uint64_t matrix_flops;    /* products with weights */
    uint64_t attention_flops; /* scores, and sums of values */
} Work;

typedef struct KvCache KvCache;

KvCache *kv_cache_create(Transformer *model, KvCacheShape shape);

size_t kv_cache_bytes(const KvCache *cache); /* of the pool's tensors */

/* One forward pass over all the chunks. Fills `logits` with a row of `vocabulary` values for each
 * one wanted, in order, and gives the step's work. */
Work kv_cache_step(KvCache *cache, const Chunk *chunks, size_t count, float *logits);
