#include "gpu_runner/transformer/rows.h"

/* The device keeps the original, and so still knows how much to release. */
static Tensor *view_of(TokenRows *rows, const Tensor *whole) {
    Tensor *view = ARENA_NEW(rows->model->arena, Tensor);
    *view = *whole;
    *LIST_PUSH(rows->model->arena, rows->views) = view;
    return view;
}

Tensor *token_rows_tensor(TokenRows *rows, size_t columns) {
    return view_of(rows, device_tensor(rows->model->device, NUMBER_FP32, rows->most, columns));
}

Tokens *token_rows_ids(TokenRows *rows, size_t vocabulary) {
    Tokens *ids = device_tokens(rows->model->device, vocabulary, rows->most, 1);
    ids->storage = view_of(rows, ids->storage);
    return ids;
}

void token_rows_resize(TokenRows *rows, size_t count) {
    LIST_EACH (view, rows->views) {
        (*view)->rows = count;
    }
}
