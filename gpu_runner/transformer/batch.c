#include "gpu_runner/transformer/batch.h"

TokenBatch token_batch_create(Arena *arena, size_t sequences, size_t length) {
    size_t rows = sequences * length;
    TokenBatch batch = {.sequences = sequences,
                        .length = length,
                        .tokens = ARENA_ARRAY(arena, uint32_t, rows),
                        .targets = ARENA_ARRAY(arena, uint32_t, rows),
                        .weights = ARENA_ARRAY(arena, float, rows),
                        .positions = ARENA_ARRAY(arena, uint32_t, rows),
                        .documents = ARENA_ARRAY(arena, uint32_t, rows)};
    for (size_t row = 0; row < rows; row++) {
        batch.weights[row] = 1;
    }
    token_batch_restart_positions(&batch);
    return batch;
}

static bool starts_document(const TokenBatch *batch, size_t row) {
    return row % batch->length == 0 || batch->documents[row] != batch->documents[row - 1];
}

void token_batch_restart_positions(TokenBatch *batch) {
    for (size_t row = 0; row < batch->sequences * batch->length; row++) {
        batch->positions[row] = starts_document(batch, row) ? 0 : batch->positions[row - 1] + 1;
    }
}

/* For a row whose document is the rows from `first` up to `end`. */
static KeyRange range_of(const TokenBatch *batch, size_t row, size_t first, size_t end) {
    size_t reach = batch->window > 0 ? batch->window : batch->length;
    size_t ahead = batch->bidirectional ? reach : 1;
    KeyRange range = {.first = (uint32_t)(row - first < reach ? first : row + 1 - reach),
                      .end = (uint32_t)(end - row < ahead ? end : row + ahead)};
    if (batch->zeroes_masked_scores) {
        size_t sequence_start = row - row % batch->length;
        range.zeroed_before = (uint32_t)(range.first - sequence_start);
        range.zeroed_after = (uint32_t)(sequence_start + batch->length - range.end);
    }
    return range;
}

void token_batch_ranges(const TokenBatch *batch, KeyRange *ranges) {
    size_t rows = batch->sequences * batch->length;
    for (size_t first = 0, end = 1; first < rows; first = end++) {
        while (end < rows && !starts_document(batch, end)) {
            end++;
        }
        for (size_t row = first; row < end; row++) {
            ranges[row] = range_of(batch, row, first, end);
        }
    }
}
