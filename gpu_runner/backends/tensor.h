/* Data that lives on a device. Only the back end that allocated `memory` may read it. */
#pragma once

#include "gpu_runner/numerics/number.h"

/* A packed, row-major matrix. */
typedef struct {
    void *memory;
    NumberFormat format;
    size_t rows;
    size_t columns;
} Tensor;

/* Token ids. Each is checked against `vocabulary` when uploaded, so kernels can index by it. */
typedef struct {
    Tensor *storage; /* 32 bits an element, which hold a uint32_t */
    size_t vocabulary;
} Tokens;

PORTABLE size_t tensor_count(const Tensor *tensor) {
    return tensor->rows * tensor->columns;
}

PORTABLE size_t tensor_bytes(const Tensor *tensor) {
    return tensor_count(tensor) * number_bytes(tensor->format);
}

PORTABLE void *tensor_row(const Tensor *tensor, size_t row) {
    return (char *)tensor->memory + row * tensor->columns * number_bytes(tensor->format);
}

/* Some of a tensor's rows, sharing its memory. Any operation takes such a view, but none can
 * tell whether it stays within the tensor. */
PORTABLE Tensor tensor_rows(const Tensor *tensor, size_t first, size_t count) {
    Tensor view = *tensor;
    view.memory = tensor->memory != NULL ? tensor_row(tensor, first) : NULL;
    view.rows = count;
    return view;
}
