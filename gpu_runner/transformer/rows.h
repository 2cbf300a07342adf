/* Tensors that have a row for each token. They are allocated once, for the most tokens, and shrink
 * together to the tokens of each run, so that a short run neither allocates nor wastes work. */
#pragma once

#include "core/base/list.h"
#include "gpu_runner/transformer/parameters.h"

typedef struct {
    const Transformer *model;
    size_t most;
    LIST(Tensor *) views;
} TokenRows;

Tensor *token_rows_tensor(TokenRows *rows, size_t columns);
Tokens *token_rows_ids(TokenRows *rows, size_t vocabulary);
void token_rows_resize(TokenRows *rows, size_t count); /* from 1 to `most` */
