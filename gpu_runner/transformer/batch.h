/* Sequences of one length, with their labels and what each token may look at. The mask belongs to
 * the batch and not to the model, so the same weights can run under another one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/base/arena.h"
#include "gpu_runner/backends/layers.h"

/* Each array has sequences × length entries, a sequence after another. */
typedef struct {
    size_t sequences;
    size_t length;
    uint32_t *tokens;
    uint32_t *targets;
    float *weights;      /* of each label in the mean loss: 0 masks it. They start as 1 */
    uint32_t *positions; /* they start as 0, 1, 2... in each sequence */
    /* A token sees only the run of neighbours that have its number. They start as 0. Give each
     * packed document a number of its own, and padding another, to mask them from each other. */
    uint32_t *documents;
    bool bidirectional; /* false for the causal mask: a token sees itself and those before it */
    /* A mistake to study: masked scores are set to 0, not to minus infinity, and keep a share. */
    bool zeroes_masked_scores;
} TokenBatch;

TokenBatch token_batch_create(Arena *arena, size_t sequences, size_t length);

/* Counts positions from 0 in each document. */
void token_batch_restart_positions(TokenBatch *batch);

/* The mask: the rows of the batch that each token sees. */
void token_batch_ranges(const TokenBatch *batch, KeyRange *ranges);
