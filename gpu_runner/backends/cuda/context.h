/* Private to the cuda back end. A context queues all its work on one stream. */
#pragma once

#include <cublasLt.h>
#include <cuda_runtime_api.h>

#include "gpu_runner/backends/backend.h"

typedef struct DensePlan DensePlan;
typedef struct DnnLibrary DnnLibrary;
typedef struct Monitor Monitor;
typedef struct SparseKernel SparseKernel;
typedef struct SparseLibrary SparseLibrary;

struct BackendContext {
    int capability;
    cudaStream_t stream;
    cudaEvent_t timer_started;
    cudaEvent_t timer_stopped;
    void *flag; /* an int in device memory, for a yes or no */

    cublasLtHandle_t blas;
    void *workspace;
    void *unit_scale; /* the float 1, in device memory */
    DensePlan *plans;

    SparseLibrary *sparse; /* if NULL, `no_sparse_reason` says why */
    Error no_sparse_reason;
    SparseKernel *kernels;
    DnnLibrary *dnn;  /* NULL until a lab needs it */
    Monitor *monitor; /* NULL without NVML */
    Error *error;
};

/* Returns from the calling function unless `call` gives BACKEND_OK. */
#define CUDA_TRY(call)                                                                             \
    do {                                                                                           \
        BackendStatus tried = (call);                                                              \
        if (tried != BACKEND_OK) {                                                                 \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

/* runtime.c. `action` completes "cannot ...". */
BackendStatus cuda_check(BackendContext *gpu, cudaError_t code, const char *action);
BackendStatus cuda_wait(BackendContext *gpu);
BackendStatus cuda_reserve(BackendContext *gpu, size_t bytes, void **memory); /* NULL for 0 bytes */
void cuda_free(BackendContext *gpu, void *memory);                            /* accepts NULL */
BackendStatus cuda_zero(BackendContext *gpu, void *memory, size_t bytes);
BackendStatus cuda_copy(BackendContext *gpu, void *to, const void *from, size_t bytes,
                        enum cudaMemcpyKind direction); /* waits for the copy */
cudaDataType cuda_data_type(NumberFormat format);

/* card.c: makes GPU `index` this thread's, and describes it. */
BackendStatus cuda_select_card(BackendContext *gpu, int index, DeviceInfo *info);

/* monitor.c. Opening fills in what NVML knows of the card with that UUID. */
Monitor *cuda_monitor_open(const char *uuid, DeviceInfo *info);
void cuda_monitor_close(Monitor *monitor); /* accepts NULL */
bool cuda_may_time(BackendContext *gpu, Error *reason);

/* products.c */
BackendStatus cuda_products_open(BackendContext *gpu, DeviceInfo *info);
void cuda_products_close(BackendContext *gpu);
bool cuda_dense_supports(BackendContext *gpu, const Product *product, Error *reason);
bool cuda_uses_tensor_cores(BackendContext *gpu, const Product *product);
BackendStatus cuda_multiply(BackendContext *gpu, const Product *product);

/* rules.c: what NVIDIA's manuals allow. A library may still refuse a product that passes. */
bool cuda_dense_allowed(int capability, const Product *product, Error *reason);
bool cuda_sparse_allowed(int capability, const Product *product, Error *reason);

/* sparse.c */
void cuda_sparse_close(BackendContext *gpu);
bool cuda_sparse_supports(BackendContext *gpu, const Product *product, Error *reason);
BackendStatus cuda_sparse_plan(BackendContext *gpu, const Product *product, SparsePlan **plan);
BackendStatus cuda_sparse_multiply(BackendContext *gpu, const SparsePlan *plan);
void cuda_sparse_release(BackendContext *gpu, SparsePlan *plan);

/* convolution.c */
BackendStatus cuda_start_convolutions(BackendContext *gpu, DeviceInfo *info);
BackendStatus cuda_convolution_workspace(BackendContext *gpu, const Convolution *call,
                                         size_t *bytes);
BackendStatus cuda_convolve(BackendContext *gpu, const Convolution *call);

/* operations.c */
BackendStatus cuda_run(BackendContext *gpu, const OperationRun *run);
BackendStatus cuda_all_finite(BackendContext *gpu, const Tensor *values, bool *finite);
BackendStatus cuda_round(BackendContext *gpu, Tensor *values); /* to their own format */
