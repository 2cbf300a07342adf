/* How an operation is described. The checks of its operands, the cpu back end's loop, the cuda back
 * end's kernel and the operands of its conformance case all come from three things:
 *
 *   NameCall        a struct of its tensors and numbers
 *   name_operation  its operands' shapes, and the places that it runs over
 *   name_body       its arithmetic at one place, which both the C compiler and nvcc compile
 *
 * A body must not touch what the body at another place writes. So places may run in any order, or
 * at once, with no atomics, and the result is always the same. */
#pragma once

#include <stddef.h>

#include "gpu_runner/backends/operations/lanes.h"
#include "gpu_runner/backends/tensor.h"

/* An operand is FP32 unless it has one of the last two traits. */
enum {
    READS = 1,
    WRITES = 2,
    CHANGES = READS | WRITES,
    OPTIONAL = 4,   /* may be a zeroed Tensor */
    ANY_FORMAT = 8, /* up to four, each with a row for each row of places */
    RAW = 16,       /* the body takes its bytes as they are: token ids, or rows that it copies */
};

/* A shape is two characters, for rows and columns. A digit is that size, and a lower-case letter is
 * any size, but the same one wherever that letter stands in the operation. */
typedef struct {
    const char *name;
    size_t offset;
    char shape[3];
    int traits;
} Operand;

#define OPERAND(Call, field, shape, traits)                                                        \
    { #field, offsetof(Call, field), shape, traits }

typedef enum {
    BY_ONE,
    BY_LANES,    /* a place is KERNEL_LANES columns wide */
    BY_POSITION, /* as BY_ONE, for a body whose result depends on the place's number */
} Stride;

enum {
    MOST_OPERANDS = 8,
};

typedef struct {
    const char *name;
    char places[3]; /* a shape: "rc" for each element of such a tensor, "r1" for each row */
    Stride stride;
    Operand operands[MOST_OPERANDS];
} Operation;

typedef struct {
    size_t row;
    size_t column;
    size_t index; /* row * columns + column */
} Place;

#define EACH_OPERAND(operand, operation)                                                           \
    for (const Operand *(operand) = (operation)->operands;                                         \
         (operand) < (operation)->operands + MOST_OPERANDS && (operand)->name != NULL;             \
         (operand)++)

PORTABLE Tensor *operand_of(const void *call, const Operand *operand) {
    return (Tensor *)((const char *)call + operand->offset);
}

PORTABLE size_t stride_columns(Stride stride) {
    return stride == BY_LANES ? KERNEL_LANES : 1;
}

/* What bodies read and write with. */

PORTABLE bool is_given(const Tensor *tensor) {
    return tensor->rows > 0;
}

PORTABLE float *floats_of(const Tensor *tensor, size_t row) {
    return (float *)tensor->memory + row * tensor->columns;
}

PORTABLE uint32_t id_at(const Tensor *ids, size_t index) {
    return ((const uint32_t *)ids->memory)[index];
}

/* The cpu back end widens ANY_FORMAT operands beforehand, and says so, which lets loops vectorise.
 */
PORTABLE NumberFormat stored_format(const Tensor *tensor) {
#ifdef OPERANDS_ARE_WIDENED
    (void)tensor;
    return NUMBER_FP32;
#else
    return tensor->format;
#endif
}

PORTABLE float value_at(const Tensor *tensor, size_t index) {
    return number_load(stored_format(tensor), tensor->memory, index);
}

PORTABLE void set_value(const Tensor *tensor, size_t index, float value) {
    number_store(stored_format(tensor), tensor->memory, index, value, OVERFLOW_ESCAPES);
}

/* How many columns there are from `column` on. */
PORTABLE ptrdiff_t columns_left(const Tensor *tensor, size_t column) {
    return (ptrdiff_t)(tensor->columns - column);
}

/* FP32 only. Lanes beyond the row's end read as zero, and are not written. */
PORTABLE Lanes lanes_at(const Tensor *tensor, size_t row, size_t column) {
    return lanes_load(floats_of(tensor, row) + column, columns_left(tensor, column));
}

PORTABLE void set_lanes(const Tensor *tensor, size_t row, size_t column, Lanes lanes) {
    lanes_store(floats_of(tensor, row) + column, columns_left(tensor, column), lanes);
}

#define EACH_LANES(column, count)                                                                  \
    for (size_t column = 0; (column) < (count); (column) += KERNEL_LANES)
