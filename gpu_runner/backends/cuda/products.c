/* Dense products, through cuBLASLt.
 *
 * cuBLASLt is column-major, so it reads each of our matrices as its transpose. Since
 * (a b)ᵀ = bᵀ aᵀ, giving it our b as its A and our a as its B leaves the row-major result in
 * place, with no copy. */
#include <stdio.h>
#include <stdlib.h>

#include "core/base/arena.h"
#include "gpu_runner/backends/cuda/algorithm.h"

enum {
    FP16_ONE = 0x3c00,
};

/* All that the choice of an algorithm depends on. */
typedef struct {
    size_t values[11];
} PlanKey;

/* Made at a product's first use and kept, so that a timed product is only the call to multiply. */
struct DensePlan {
    PlanKey key;
    DenseProblem problem;
    DenseAlgorithm algorithm;
    const void *scale_a; /* what the operation points to now */
    const void *scale_b;
    DensePlan *next;
};

BackendStatus cuda_products_open(BackendContext *gpu, DeviceInfo *info) {
    cublasLtHandle_t blas;
    CUDA_TRY(cuda_check_blas(gpu, cublasLtCreate(&blas), "start"));
    gpu->blas = blas;
    size_t version = cublasLtGetVersion();
    snprintf(info->library, sizeof info->library, "cuBLASLt %zu.%zu.%zu", version / 10000,
             version / 100 % 100, version % 100);
    CUDA_TRY(cuda_reserve(gpu, WORKSPACE_BYTES, &gpu->workspace));
    CUDA_TRY(cuda_reserve(gpu, sizeof(float), &gpu->unit_scale));
    return cuda_copy(gpu, gpu->unit_scale, &(float){1}, sizeof(float), cudaMemcpyHostToDevice);
}

static void destroy_plan(DensePlan *plan) {
    cublasLtMatrixLayout_t layouts[] = {plan->problem.a, plan->problem.b, plan->problem.out};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        if (layouts[i] != NULL) {
            cublasLtMatrixLayoutDestroy(layouts[i]);
        }
    }
    if (plan->problem.operation != NULL) {
        cublasLtMatmulDescDestroy(plan->problem.operation);
    }
    free(plan);
}

void cuda_products_close(BackendContext *gpu) {
    cuda_free(gpu, gpu->workspace);
    cuda_free(gpu, gpu->unit_scale);
    for (DensePlan *next; gpu->plans != NULL; gpu->plans = next) {
        next = gpu->plans->next;
        destroy_plan(gpu->plans);
    }
    if (gpu->blas != NULL) {
        cublasLtDestroy(gpu->blas);
    }
}

/* FP32 is not pedantic, which may be slower than what programs use and so flatter the others. */
static cublasComputeType_t compute_type(const Product *product) {
    if (product->a->format == NUMBER_TF32) {
        return CUBLAS_COMPUTE_32F_FAST_TF32;
    }
    return product->accumulator == ACCUMULATE_FP16 ? CUBLAS_COMPUTE_16F : CUBLAS_COMPUTE_32F;
}

static BackendStatus describe_matrix(BackendContext *gpu, const Tensor *tensor,
                                     cublasLtMatrixLayout_t *layout) {
    return cuda_check_blas(gpu,
                           cublasLtMatrixLayoutCreate(layout, cuda_data_type(tensor->format),
                                                      tensor->columns, tensor->rows,
                                                      (int64_t)tensor->columns),
                           "describe a matrix");
}

static BackendStatus set_transpose(BackendContext *gpu, DensePlan *plan,
                                   cublasLtMatmulDescAttributes_t side, bool transpose) {
    int32_t operation = transpose ? CUBLAS_OP_T : CUBLAS_OP_N;
    return cuda_check_blas(
        gpu,
        cublasLtMatmulDescSetAttribute(plan->problem.operation, side, &operation, sizeof operation),
        "set a transpose");
}

static BackendStatus set_scale(BackendContext *gpu, DensePlan *plan,
                               cublasLtMatmulDescAttributes_t side, const Tensor *scale,
                               const void **current) {
    const void *wanted = scale != NULL ? scale->memory : gpu->unit_scale;
    if (wanted != *current) {
        CUDA_TRY(cuda_check_blas(
            gpu,
            cublasLtMatmulDescSetAttribute(plan->problem.operation, side, &wanted, sizeof wanted),
            "set an FP8 scale"));
        *current = wanted;
    }
    return BACKEND_OK;
}

/* Every FP8 plan has scales, so that one algorithm serves with and without the caller's. */
static BackendStatus set_scales(BackendContext *gpu, DensePlan *plan, NumberFormat format,
                                const Tensor *scale_a, const Tensor *scale_b) {
    if (number_bytes(format) != 1) {
        return BACKEND_OK;
    }
    CUDA_TRY(set_scale(gpu, plan, CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, scale_b, &plan->scale_b));
    return set_scale(gpu, plan, CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, scale_a, &plan->scale_a);
}

