/* The table that a back end fills in. Labs do not call it: device.h does, after checking shapes,
 * and says what each operation computes.
 *
 * A context stays on the thread that opened it. Operations take effect in order, and may return
 * before they end; `download`, `all_finite` and `timer_stop` wait for all that came before. */
#pragma once

#include "core/base/error.h"
#include "gpu_runner/backends/convolution.h"
#include "gpu_runner/backends/tensor.h"

/* Raised with any change to this file's types, or to an operation's call. A table of another
 * version is refused. */
enum {
    BACKEND_VERSION = 5,
};

typedef enum {
    BACKEND_OK,
    BACKEND_UNSUPPORTED, /* this device cannot do it, which a lab reports under `not_run` */
    BACKEND_OUT_OF_MEMORY,
    BACKEND_FAULT,   /* the device failed, perhaps until the process ends */
    BACKEND_INVALID, /* the operands do not fit together: a mistake in the lab */
} BackendStatus;

/* What a back end does not know stays zero or empty. */
typedef struct {
    char name[128];    /* "AMD EPYC", "NVIDIA H100" */
    char library[128]; /* what multiplies the matrices, and its version */
    char sparse_library[64];
    char convolution_library[64]; /* once convolutions have been started */
    char driver[64];
    char id[48];    /* a GPU's UUID, which is the same in every process and container */
    int capability; /* 90 for compute capability 9.0 */
    size_t memory_bytes;
    size_t l2_bytes;
    bool is_mig;    /* a slice of a card */
    bool sees_load; /* whether `may_time` can tell that others use the device */
    double peak_tflops[NUMBER_FORMAT_COUNT]; /* dense, as published for the whole card */
} DeviceInfo;

typedef enum {
    ACCUMULATE_FP32,
    ACCUMULATE_FP16,
} Accumulator;

/* out = scale_a * scale_b * op(a) op(b), rounded once to the format of `out`. */
typedef struct {
    const Tensor *a;
    const Tensor *b;
    Tensor *out;
    const Tensor *scale_a; /* FP8 only: one FP32 value that undoes the quantisation, or NULL */
    const Tensor *scale_b;
    Accumulator accumulator;
    bool transpose_a;
    bool transpose_b;
    bool add_to_out;
    /* Dense only: a GPU may not cut each sum into parts that run side by side (split-K). It does
     * that to keep busy on a small result, and shorter sums lose less. */
    bool whole_sums;
} Product;

typedef enum {
    PRODUCT_DENSE,
    PRODUCT_TWO_FOUR, /* each four neighbours in a row of op(a) hold at least two zeros */
} Sparsity;

/* One of the operations that operations/all.h lists, with operands that have been checked. */
typedef struct {
    int id;           /* an OperationId */
    const void *call; /* its own struct of operands */
    size_t rows;      /* of places; neither is zero */
    size_t columns;
} OperationRun;

typedef struct BackendContext BackendContext;
typedef struct SparsePlan SparsePlan;

typedef struct {
    int version;
    int operation_count; /* so that a module built before an operation was added is refused */
    bool is_gpu;
    bool is_stand_in; /* a test's imitation of a GPU: nothing that it gives is a measurement */
    const char *name;

    /* Any call on the context that fails says why in `error`, which must outlive it. */
    BackendStatus (*open)(int index, BackendContext **context, DeviceInfo *info, Error *error);
    void (*close)(BackendContext *context);

    /* Sets `memory` to zeroed room for the tensor, aligned as the device's products need. */
    BackendStatus (*allocate)(BackendContext *context, Tensor *tensor);
    void (*release)(BackendContext *context, Tensor *tensor);
    BackendStatus (*upload)(BackendContext *context, const void *bytes, Tensor *to);
    BackendStatus (*download)(BackendContext *context, const Tensor *from, void *bytes);

    /* Reads the tensors' formats and shapes, but not their memory. */
    bool (*supports)(BackendContext *context, const Product *product, Sparsity sparsity,
                     Error *reason);
    bool (*uses_tensor_cores)(BackendContext *context, const Product *product);
    BackendStatus (*multiply)(BackendContext *context, const Product *product);
    BackendStatus (*sparse_plan)(BackendContext *context, const Product *product,
                                 SparsePlan **plan);
    BackendStatus (*sparse_multiply)(BackendContext *context, const SparsePlan *plan);
    void (*sparse_release)(BackendContext *context, SparsePlan *plan);

    /* NULL without convolutions. The first is called before each call of the others. */
    BackendStatus (*start_convolutions)(BackendContext *context, DeviceInfo *info);
    BackendStatus (*convolution_workspace)(BackendContext *context, const Convolution *call,
                                           size_t *bytes);
    BackendStatus (*convolve)(BackendContext *context, const Convolution *call);

    BackendStatus (*run)(BackendContext *context, const OperationRun *run);
    BackendStatus (*all_finite)(BackendContext *context, const Tensor *values, bool *finite);

    bool (*may_time)(BackendContext *context, Error *reason);
    BackendStatus (*timer_start)(BackendContext *context);
    BackendStatus (*timer_stop)(BackendContext *context, double *seconds);
} Backend;
