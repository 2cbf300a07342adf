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

/* The rows from `first` up to `end`. */
typedef struct {
    size_t first;
    size_t end;
} RowSpan;

static RowSpan sequence_rows(const TokenBatch *batch, size_t sequence) {
    return (RowSpan){sequence * batch->length, (sequence + 1) * batch->length};
}

static RowSpan document_from(const TokenBatch *batch, RowSpan sequence, size_t first) {
    RowSpan document = {first, first + 1};
    while (document.end < sequence.end &&
           batch->documents[document.end] == batch->documents[first]) {
        document.end++;
    }
    return document;
}

void token_batch_restart_positions(TokenBatch *batch) {
    for (size_t i = 0; i < batch->sequences; i++) {
        RowSpan sequence = sequence_rows(batch, i);
        for (size_t row = sequence.first; row < sequence.end; row++) {
            bool continues =
                row > sequence.first && batch->documents[row] == batch->documents[row - 1];
            batch->positions[row] = continues ? batch->positions[row - 1] + 1 : 0;
        }
    }
}

static KeyRange range_of(const TokenBatch *batch, RowSpan sequence, RowSpan document, size_t row) {
    size_t first = document.first;
    size_t end = batch->bidirectional ? document.end : row + 1;
    KeyRange range = {.first = (uint32_t)first, .end = (uint32_t)end};
    if (batch->zeroes_masked_scores) {
        range.zeroed_before = (uint32_t)(first - sequence.first);
        range.zeroed_after = (uint32_t)(sequence.end - end);
    }
    return range;
}

void token_batch_ranges(const TokenBatch *batch, KeyRange *ranges) {
    for (size_t i = 0; i < batch->sequences; i++) {
        RowSpan sequence = sequence_rows(batch, i);
        for (size_t row = sequence.first; row < sequence.end;) {
            for (RowSpan document = document_from(batch, sequence, row); row < document.end;
                 row++) {
                ranges[row] = range_of(batch, sequence, document, row);
            }
        }
    }
}
