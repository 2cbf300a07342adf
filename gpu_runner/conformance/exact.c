#include "gpu_runner/conformance/exact.h"

#include "gpu_runner/numerics/generator.h"

const ProductKind product_kinds[] = {
    {.a = NUMBER_FP32, .b = NUMBER_FP32, .out = NUMBER_FP32},
    {.a = NUMBER_TF32, .b = NUMBER_TF32, .out = NUMBER_FP32},
    {.a = NUMBER_FP16, .b = NUMBER_FP16, .out = NUMBER_FP32},
    {.a = NUMBER_FP16, .b = NUMBER_FP16, .out = NUMBER_FP16},
    {.a = NUMBER_FP16, .b = NUMBER_FP16, .out = NUMBER_FP16, .accumulator = ACCUMULATE_FP16},
    {.a = NUMBER_BF16, .b = NUMBER_BF16, .out = NUMBER_FP32},
    {.a = NUMBER_BF16, .b = NUMBER_BF16, .out = NUMBER_BF16},
    {.a = NUMBER_E4M3, .b = NUMBER_E4M3, .out = NUMBER_FP32},
    {.a = NUMBER_E4M3, .b = NUMBER_E4M3, .out = NUMBER_BF16, .scaled = true},
    {.a = NUMBER_E4M3, .b = NUMBER_E5M2, .out = NUMBER_FP32, .scaled = true},
    {.a = NUMBER_E5M2, .b = NUMBER_E4M3, .out = NUMBER_FP16},
    {.a = NUMBER_E5M2, .b = NUMBER_E5M2, .out = NUMBER_FP32},
    {.a = NUMBER_FP16, .b = NUMBER_FP16, .out = NUMBER_FP16, .sparsity = PRODUCT_TWO_FOUR},
    {.a = NUMBER_BF16, .b = NUMBER_BF16, .out = NUMBER_BF16, .sparsity = PRODUCT_TWO_FOUR},
};
const size_t product_kind_count = COUNT_OF(product_kinds);

static const float scale_a = 0.25F;
static const float scale_b = 8;

const char *product_kind_name(Arena *arena, const ProductKind *kind) {
    return arena_printf(arena, "%s%s × %s%s into %s%s",
                        kind->sparsity == PRODUCT_TWO_FOUR ? "2:4 " : "",
                        number_format_name(kind->a), number_format_name(kind->b),
                        kind->scaled ? ", scaled," : "", number_format_name(kind->out),
                        kind->accumulator == ACCUMULATE_FP16 ? ", summed in FP16" : "");
}

/* A row-major matrix on the host, as the product reads it: after any transposition. */
typedef struct {
    float *values;
    size_t rows;
    size_t columns;
} Matrix;

static Matrix small_integers(Arena *arena, Generator *generator, size_t rows, size_t columns) {
    Matrix matrix = {ARENA_ARRAY(arena, float, (rows * columns)), rows, columns};
    for (size_t i = 0; i < rows * columns; i++) {
        matrix.values[i] = (float)(generator_bits(generator) % 5) - 2;
    }
    return matrix;
}

static void prune_two_four(Generator *generator, Matrix matrix) {
    for (size_t group = 0; group < matrix.rows * matrix.columns; group += 4) {
        size_t first = generator_bits(generator) % 4;
        size_t second = (first + 1 + generator_bits(generator) % 3) % 4;
        matrix.values[group + first] = matrix.values[group + second] = 0;
    }
}

/* Converted on the device, so that a check also proves that its kernels run. */
static Tensor *place(Arena *arena, Device *device, Matrix matrix, bool transpose,
                     NumberFormat format) {
    size_t rows = transpose ? matrix.columns : matrix.rows;
    size_t columns = transpose ? matrix.rows : matrix.columns;
    float *stored = ARENA_ARRAY(arena, float, (rows * columns));
    for (size_t i = 0; i < rows * columns; i++) {
        stored[i] = matrix.values[transpose ? i % columns * rows + i / columns : i];
    }
    Tensor *wide = device_tensor(device, NUMBER_FP32, rows, columns);
    Tensor *tensor = device_tensor(device, format, rows, columns);
    device_upload(device, stored, wide);
    device_convert(device, wide, 1, OVERFLOW_ESCAPES, tensor);
    return tensor;
}

