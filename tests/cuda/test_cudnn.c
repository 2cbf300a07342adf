/* Our declarations of cuDNN against its header, and our descriptors against the real library. */
#include <cudnn.h>
#include <stdlib.h>

#include "gpu_runner/backends/cuda/cudnn_library.h"
#include "gpu_runner/backends/cuda/symbols.h"
#include "tests/unit/gpu_runner/device_fixture.h"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations" /* the whole legacy API is */

static void each_declaration_has_the_headers_type(void **state) {
    (void)state;
#define COMPARE(Result, name, ...)                                                                 \
    assert_true(__builtin_types_compatible_p(__typeof__(name), Result(__VA_ARGS__)));
    DNN_FUNCTIONS(COMPARE)
}

static void each_constant_has_the_headers_value(void **state) {
    (void)state;
    static const int pairs[][2] = {
        {DNN_MAJOR, CUDNN_MAJOR},
        {DNN_SUCCESS, CUDNN_STATUS_SUCCESS},
        {DNN_NOT_SUPPORTED, CUDNN_STATUS_NOT_SUPPORTED},
        {DNN_DEVICE_ALLOCATION_FAILED, CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED},
        {DNN_NCHW, CUDNN_TENSOR_NCHW},
        {DNN_FLOAT, CUDNN_DATA_FLOAT},
        {DNN_HALF, CUDNN_DATA_HALF},
        {DNN_CROSS_CORRELATION, CUDNN_CROSS_CORRELATION},
        {DNN_TENSOR_OP_MATH, CUDNN_TENSOR_OP_MATH},
        {DNN_FMA_MATH, CUDNN_FMA_MATH},
        {CONVOLVE_IMPLICIT_GEMM, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM},
        {CONVOLVE_IMPLICIT_PRECOMP_GEMM, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM},
        {CONVOLVE_GEMM, CUDNN_CONVOLUTION_FWD_ALGO_GEMM},
        {CONVOLVE_FFT_TILING, CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING},
        {CONVOLVE_WINOGRAD, CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD},
        {CONVOLVE_WINOGRAD_NONFUSED, CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_int_equal(pairs[i][0], pairs[i][1]);
    }
}

static void the_library_takes_our_descriptors_and_agrees_on_the_outputs_shape(void **state) {
    (void)state;
    setenv("ASSAY_CUDNN", CUDNN_LIBRARY, true);
    Error error;
    DnnLibrary *library = dnn_library_open(&error);
    assert_non_null(library);
    assert_contains(library->version, "cuDNN 9.");
    __typeof__(cudnnGetConvolution2dForwardOutputDim) *output_shape;
    assert_true(library_find(library_open(CUDNN_LIBRARY), "cudnnGetConvolution2dForwardOutputDim",
                             &output_shape));
    for (size_t i = 0; i < 20; i++) {
        Convolution call = {
            {3, 5, 7 + i % 4, 1 + i % 5, 1 + i / 10}, CONVOLVE_GEMM, i % 2 == 0, .workspace = NULL};
        assert_int_equal(dnn_library_describe(library, &call), DNN_SUCCESS);
        int shape[4];
        assert_int_equal(output_shape(library->convolution, library->images, library->filters,
                                      &shape[0], &shape[1], &shape[2], &shape[3]),
                         DNN_SUCCESS);
        int side = (int)convolution_out_side(call.shape);
        assert_memory_equal(shape, ((int[]){3, 5, side, side}), sizeof shape);
    }
    dnn_library_close(library);
}

static void another_library_is_refused(void **state) {
    (void)state;
    setenv("ASSAY_CUDNN", "libm.so.6", true);
    Error error;
    assert_null(dnn_library_open(&error));
    assert_contains(error.message, "the library has no cudnnGetProperty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_declaration_has_the_headers_type),
        TEST(each_constant_has_the_headers_value),
        TEST(the_library_takes_our_descriptors_and_agrees_on_the_outputs_shape),
        TEST(another_library_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
