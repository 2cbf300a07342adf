/* Convolutions, through cuDNN's legacy API, which is the one that names its algorithms. */
#include <stdio.h>

#include "gpu_runner/backends/cuda/context.h"
#include "gpu_runner/backends/cuda/cudnn_library.h"

/* While the card still works, a failure costs only the algorithm that met it. */
static BackendStatus check(BackendContext *gpu, unsigned status, const char *action) {
    if (status == DNN_SUCCESS) {
        return BACKEND_OK;
    }
    CUDA_TRY(cuda_wait(gpu));
    const char *name = gpu->dnn->cudnnGetErrorString(status);
    if (status / 1000 == DNN_NOT_SUPPORTED / 1000) {
        error_set(gpu->error, "cuDNN does not support it here (%s)", name);
    } else {
        error_set(gpu->error, "cuDNN cannot %s (%s)", action, name);
    }
    return status == DNN_DEVICE_ALLOCATION_FAILED ? BACKEND_OUT_OF_MEMORY : BACKEND_UNSUPPORTED;
}

/* Only when a lab asks, since cuDNN is large and ends the process if a part of it is missing. */
BackendStatus cuda_start_convolutions(BackendContext *gpu, DeviceInfo *info) {
    if (gpu->dnn == NULL) {
        gpu->dnn = dnn_library_open(gpu->error);
    }
    DnnLibrary *dnn = gpu->dnn;
    if (dnn == NULL) {
        return BACKEND_UNSUPPORTED;
    }
    if (dnn->handle != NULL) {
        return BACKEND_OK;
    }
    snprintf(info->convolution_library, sizeof info->convolution_library, "%s", dnn->version);
    DnnHandle handle;
    CUDA_TRY(check(gpu, dnn->cudnnCreate(&handle), "start"));
    BackendStatus status = check(gpu, dnn->cudnnSetStream(handle, gpu->stream), "use the stream");
    if (status == BACKEND_OK) {
        dnn->handle = handle;
    } else {
        dnn->cudnnDestroy(handle);
    }
    return status;
}

BackendStatus cuda_convolution_workspace(BackendContext *gpu, const Convolution *call,
                                         size_t *bytes) {
    DnnLibrary *dnn = gpu->dnn;
    CUDA_TRY(check(gpu, dnn_library_describe(dnn, call), "describe the convolution"));
    return check(gpu,
                 dnn->cudnnGetConvolutionForwardWorkspaceSize(dnn->handle, dnn->images,
                                                              dnn->filters, dnn->convolution,
                                                              dnn->out, call->algorithm, bytes),
                 "size the workspace");
}

BackendStatus cuda_convolve(BackendContext *gpu, const Convolution *call) {
    /* The factors of FP16 tensors are floats. */
    static const float one = 1;
    static const float zero = 0;
    DnnLibrary *dnn = gpu->dnn;
    CUDA_TRY(check(gpu, dnn_library_describe(dnn, call), "describe the convolution"));
    return check(gpu,
                 dnn->cudnnConvolutionForward(dnn->handle, &one, dnn->images, call->images->memory,
                                              dnn->filters, call->filters->memory, dnn->convolution,
                                              call->algorithm, call->workspace->memory,
                                              tensor_bytes(call->workspace), &zero, dnn->out,
                                              call->out->memory),
                 "convolve");
}
