/* Products are checked here, once for every back end. */
#include "gpu_runner/backends/device_private.h"

bool device_uses_tensor_cores(Device *device, const Product *product) {
    return device->backend->uses_tensor_cores(device->context, product);
}

bool device_supports(Device *device, const Product *product, Sparsity sparsity, Error *reason) {
    return device->backend->supports(device->context, product, sparsity, reason);
}

static bool scale_fits(const Tensor *scale, const Tensor *operand) {
    return scale == NULL || (scale->format == NUMBER_FP32 && tensor_count(scale) == 1 &&
                             number_bytes(operand->format) == 1);
}

static bool product_may_run(Device *device, const Product *product, Sparsity sparsity) {
    const Tensor *a = product->a;
    const Tensor *b = product->b;
    size_t depth = product->transpose_a ? a->rows : a->columns;
    bool fits = depth == (product->transpose_b ? b->columns : b->rows) &&
                product->out->rows == (product->transpose_a ? a->columns : a->rows) &&
                product->out->columns == (product->transpose_b ? b->rows : b->columns);
    if (device_require(device, fits, "a product's shapes must be M×K, K×N and M×N") &&
        device_require(device, product->out != a && product->out != b,
                       "a product must not overwrite its operands") &&
        device_require(device, scale_fits(product->scale_a, a) && scale_fits(product->scale_b, b),
                       "a product's scale must be one FP32 value, for an FP8 operand") &&
        device_require(device, sparsity == PRODUCT_DENSE || depth % 4 == 0,
                       "a 2:4 product must sum over a multiple of 4 elements") &&
        !device_supports(device, product, sparsity, &device->error)) {
        device->status = BACKEND_UNSUPPORTED;
    }
    return device->status == BACKEND_OK;
}

void device_multiply(Device *device, const Product *product) {
    if (product_may_run(device, product, PRODUCT_DENSE)) {
        device->status = device->backend->multiply(device->context, product);
        device->flops.products += 2 * tensor_count(product->a) * product->out->columns;
    }
}

const SparsePlan *device_sparse_plan(Device *device, const Product *product) {
    SparsePlan *plan = NULL;
    if (product_may_run(device, product, PRODUCT_TWO_FOUR)) {
        device->status = device->backend->sparse_plan(device->context, product, &plan);
    }
    if (device->status == BACKEND_OK) {
        *LIST_PUSH(device->arena, device->plans) = plan;
    }
    return plan;
}

void device_sparse_multiply(Device *device, const SparsePlan *plan) {
    if (device->status == BACKEND_OK) {
        device->status = device->backend->sparse_multiply(device->context, plan);
    }
}
