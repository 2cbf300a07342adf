/* What kernels.cu offers to the C code. Each call queues one kernel and returns at once; the
 * caller asks cudaGetLastError whether it started. Tensors go to the device by value. */
#pragma once

#include <cuda_runtime_api.h>

#include "gpu_runner/backends/tensor.h"

#ifdef __cplusplus
extern "C" {
#endif

void launch_operation(cudaStream_t stream, int id, const void *call, size_t rows, size_t columns);
void launch_find_overflow(cudaStream_t stream, Tensor values, int *zeroed_flag);

#ifdef __cplusplus
}
#endif
