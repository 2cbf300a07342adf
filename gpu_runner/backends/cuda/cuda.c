#include "gpu_runner/backends/cuda/cuda.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/base/arena.h"
#include "gpu_runner/backends/cuda/context.h"
#include "gpu_runner/backends/cuda/cudnn_library.h"
#include "gpu_runner/backends/cuda/sparse_library.h"
#include "gpu_runner/backends/operations/all.h"

/* Only the tests' imitation of the CUDA runtime defines it. */
extern const char assay_stand_in __attribute__((weak));

static Backend table;

static void cuda_close(BackendContext *gpu) {
    cuda_products_close(gpu);
    cuda_sparse_close(gpu);
    dnn_library_close(gpu->dnn);
    cuda_monitor_close(gpu->monitor);
    cuda_free(gpu, gpu->flag);
    if (gpu->timer_started != NULL) {
        cudaEventDestroy(gpu->timer_started);
    }
    if (gpu->timer_stopped != NULL) {
        cudaEventDestroy(gpu->timer_stopped);
    }
    if (gpu->stream != NULL) {
        cudaStreamDestroy(gpu->stream);
    }
    free(gpu);
}

static BackendStatus start(BackendContext *gpu, int index, DeviceInfo *info) {
    CUDA_TRY(cuda_select_card(gpu, index, info));
    CUDA_TRY(cuda_check(gpu, cudaStreamCreateWithFlags(&gpu->stream, cudaStreamNonBlocking),
                        "make a stream"));
    CUDA_TRY(cuda_check(gpu, cudaEventCreate(&gpu->timer_started), "make a timer"));
    CUDA_TRY(cuda_check(gpu, cudaEventCreate(&gpu->timer_stopped), "make a timer"));
    CUDA_TRY(cuda_reserve(gpu, sizeof(int), &gpu->flag));
    CUDA_TRY(cuda_products_open(gpu, info));
    gpu->sparse = sparse_library_open(info, &gpu->no_sparse_reason);
    return BACKEND_OK;
}

static void label_as_stand_in(DeviceInfo *info) {
    DeviceInfo card = *info;
    snprintf(info->name, sizeof info->name, "a stand-in for %.100s", card.name);
}

static BackendStatus cuda_open(int index, BackendContext **context, DeviceInfo *info,
                               Error *error) {
    BackendContext *gpu = memory_require(calloc(1, sizeof *gpu));
    gpu->error = error;
    BackendStatus status = start(gpu, index, info);
    if (status != BACKEND_OK) {
        cuda_close(gpu);
        return status;
    }
    if (table.is_stand_in) {
        label_as_stand_in(info);
    }
    *context = gpu;
    return BACKEND_OK;
}

static BackendStatus cuda_allocate(BackendContext *gpu, Tensor *tensor) {
    void *memory;
    BackendStatus status = cuda_reserve(gpu, tensor_bytes(tensor), &memory);
    if (status == BACKEND_OK) {
        status = cuda_zero(gpu, memory, tensor_bytes(tensor));
    }
    if (status == BACKEND_OK) {
        tensor->memory = memory;
    } else {
        cuda_free(gpu, memory);
        error_wrap(gpu->error, "a tensor of %zu bytes", tensor_bytes(tensor));
    }
    return status;
}

static void cuda_release(BackendContext *gpu, Tensor *tensor) {
    cuda_free(gpu, tensor->memory);
}

static BackendStatus cuda_upload(BackendContext *gpu, const void *bytes, Tensor *to) {
    return cuda_copy(gpu, to->memory, bytes, tensor_bytes(to), cudaMemcpyHostToDevice);
}

static BackendStatus cuda_download(BackendContext *gpu, const Tensor *from, void *bytes) {
    return cuda_copy(gpu, bytes, from->memory, tensor_bytes(from), cudaMemcpyDeviceToHost);
}

static bool cuda_supports(BackendContext *gpu, const Product *product, Sparsity sparsity,
                          Error *reason) {
    return sparsity == PRODUCT_DENSE ? cuda_dense_supports(gpu, product, reason)
                                     : cuda_sparse_supports(gpu, product, reason);
}

static BackendStatus cuda_timer_start(BackendContext *gpu) {
    return cuda_check(gpu, cudaEventRecord(gpu->timer_started, gpu->stream), "start the timer");
}

static BackendStatus cuda_timer_stop(BackendContext *gpu, double *seconds) {
    CUDA_TRY(cuda_check(gpu, cudaEventRecord(gpu->timer_stopped, gpu->stream), "stop the timer"));
    CUDA_TRY(cuda_check(gpu, cudaEventSynchronize(gpu->timer_stopped), "finish the timed work"));
    float milliseconds;
    CUDA_TRY(cuda_check(gpu,
                        cudaEventElapsedTime(&milliseconds, gpu->timer_started, gpu->timer_stopped),
                        "read the timer"));
    *seconds = milliseconds / 1000.0;
    return BACKEND_OK;
}

const Backend *assay_cuda_backend(void) {
    table = (Backend){
        .version = BACKEND_VERSION,
        .operation_count = OPERATION_COUNT,
        .is_gpu = true,
        .is_stand_in = &assay_stand_in != NULL,
        .name = "cuda",
        .open = cuda_open,
        .close = cuda_close,
        .allocate = cuda_allocate,
        .release = cuda_release,
        .upload = cuda_upload,
        .download = cuda_download,
        .supports = cuda_supports,
        .uses_tensor_cores = cuda_uses_tensor_cores,
        .multiply = cuda_multiply,
        .sparse_plan = cuda_sparse_plan,
        .sparse_multiply = cuda_sparse_multiply,
        .sparse_release = cuda_sparse_release,
        .start_convolutions = cuda_start_convolutions,
        .convolution_workspace = cuda_convolution_workspace,
        .convolve = cuda_convolve,
        .run = cuda_run,
        .all_finite = cuda_all_finite,
        .may_time = cuda_may_time,
        .timer_start = cuda_timer_start,
        .timer_stop = cuda_timer_stop,
    };
    return &table;
}
