/* Products of integers from -2 to 2. Every format holds them and their short sums exactly, in any
 * order of addition, so a right answer has one set of bits on every device. */
#pragma once

#include "core/base/arena.h"
#include "gpu_runner/backends/device.h"

typedef enum {
    CHECK_PASSED,
    CHECK_NOT_SUPPORTED,
    CHECK_FAILED,
} CheckOutcome;

typedef struct {
    NumberFormat a;
    NumberFormat b;
    NumberFormat out;
    Accumulator accumulator;
    Sparsity sparsity;
    bool scaled; /* FP8 only */
} ProductKind;

typedef struct {
    ProductKind kind;
    size_t m;
    size_t n;
    size_t k; /* at most 64 */
    bool transpose_a;
    bool transpose_b;
    bool add_to_out;
} ExactProduct;

/* Each kind of product that a back end can have. */
extern const ProductKind product_kinds[];
extern const size_t product_kind_count;

/* "2:4 FP16 × FP16 into FP16" */
const char *product_kind_name(Arena *arena, const ProductKind *kind);

/* Compares the device's product with a plain loop's, and resets the device. Unless it passes,
 * `reason` says why. */
CheckOutcome exact_product_check(Device *device, const ExactProduct *exact, Error *reason);

/* One product of each kind that the device has; of the 2:4 kinds only if asked, since they need
 * another library. False if any is wrong, or the device fails. */
bool exact_self_check(Device *device, bool with_two_four, Error *error);
