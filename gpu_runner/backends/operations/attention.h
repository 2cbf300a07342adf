/* Attention. A place is one head of one query, or of one key, so the tensors that are written have
 * been reshaped to a row for each head. */
#pragma once

#include "gpu_runner/backends/key_range.h"
#include "gpu_runner/backends/operations/operation.h"

/* A query's keys, counted from the first that has a share. Those from `open` up to `close` have
 * real scores, and the others a score of zero. */
typedef struct {
    size_t first;
    ptrdiff_t count;
    ptrdiff_t open;
    ptrdiff_t close;
} KeySpan;

PORTABLE KeySpan span_of(const Tensor *ranges, size_t query) {
    KeyRange range = ((const KeyRange *)ranges->memory)[query];
    ptrdiff_t close = (ptrdiff_t)range.zeroed_before + (range.end - range.first);
    KeySpan span = {range.first - range.zeroed_before, close + range.zeroed_after,
                    range.zeroed_before, close};
    return span;
}

/* Zeroes the lanes, from key `key` on, whose scores are not real. */
PORTABLE Lanes span_keep_real(KeySpan span, ptrdiff_t key, Lanes lanes) {
    return lanes_join(lanes_of(0), span.open - key,
                      lanes_join(lanes, span.close - key, lanes_of(0)));
}

typedef struct {
    uint32_t count; /* of query heads */
    uint32_t group; /* so many neighbours share a key head */
} Heads;

/* The keys, or the values, that one head of one query sees. */
typedef struct {
    const float *memory;
    size_t stride;
    const uint32_t *rows; /* NULL if they follow one another */
    ptrdiff_t count;
    ptrdiff_t size;
} SeenRows;

PORTABLE SeenRows seen_rows(const Tensor *all, const uint32_t *rows, KeySpan span, size_t key_head,
                            ptrdiff_t size) {
    SeenRows seen = {floats_of(all, rows != NULL ? 0 : span.first) + key_head * (size_t)size,
                     all->columns, rows != NULL ? rows + span.first : NULL, span.count, size};
    return seen;
}

PORTABLE const float *seen_row(SeenRows seen, ptrdiff_t key) {
    return seen.memory + (seen.rows != NULL ? seen.rows[key] : (size_t)key) * seen.stride;
}

/* The vector's products with the rows from `key` on. Lanes beyond the last row repeat it. */
PORTABLE Lanes seen_products(SeenRows seen, ptrdiff_t key, const float *vector) {
    Lanes sums[KERNEL_LANES];
    UNROLLED EACH_LANE (lane) {
        const float *row = seen_row(seen, key + lane < seen.count ? key + lane : seen.count - 1);
        sums[lane] = lanes_load(vector, seen.size) * lanes_load(row, seen.size);
        for (ptrdiff_t i = KERNEL_LANES; i < seen.size; i += KERNEL_LANES) {
            sums[lane] +=
                lanes_load(vector + i, seen.size - i) * lanes_load(row + i, seen.size - i);
        }
    }
    return lanes_totals(sums);
}

/* A sum of pieces of rows, two Lanes wide, since one addition must wait for the one before it. */
typedef struct {
    Lanes low;
    Lanes high;
} Piece;

enum {
    PIECE_WIDTH = 2 * KERNEL_LANES,
};

PORTABLE void piece_add(Piece *sum, const float *from, ptrdiff_t left, float weight) {
    sum->low += lanes_load(from, left) * weight;
    if (left > KERNEL_LANES) {
        sum->high += lanes_load(from + KERNEL_LANES, left - KERNEL_LANES) * weight;
    }
}

PORTABLE void piece_store(float *to, ptrdiff_t left, Piece piece) {
    lanes_store(to, left, piece.low);
    if (left > KERNEL_LANES) {
        lanes_store(to + KERNEL_LANES, left - KERNEL_LANES, piece.high);
    }
}

/* out = the sum of the rows, each times its weight */
PORTABLE void seen_mix(SeenRows seen, const float *weights, float *out) {
    for (ptrdiff_t i = 0; i < seen.size; i += PIECE_WIDTH) {
        Piece sum = {lanes_of(0), lanes_of(0)};
        for (ptrdiff_t key = 0; key < seen.count; key++) {
            piece_add(&sum, seen_row(seen, key) + i, seen.size - i, weights[key]);
        }
        piece_store(out + i, seen.size - i, sum);
    }
}

/* The loops over a head unroll where its size is a constant, so the labs' sizes get a copy each.
 * Elsewhere the copies would do little but slow the build. */
