/* Private to the conformance suite: how its checks are written. */
#pragma once

#include "gpu_runner/conformance/conformance.h"
#include "gpu_runner/numerics/generator.h"

/* Like the device's, a check's first failure sticks, so a check is straight-line code. */
typedef struct {
    Arena *arena;
    Device *device;
    Generator generator;
    const char *variant; /* what is being tried, for the message; may be NULL */
    CheckOutcome outcome;
    Error reason;
} Check;

typedef struct {
    const char *name;
    void (*run)(Check *check);
} ProductCheck;

typedef struct {
    const char *name;
    void (*run)(Check *check, NumberFormat format); /* called for each format */
} ElementCheck;

/* Each ends with a zeroed row. */
extern const ElementCheck element_checks[];
extern const ProductCheck product_checks[];

/* products.c: one kind of product in every layout, and in shapes both round and odd. */
void check_product_kind(Check *check, const ProductKind *kind);

/* A tensor, and what it holds as far as the host knows. */
typedef struct {
    Tensor *tensor;
    float *values;
    size_t count;
} Sample;

Sample check_sample(Check *check, NumberFormat format, size_t rows, size_t columns,
                    const float *values);
/* Normal values of deviation `spread`, rounded to the format. */
Sample check_random(Check *check, NumberFormat format, size_t rows, size_t columns, double spread);
float *check_download(Check *check, const Tensor *tensor);

void check_that(Check *check, bool holds, const char *format, ...) PRINTF_LIKE(3, 4);

/* The tensor must hold `values`, rounded to its format. NaN matches only NaN. A tolerance above 0
 * allows for that much error before the rounding. */
void check_holds(Check *check, Sample sample, double tolerance);

/* False if the device lacks the product, and the check is then not supported. */
bool check_supports(Check *check, const Product *product, Sparsity sparsity);
