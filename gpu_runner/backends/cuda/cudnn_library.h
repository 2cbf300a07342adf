/* cuDNN is apart from the Toolkit and may be missing, so it is loaded at run time and the calls
 * that we use are declared here, with `unsigned` for its enums. test_cudnn compares them with
 * cudnn.h. */
#pragma once

#include <cuda_runtime_api.h>
#include <library_types.h>

#include "core/base/error.h"
#include "gpu_runner/backends/convolution.h"

typedef struct cudnnContext *DnnHandle;
typedef struct cudnnTensorStruct *DnnTensor;
typedef struct cudnnFilterStruct *DnnFilter;
typedef struct cudnnConvolutionStruct *DnnConvolution;

enum {
    DNN_MAJOR = 9,

    DNN_SUCCESS = 0,
    DNN_NOT_SUPPORTED = 3000, /* with the statuses up to the next thousand */
    DNN_DEVICE_ALLOCATION_FAILED = 4004,

    DNN_NCHW = 0,
    DNN_FLOAT = 0,
    DNN_HALF = 2,
    DNN_CROSS_CORRELATION = 1,
    DNN_TENSOR_OP_MATH = 1,
    DNN_FMA_MATH = 3,
};

/* X(result, name, parameters...) */
#define DNN_FUNCTIONS(X)                                                                           \
    X(unsigned, cudnnGetProperty, libraryPropertyType, int *)                                      \
    X(const char *, cudnnGetErrorString, unsigned)                                                 \
    X(unsigned, cudnnCreate, DnnHandle *)                                                          \
    X(unsigned, cudnnDestroy, DnnHandle)                                                           \
    X(unsigned, cudnnSetStream, DnnHandle, cudaStream_t)                                           \
    X(unsigned, cudnnCreateTensorDescriptor, DnnTensor *)                                          \
    X(unsigned, cudnnSetTensor4dDescriptor, DnnTensor, unsigned, unsigned, int, int, int, int)     \
    X(unsigned, cudnnDestroyTensorDescriptor, DnnTensor)                                           \
    X(unsigned, cudnnCreateFilterDescriptor, DnnFilter *)                                          \
    X(unsigned, cudnnSetFilter4dDescriptor, DnnFilter, unsigned, unsigned, int, int, int, int)     \
    X(unsigned, cudnnDestroyFilterDescriptor, DnnFilter)                                           \
    X(unsigned, cudnnCreateConvolutionDescriptor, DnnConvolution *)                                \
    X(unsigned, cudnnSetConvolution2dDescriptor, DnnConvolution, int, int, int, int, int, int,     \
      unsigned, unsigned)                                                                          \
    X(unsigned, cudnnSetConvolutionMathType, DnnConvolution, unsigned)                             \
    X(unsigned, cudnnDestroyConvolutionDescriptor, DnnConvolution)                                 \
    X(unsigned, cudnnGetConvolutionForwardWorkspaceSize, DnnHandle, DnnTensor, DnnFilter,          \
      DnnConvolution, DnnTensor, unsigned, size_t *)                                               \
    X(unsigned, cudnnConvolutionForward, DnnHandle, const void *, DnnTensor, const void *,         \
      DnnFilter, const void *, DnnConvolution, unsigned, void *, size_t, const void *, DnnTensor,  \
      void *)

typedef struct DnnLibrary {
#define DNN_DECLARE(Result, name, ...) Result (*name)(__VA_ARGS__);
    DNN_FUNCTIONS(DNN_DECLARE)
    char version[64]; /* "cuDNN 9.19.0" */
    DnnHandle handle; /* NULL until its user makes one, which needs a GPU */
    DnnTensor images;
    DnnFilter filters;
    DnnConvolution convolution;
    DnnTensor out;
} DnnLibrary;

/* Loads the file that ASSAY_CUDNN names, or else the first in the usual places. If NULL, `reason`
 * says what to install. */
DnnLibrary *dnn_library_open(Error *reason);
void dnn_library_close(DnnLibrary *library); /* accepts NULL */

/* Sets the four descriptors, and gives cuDNN's status. */
unsigned dnn_library_describe(DnnLibrary *library, const Convolution *call);
