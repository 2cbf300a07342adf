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
} NamedCheck;

typedef struct {
    const char *name;
    void (*run)(Check *check, NumberFormat format); /* called for each format */
} ElementCheck;

/* Each ends with a zeroed row. */
extern const ElementCheck element_checks[];
extern const NamedCheck layer_checks[];
extern const NamedCheck product_checks[];

/* references.c. Returns the name of the operation that it checked. */
extern const size_t described_case_count;
const char *check_described_case(Check *check, size_t index);

/* attention.c */
void check_attention(Check *check);
void check_paged_attention(Check *check);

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
Tokens *check_random_tokens(Check *check, size_t vocabulary, size_t rows, size_t columns,
                            uint32_t *ids);
float *check_download(Check *check, const Tensor *tensor);

void check_that(Check *check, bool holds, const char *format, ...) PRINTF_LIKE(3, 4);

/* The tensor must hold `values`, rounded to its format. NaN matches only NaN. A tolerance above 0
 * allows for that much error before the rounding. */
void check_holds(Check *check, Sample sample, double tolerance);

/* False if the device lacks the product, and the check is then not supported. */
bool check_supports(Check *check, const Product *product, Sparsity sparsity);

/* slopes.c: what an operation should compute, in double precision, into a zeroed `out`. */
enum {
    FORMULA_INPUTS = 3,
};

typedef struct {
    void (*compute)(const void *setup, double *const *inputs, double *out);
    const void *setup;
    Sample inputs[FORMULA_INPUTS]; /* those that it lacks are zeroed */
} Formula;

void check_formula(Check *check, const Formula *formula, Sample out, double tolerance);

/* `gradients` must be those of one input, given the gradients of the output. */
void check_slope(Check *check, const Formula *formula, Sample out_gradients, size_t input,
                 const float *gradients);
