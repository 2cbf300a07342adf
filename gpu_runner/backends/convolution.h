/* A forward convolution, which only a GPU's library runs. */
#pragma once

#include "gpu_runner/backends/tensor.h"

/* Numbered as in cuDNN. */
typedef enum {
    CONVOLVE_IMPLICIT_GEMM = 0,
    CONVOLVE_IMPLICIT_PRECOMP_GEMM = 1,
    CONVOLVE_GEMM = 2,
    CONVOLVE_FFT_TILING = 5,
    CONVOLVE_WINOGRAD = 6,
    CONVOLVE_WINOGRAD_NONFUSED = 7,
} ConvolutionAlgorithm;

/* Images and filters are square, and there are as many filters as channels. */
typedef struct {
    size_t images;
    size_t channels;
    size_t side;
    size_t filter;
    size_t stride;
} ConvolutionShape;

/* A row of a tensor is one image or filter, channel by channel, in FP16. Sums are FP32. */
typedef struct {
    ConvolutionShape shape;
    ConvolutionAlgorithm algorithm;
    bool allows_tensor_cores;
    const Tensor *images;
    const Tensor *filters;
    Tensor *out;
    Tensor *workspace; /* in any format */
} Convolution;

static inline size_t convolution_padding(ConvolutionShape shape) {
    return (shape.filter - 1) / 2;
}

static inline size_t convolution_out_side(ConvolutionShape shape) {
    return (shape.side + 2 * convolution_padding(shape) - shape.filter) / shape.stride + 1;
}