#ifdef LANES_IN_AVX2
#define WITH_HEAD_SIZE(size, function, call, at)                                                   \
    ((size) == 8    ? function(call, at, 8)                                                        \
     : (size) == 16 ? function(call, at, 16)                                                       \
                    : function(call, at, (ptrdiff_t)(size)))
#else
#define WITH_HEAD_SIZE(size, function, call, at) function(call, at, (ptrdiff_t)(size))
#endif

typedef struct {
    Tensor queries;
    Tensor keys;
    Tensor values;
    Tensor ranges;
    Tensor key_rows;
    Tensor probabilities;
    Tensor out;
    Heads heads;
    float scale;
} AttendCall;

static const Operation attend_operation = {
    "attention",
    "p1",
    BY_ONE,
    {OPERAND(AttendCall, queries, "ph", READS), OPERAND(AttendCall, keys, "kc", READS),
     OPERAND(AttendCall, values, "kc", READS), OPERAND(AttendCall, ranges, "r4", READS | RAW),
     OPERAND(AttendCall, key_rows, "t1", READS | RAW | OPTIONAL),
     OPERAND(AttendCall, probabilities, "pn", WRITES), OPERAND(AttendCall, out, "ph", WRITES)}};

PORTABLE void attend_head(const AttendCall *call, Place at, ptrdiff_t size) {
    KeySpan span = span_of(&call->ranges, (uint32_t)at.row / call->heads.count);
    size_t key_head = (uint32_t)at.row % call->heads.count / call->heads.group;
    const uint32_t *rows = (const uint32_t *)call->key_rows.memory;
    SeenRows keys = seen_rows(&call->keys, rows, span, key_head, size);
    float *shares = floats_of(&call->probabilities, at.row);
    ptrdiff_t room = (ptrdiff_t)call->probabilities.columns;

    Lanes largest = lanes_of(-INFINITY);
    for (ptrdiff_t key = 0; key < span.count; key += KERNEL_LANES) {
        Lanes scores = seen_products(keys, key, floats_of(&call->queries, at.row)) * call->scale;
        scores =
            lanes_join(span_keep_real(span, key, scores), span.count - key, lanes_of(-INFINITY));
        largest = lanes_larger(scores, largest);
        lanes_store(shares + key, room - key, scores);
    }
    float top = lanes_largest(largest);
    Lanes total = lanes_of(0);
    for (ptrdiff_t key = 0; key < span.count; key += KERNEL_LANES) {
        Lanes weights = lanes_join(lanes_exp(lanes_load(shares + key, room - key) - top),
                                   span.count - key, lanes_of(0));
        total += weights;
        lanes_store(shares + key, room - key, weights);
    }
    float inverse = 1 / lanes_total(total);
    for (ptrdiff_t key = 0; key < room; key += KERNEL_LANES) {
        Lanes weights = key < span.count ? lanes_load(shares + key, room - key) : lanes_of(0);
        lanes_store(shares + key, room - key,
                    lanes_join(weights * inverse, span.count - key, lanes_of(0)));
    }
    seen_mix(seen_rows(&call->values, rows, span, key_head, size), shares,
             floats_of(&call->out, at.row));
}

PORTABLE void attend_body(const AttendCall *call, Place at) {
    WITH_HEAD_SIZE(call->queries.columns, attend_head, call, at);
}

typedef struct {
    Tensor keys;
    Tensor values;
    Tensor ranges;
    Tensor probabilities;
    Tensor out_gradients;
    Tensor score_gradients;
    Tensor query_gradients;
    Heads heads;
    float scale;
} QueriesBackwardCall;

static const Operation queries_backward_operation = {
    "the queries' gradient",
    "p1",
    BY_ONE,
    {OPERAND(QueriesBackwardCall, keys, "kc", READS),
     OPERAND(QueriesBackwardCall, values, "kc", READS),
     OPERAND(QueriesBackwardCall, ranges, "r4", READS | RAW),
     OPERAND(QueriesBackwardCall, probabilities, "pn", READS),
     OPERAND(QueriesBackwardCall, out_gradients, "ph", READS),
     OPERAND(QueriesBackwardCall, score_gradients, "pn", WRITES),
     OPERAND(QueriesBackwardCall, query_gradients, "ph", WRITES)}};

