/* Matrix products. Widening is exact, so an FP32 product of widened operands is the narrow
 * formats' product with an FP32 accumulator. */
#include <cblas.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "gpu_runner/backends/cpu/context.h"

enum {
    /* An FP16 accumulator is rounded after this many products, as an H100's is. */
    FP16_ACCUMULATOR_BLOCK = 16,
    /* So many rows are widened, multiplied and rounded while they are still in the cache. */
    BAND_ROWS = 256,
};

struct SparsePlan {
    Product product;
    Tensor a;
    float a_values[];
};

/* On one thread a product's sums have one order, whatever the number of cores. */
static void configure_blas(void) {
    openblas_set_num_threads(1);
}

void cpu_start_blas(char *description, size_t size) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, configure_blas);
    snprintf(description, size, "OpenBLAS, %s kernels", openblas_get_corename());
}

bool cpu_supports(BackendContext *cpu, const Product *product, Sparsity sparsity, Error *reason) {
    (void)cpu;
    (void)sparsity;
    NumberFormat a = product->a->format;
    NumberFormat b = product->b->format;
    if (a != b && (number_bytes(a) != 1 || number_bytes(b) != 1)) {
        return error_set(reason, "there is no product of %s and %s: only FP8 formats mix",
                         number_format_name(a), number_format_name(b));
    }
    return product->accumulator == ACCUMULATE_FP32 ||
           (a == NUMBER_FP16 && product->out->format == NUMBER_FP16) ||
           error_set(reason, "an FP16 accumulator needs FP16 operands and an FP16 result");
}

static float scale_value(const Tensor *scale) {
    return scale != NULL ? *(const float *)scale->memory : 1;
}

static size_t product_depth(const Product *product) {
    return product->transpose_a ? product->a->rows : product->a->columns;
}

/* Sums `count` of each element's products, from the one at `first`. */
static void multiply_part(const Product *product, const float *a, const float *b, size_t first,
                          size_t count, float *out) {
    size_t a_stride = product->a->columns;
    size_t b_stride = product->b->columns;
    int columns = (int)product->out->columns;
    if (!product->add_to_out && first == 0) {
        memset(out, 0, tensor_count(product->out) * sizeof(float)); /* faster than a beta of 0 */
    }
    cblas_sgemm(CblasRowMajor, product->transpose_a ? CblasTrans : CblasNoTrans,
                product->transpose_b ? CblasTrans : CblasNoTrans, (int)product->out->rows, columns,
                (int)count, scale_value(product->scale_a) * scale_value(product->scale_b),
                a + first * (product->transpose_a ? a_stride : 1), (int)a_stride,
                b + first * (product->transpose_b ? 1 : b_stride), (int)b_stride, 1, out, columns);
}

static void multiply_band(BackendContext *cpu, const Product *product, const float *b) {
    const float *a = cpu_read(cpu, product->a, SCRATCH_A);
    size_t depth = product_depth(product);
    size_t block = product->accumulator == ACCUMULATE_FP16 ? FP16_ACCUMULATOR_BLOCK : depth;
    for (size_t first = 0; first < depth; first += block) {
        float *out = product->add_to_out || first > 0 ? cpu_read(cpu, product->out, SCRATCH_OUT)
                                                      : cpu_draft(cpu, product->out);
        multiply_part(product, a, b, first, depth - first < block ? depth - first : block, out);
        cpu_write(cpu, out, product->out);
    }
}

static Tensor band_of(const Tensor *tensor, size_t first_row) {
    size_t rows_left = tensor->rows - first_row;
    return (Tensor){tensor_row(tensor, first_row), tensor->format,
                    rows_left < BAND_ROWS ? rows_left : BAND_ROWS, tensor->columns};
}

BackendStatus cpu_multiply(BackendContext *cpu, const Product *product) {
    const float *b = cpu_read(cpu, product->b, SCRATCH_B);
    if (product->transpose_a) {
        multiply_band(cpu, product, b);
        return BACKEND_OK;
    }
    for (size_t row = 0; row < product->out->rows; row += BAND_ROWS) {
        Tensor a = band_of(product->a, row);
        Tensor out = band_of(product->out, row);
        Product band = *product;
        band.a = &a;
        band.out = &out;
        multiply_band(cpu, &band, b);
    }
    return BACKEND_OK;
}

static bool check_two_four(BackendContext *cpu, const Product *product) {
    const float *a = cpu_read(cpu, product->a, SCRATCH_A);
    size_t stride = product->a->columns;
    for (size_t row = 0; row < product->out->rows; row++) {
        for (size_t group = 0; group < product_depth(product); group += 4) {
            int kept = 0;
            for (size_t k = group; k < group + 4; k++) {
                kept += a[product->transpose_a ? k * stride + row : row * stride + k] != 0;
            }
            if (kept > 2) {
                return error_set(cpu->error, "row %zu is not 2:4 sparse from element %zu", row,
                                 group);
            }
        }
    }
    return true;
}

/* A CPU gains nothing from the pattern, so a plan is the dense product with a copy of `a`. */
BackendStatus cpu_sparse_plan(BackendContext *cpu, const Product *product, SparsePlan **plan) {
    if (!check_two_four(cpu, product)) {
        return BACKEND_INVALID;
    }
    SparsePlan *made = malloc(sizeof *made + tensor_bytes(product->a));
    if (made == NULL) {
        error_set(cpu->error, "no memory for a 2:4 matrix of %zu bytes", tensor_bytes(product->a));
        return BACKEND_OUT_OF_MEMORY;
    }
    made->a = *product->a;
    made->a.memory = memcpy(made->a_values, product->a->memory, tensor_bytes(product->a));
    made->product = *product;
    made->product.a = &made->a;
    *plan = made;
    return BACKEND_OK;
}

BackendStatus cpu_sparse_multiply(BackendContext *cpu, const SparsePlan *plan) {
    return cpu_multiply(cpu, &plan->product);
}

void cpu_sparse_release(BackendContext *cpu, SparsePlan *plan) {
    (void)cpu;
    free(plan);
}
