/* What one chain of Tensor Core instructions returns for a dot product, bit for bit. It is a model
 * that runs on the host: nothing that it gives was measured. docs/learner/tensor-cores.md has the
 * rules. */
#pragma once

#include "core/base/error.h"
#include "gpu_runner/numerics/number.h"

typedef enum {
    GPU_V100,
    GPU_A100,
    GPU_ADA,
    GPU_H100,
    GPU_B200,
    GPU_MODEL_COUNT,
} GpuModel;

typedef struct {
    NumberFormat input;
    NumberFormat output;
    size_t block;       /* products that are added in one step */
    int aligned_bits;   /* bits that a term keeps below the step's largest exponent */
    int exponent_floor; /* that exponent is taken to be at least this */
} TensorCore;

/* False if the GPU has no such instruction, or if its arithmetic is not known. */
bool tensor_core_find(GpuModel gpu, NumberFormat input, NumberFormat output, TensorCore *core,
                      Error *error);

/* a[0] b[0] + ... + c. Each of `a` and `b` must be a value of the input format, and `c` one of the
 * output format, as the result is. A NaN result has no sign. */
float tensor_core_dot(const TensorCore *core, const float *a, const float *b, size_t count,
                      float c);
