/* Operations that move whole rows, or sum them. */
#pragma once

#include "gpu_runner/backends/operations/operation.h"

typedef struct {
    Tensor table;
    Tensor tokens;
    Tensor out;
} EmbedCall;

static const Operation embed_operation = {"an embedding",
                                          "r1",
                                          BY_ONE,
                                          {OPERAND(EmbedCall, table, "vc", READS | RAW),
                                           OPERAND(EmbedCall, tokens, "r1", READS | RAW),
                                           OPERAND(EmbedCall, out, "rc", WRITES | RAW)}};

/* As bytes: a look-up rounds nothing. */
PORTABLE void copy_row(const Tensor *from, size_t from_row, const Tensor *to, size_t to_row) {
    memcpy(tensor_row(to, to_row), tensor_row(from, from_row),
           to->columns * number_bytes(to->format));
}

PORTABLE void embed_body(const EmbedCall *call, Place at) {
    copy_row(&call->table, id_at(&call->tokens, at.row), &call->out, at.row);
}

/* Going by column needs no atomics, so the sums have one order on every device. */
typedef struct {
    Tensor gradients;
    Tensor tokens;
    Tensor table;
} EmbedBackwardCall;

static const Operation embed_backward_operation = {
    "an embedding's gradient",
    "1c",
    BY_LANES,
    {OPERAND(EmbedBackwardCall, gradients, "rc", READS),
     OPERAND(EmbedBackwardCall, tokens, "r1", READS | RAW),
     OPERAND(EmbedBackwardCall, table, "vc", WRITES)}};

PORTABLE void embed_backward_body(const EmbedBackwardCall *call, Place at) {
    for (size_t token = 0; token < call->table.rows; token++) {
        set_lanes(&call->table, token, at.column, lanes_of(0));
    }
    for (size_t row = 0; row < call->gradients.rows; row++) {
        uint32_t token = id_at(&call->tokens, row);
        set_lanes(&call->table, token, at.column,
                  lanes_at(&call->table, token, at.column) +
                      lanes_at(&call->gradients, row, at.column));
    }
}

typedef struct {
    Tensor from;
    Tensor rows;
    Tensor cache;
} StoreRowsCall;

static const Operation store_rows_operation = {
    "storing rows",
    "r1",
    BY_ONE,
    {OPERAND(StoreRowsCall, from, "rc", READS | RAW),
     OPERAND(StoreRowsCall, rows, "r1", READS | RAW),
     OPERAND(StoreRowsCall, cache, "vc", CHANGES | RAW)}};

PORTABLE void store_rows_body(const StoreRowsCall *call, Place at) {
    copy_row(&call->from, at.row, &call->cache, id_at(&call->rows, at.row));
}

typedef struct {
    Tensor from;
    Tensor sum;
} SumRowsCall;

static const Operation sum_rows_operation = {
    "a sum of rows",
    "1c",
    BY_LANES,
    {OPERAND(SumRowsCall, from, "rc", READS), OPERAND(SumRowsCall, sum, "1c", WRITES)}};

PORTABLE void sum_rows_body(const SumRowsCall *call, Place at) {
    Lanes sum = lanes_of(0);
    for (size_t row = 0; row < call->from.rows; row++) {
        sum += lanes_at(&call->from, row, at.column);
    }
    set_lanes(&call->sum, 0, at.column, sum);
}

typedef struct {
    Tensor from;
    Tensor sums;
} SumSquaresCall;

static const Operation sum_squares_operation = {
    "a sum of squares",
    "r1",
    BY_ONE,
    {OPERAND(SumSquaresCall, from, "rc", READS), OPERAND(SumSquaresCall, sums, "r1", WRITES)}};

PORTABLE void sum_squares_body(const SumSquaresCall *call, Place at) {
    Lanes sum = lanes_of(0);
    EACH_LANES (column, call->from.columns) {
        Lanes values = lanes_at(&call->from, at.row, column);
        sum += values * values;
    }
    set_value(&call->sums, at.row, lanes_total(sum));
}

#define ROW_OPERATIONS(X)                                                                          \
    X(EMBED, EmbedCall, embed)                                                                     \
    X(EMBED_BACKWARD, EmbedBackwardCall, embed_backward)                                           \
    X(STORE_ROWS, StoreRowsCall, store_rows)                                                       \
    X(SUM_ROWS, SumRowsCall, sum_rows)                                                             \
    X(SUM_SQUARES, SumSquaresCall, sum_squares)