PORTABLE void query_head_backward(const QueriesBackwardCall *call, Place at, ptrdiff_t size) {
    KeySpan span = span_of(&call->ranges, (uint32_t)at.row / call->heads.count);
    size_t key_head = (uint32_t)at.row % call->heads.count / call->heads.group;
    SeenRows values = seen_rows(&call->values, NULL, span, key_head, size);
    const float *shares = floats_of(&call->probabilities, at.row);
    float *gradients = floats_of(&call->score_gradients, at.row);
    ptrdiff_t room = (ptrdiff_t)call->probabilities.columns;

    Lanes expected = lanes_of(0);
    for (ptrdiff_t key = 0; key < span.count; key += KERNEL_LANES) {
        Lanes of_shares = seen_products(values, key, floats_of(&call->out_gradients, at.row));
        expected += of_shares * lanes_load(shares + key, room - key);
        lanes_store(gradients + key, room - key, of_shares);
    }
    float mean = lanes_total(expected);
    for (ptrdiff_t key = 0; key < span.count; key += KERNEL_LANES) {
        Lanes of_scores = (lanes_load(gradients + key, room - key) - mean) *
                          lanes_load(shares + key, room - key) * call->scale;
        lanes_store(gradients + key, room - key, span_keep_real(span, key, of_scores));
    }
    seen_mix(seen_rows(&call->keys, NULL, span, key_head, size), gradients,
             floats_of(&call->query_gradients, at.row));
}

PORTABLE void queries_backward_body(const QueriesBackwardCall *call, Place at) {
    WITH_HEAD_SIZE(call->query_gradients.columns, query_head_backward, call, at);
}

/* Each key gathers from the queries that saw it, where they would need atomics to scatter to it. */
typedef struct {
    Tensor queries;
    Tensor ranges;
    Tensor readers;
    Tensor probabilities;
    Tensor score_gradients;
    Tensor out_gradients;
    Tensor key_gradients;
    Tensor value_gradients;
    Heads heads;
} KeysBackwardCall;

static const Operation keys_backward_operation = {
    "the keys' and values' gradients",
    "q1",
    BY_ONE,
    {OPERAND(KeysBackwardCall, queries, "ph", READS),
     OPERAND(KeysBackwardCall, ranges, "r4", READS | RAW),
     OPERAND(KeysBackwardCall, readers, "k2", READS | RAW),
     OPERAND(KeysBackwardCall, probabilities, "pn", READS),
     OPERAND(KeysBackwardCall, score_gradients, "pn", READS),
     OPERAND(KeysBackwardCall, out_gradients, "ph", READS),
     OPERAND(KeysBackwardCall, key_gradients, "qh", WRITES),
     OPERAND(KeysBackwardCall, value_gradients, "qh", WRITES)}};

PORTABLE void key_head_backward(const KeysBackwardCall *call, Place at, ptrdiff_t size) {
    uint32_t key_heads = call->heads.count / call->heads.group;
    size_t key = (uint32_t)at.row / key_heads;
    size_t first_head = (size_t)((uint32_t)at.row % key_heads) * call->heads.group;
    KeyReaders readers = ((const KeyReaders *)call->readers.memory)[key];
    for (ptrdiff_t i = 0; i < size; i += PIECE_WIDTH) {
        Piece of_key = {lanes_of(0), lanes_of(0)};
        Piece of_value = of_key;
        for (size_t head = first_head; head < first_head + call->heads.group; head++) {
            for (size_t query = readers.first; query < readers.end; query++) {
                KeySpan span = span_of(&call->ranges, query);
                size_t column =
                    key - span.first; /* which wraps round if the key is before the span */
                if (column < (size_t)span.count) {
                    size_t row = query * call->heads.count + head;
                    size_t share = row * call->probabilities.columns + column;
                    piece_add(&of_key, floats_of(&call->queries, row) + i, size - i,
                              floats_of(&call->score_gradients, 0)[share]);
                    piece_add(&of_value, floats_of(&call->out_gradients, row) + i, size - i,
                              floats_of(&call->probabilities, 0)[share]);
                }
            }
        }
        piece_store(floats_of(&call->key_gradients, at.row) + i, size - i, of_key);
        piece_store(floats_of(&call->value_gradients, at.row) + i, size - i, of_value);
    }
}

PORTABLE void keys_backward_body(const KeysBackwardCall *call, Place at) {
    WITH_HEAD_SIZE(call->queries.columns, key_head_backward, call, at);
}

#define ATTENTION_OPERATIONS(X)                                                                    \
    X(ATTEND, AttendCall, attend)                                                                  \
    X(QUERIES_BACKWARD, QueriesBackwardCall, queries_backward)                                     \
    X(KEYS_BACKWARD, KeysBackwardCall, keys_backward)
