/* Every operation is one launch of a kernel from kernels.cu. */
#include "gpu_runner/backends/cuda/context.h"
#include "gpu_runner/backends/cuda/launch.h"
#include "gpu_runner/backends/operations/all.h"

static BackendStatus launched(BackendContext *gpu) {
    return cuda_check(gpu, cudaGetLastError(), "start a kernel");
}

BackendStatus cuda_run(BackendContext *gpu, const OperationRun *run) {
    launch_operation(gpu->stream, run->id, run->call, run->rows, run->columns);
    return launched(gpu);
}

BackendStatus cuda_round(BackendContext *gpu, Tensor *values) {
    ConvertCall call = {*values, *values, 1, OVERFLOW_ESCAPES, values->format};
    return cuda_run(gpu, &(OperationRun){OPERATION_CONVERT, &call, values->rows, values->columns});
}

BackendStatus cuda_all_finite(BackendContext *gpu, const Tensor *values, bool *finite) {
    CUDA_TRY(cuda_zero(gpu, gpu->flag, sizeof(int)));
    launch_find_overflow(gpu->stream, *values, gpu->flag);
    CUDA_TRY(launched(gpu));
    int found;
    CUDA_TRY(cuda_copy(gpu, &found, gpu->flag, sizeof found, cudaMemcpyDeviceToHost));
    *finite = found == 0;
    return BACKEND_OK;
}