static const Tensor *place_scale(Device *device, float value) {
    Tensor *scale = device_tensor(device, NUMBER_FP32, 1, 1);
    device_upload(device, &value, scale);
    return scale;
}

static float *multiply_on_device(Arena *arena, Device *device, const ExactProduct *exact, Matrix a,
                                 Matrix b, Matrix out) {
    const ProductKind *kind = &exact->kind;
    Product product = {
        .a = place(arena, device, a, exact->transpose_a, kind->a),
        .b = place(arena, device, b, exact->transpose_b, kind->b),
        .out = place(arena, device, out, false, kind->out),
        .scale_a = kind->scaled ? place_scale(device, scale_a) : NULL,
        .scale_b = kind->scaled ? place_scale(device, scale_b) : NULL,
        .accumulator = kind->accumulator,
        .transpose_a = exact->transpose_a,
        .transpose_b = exact->transpose_b,
        .add_to_out = exact->add_to_out,
    };
    if (kind->sparsity == PRODUCT_TWO_FOUR) {
        device_sparse_multiply(device, device_sparse_plan(device, &product));
    } else {
        device_multiply(device, &product);
    }
    float *actual = ARENA_ARRAY(arena, float, tensor_count(product.out));
    device_download(device, product.out, actual);
    return actual;
}

static bool compare(const ExactProduct *exact, Matrix a, Matrix b, Matrix out, const float *actual,
                    Error *reason) {
    for (size_t i = 0; i < out.rows * out.columns; i++) {
        size_t row = i / out.columns;
        size_t column = i % out.columns;
        float sum = 0;
        for (size_t k = 0; k < a.columns; k++) {
            sum += a.values[row * a.columns + k] * b.values[k * b.columns + column];
        }
        float expected = sum * (exact->kind.scaled ? scale_a * scale_b : 1) +
                         (exact->add_to_out ? out.values[i] : 0);
        if (actual[i] != expected) {
            return error_set(reason, "row %zu, column %zu is %g, and should be %g", row, column,
                             actual[i], expected);
        }
    }
    return true;
}

CheckOutcome exact_product_check(Device *device, const ExactProduct *exact, Error *reason) {
    Arena *arena = arena_create();
    Generator generator = generator_start(exact->kind.a, (uint32_t)exact->m);
    Matrix a = small_integers(arena, &generator, exact->m, exact->k);
    Matrix b = small_integers(arena, &generator, exact->k, exact->n);
    Matrix out = small_integers(arena, &generator, exact->m, exact->n);
    if (exact->kind.sparsity == PRODUCT_TWO_FOUR) {
        prune_two_four(&generator, a);
    }
    const float *actual = multiply_on_device(arena, device, exact, a, b, out);
    BackendStatus status = device_status(device, reason);
    CheckOutcome outcome = CHECK_PASSED;
    if (status == BACKEND_UNSUPPORTED) {
        outcome = CHECK_NOT_SUPPORTED;
    } else if (status != BACKEND_OK || !compare(exact, a, b, out, actual, reason)) {
        outcome = CHECK_FAILED;
        error_wrap(reason, "%s (M %zu, N %zu, K %zu%s%s%s)", product_kind_name(arena, &exact->kind),
                   exact->m, exact->n, exact->k, exact->transpose_a ? ", a transposed" : "",
                   exact->transpose_b ? ", b transposed" : "", exact->add_to_out ? ", added" : "");
    }
    device_reset(device);
    arena_destroy(arena);
    return outcome;
}

bool exact_self_check(Device *device, bool with_two_four, Error *error) {
    for (size_t i = 0; i < product_kind_count; i++) {
        /* The one layout that every format has. M and N differ, so that a transposition shows. */
        ExactProduct exact = {
            .kind = product_kinds[i], .m = 64, .n = 128, .k = 64, .transpose_b = true};
        if ((with_two_four || exact.kind.sparsity == PRODUCT_DENSE) &&
            exact_product_check(device, &exact, error) == CHECK_FAILED) {
            return error_wrap(error, "the self-check failed");
        }
    }
    return true;
}