static BackendStatus describe_product(BackendContext *gpu, const Product *product,
                                      DensePlan *plan) {
    cudaDataType factor_type = product->accumulator == ACCUMULATE_FP16 ? CUDA_R_16F : CUDA_R_32F;
    CUDA_TRY(cuda_check_blas(
        gpu, cublasLtMatmulDescCreate(&plan->problem.operation, compute_type(product), factor_type),
        "describe a product"));
    CUDA_TRY(set_transpose(gpu, plan, CUBLASLT_MATMUL_DESC_TRANSA, product->transpose_b));
    CUDA_TRY(set_transpose(gpu, plan, CUBLASLT_MATMUL_DESC_TRANSB, product->transpose_a));
    CUDA_TRY(set_scales(gpu, plan, product->a->format, NULL, NULL));
    CUDA_TRY(describe_matrix(gpu, product->a, &plan->problem.a));
    CUDA_TRY(describe_matrix(gpu, product->b, &plan->problem.b));
    return describe_matrix(gpu, product->out, &plan->problem.out);
}

static PlanKey plan_key(const Product *product) {
    const Tensor *a = product->a;
    const Tensor *b = product->b;
    return (PlanKey){{a->format, a->rows, a->columns, b->format, b->rows, b->columns,
                      product->out->format, product->accumulator, product->transpose_a,
                      product->transpose_b, product->whole_sums}};
}

static BackendStatus find_plan(BackendContext *gpu, const Product *product, DensePlan **found) {
    PlanKey key = plan_key(product);
    for (*found = gpu->plans; *found != NULL; *found = (*found)->next) {
        if (memcmp(&(*found)->key, &key, sizeof key) == 0) {
            return BACKEND_OK;
        }
    }
    if (!cuda_dense_allowed(gpu->capability, product, gpu->error)) {
        return BACKEND_UNSUPPORTED;
    }
    DensePlan *plan = memory_require(malloc(sizeof *plan));
    *plan = (DensePlan){.key = key, .next = gpu->plans};
    BackendStatus status = describe_product(gpu, product, plan);
    if (status == BACKEND_OK) {
        status = cuda_choose_algorithm(gpu, product, &plan->problem, &plan->algorithm);
    }
    if (status != BACKEND_OK) {
        destroy_plan(plan);
        return status;
    }
    *found = gpu->plans = plan;
    return BACKEND_OK;
}

/* A question must not overwrite the reason for an earlier failure. */
static BackendStatus find_plan_quietly(BackendContext *gpu, const Product *product,
                                       DensePlan **plan, Error *reason) {
    Error *kept = gpu->error;
    gpu->error = reason;
    BackendStatus status = find_plan(gpu, product, plan);
    gpu->error = kept;
    return status;
}

/* A fault is not "unsupported": the product itself meets it again, and fails the job. */
bool cuda_dense_supports(BackendContext *gpu, const Product *product, Error *reason) {
    DensePlan *plan;
    return find_plan_quietly(gpu, product, &plan, reason) != BACKEND_UNSUPPORTED;
}

bool cuda_uses_tensor_cores(BackendContext *gpu, const Product *product) {
    DensePlan *plan;
    Error unused;
    return find_plan_quietly(gpu, product, &plan, &unused) == BACKEND_OK &&
           plan->algorithm.uses_tensor_cores;
}

/* Alpha and beta have the accumulator's format. */
static const void *factor(const Product *product, bool is_one) {
    static const uint16_t halves[] = {0, FP16_ONE};
    static const float floats[] = {0, 1};
    return product->accumulator == ACCUMULATE_FP16 ? (const void *)&halves[is_one]
                                                   : &floats[is_one];
}

BackendStatus cuda_multiply(BackendContext *gpu, const Product *product) {
    DensePlan *plan;
    CUDA_TRY(find_plan(gpu, product, &plan));
    CUDA_TRY(set_scales(gpu, plan, product->a->format, product->scale_a, product->scale_b));
    Tensor *out = product->out;
    cublasStatus_t code = cublasLtMatmul(
        gpu->blas, plan->problem.operation, factor(product, true), product->b->memory,
        plan->problem.b, product->a->memory, plan->problem.a, factor(product, product->add_to_out),
        out->memory, plan->problem.out, out->memory, plan->problem.out, &plan->algorithm.id,
        gpu->workspace, WORKSPACE_BYTES, gpu->stream);
    CUDA_TRY(cuda_check_blas(gpu, code, "multiply"));
    /* To cuBLASLt, TF32 is a way to multiply and not a way to store. */
    return out->format == NUMBER_TF32 ? cuda_round(gpu, out) : BACKEND_OK;
}
