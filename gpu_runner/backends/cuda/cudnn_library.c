#include "gpu_runner/backends/cuda/cudnn_library.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/base/arena.h"
#include "gpu_runner/backends/cuda/symbols.h"

#define FILE_NAME "libcudnn.so.9"

/* Under `prefix`, in a Toolkit's or conda's folders, or in the wheel that PyTorch installs. */
static void *open_under(const char *prefix) {
    char pattern[4096];
    snprintf(pattern, sizeof pattern,
             "%s/{lib,lib64,lib/python3*/{site,dist}-packages/nvidia/cudnn/lib}/" FILE_NAME,
             prefix);
    glob_t found = {0};
    glob(pattern, GLOB_BRACE | GLOB_TILDE, NULL, &found);
    void *file = NULL;
    for (size_t i = 0; file == NULL && i < found.gl_pathc; i++) {
        file = library_open(found.gl_pathv[i]);
    }
    globfree(&found);
    return file;
}

static void *open_file(Error *reason) {
    const char *setting = getenv("ASSAY_CUDNN");
    bool is_chosen = setting != NULL && setting[0] != '\0';
    void *file = library_open(is_chosen ? setting : FILE_NAME);
    if (file == NULL) {
        error_set(reason, "%.200s", dlerror());
    }
    const char *const prefixes[] = {getenv("VIRTUAL_ENV"), getenv("CONDA_PREFIX"),
                                    getenv("CUDA_HOME"),
                                    "{/usr/local/cuda,/usr/local,/usr,/opt/*,/venv,~/.local}"};
    for (size_t i = 0; file == NULL && !is_chosen && i < COUNT_OF(prefixes); i++) {
        file = prefixes[i] != NULL ? open_under(prefixes[i]) : NULL;
    }
    return file;
}

static bool load(DnnLibrary *library, Error *reason) {
    void *file = open_file(reason);
    if (file == NULL) {
        return false;
    }
#define FIND(Result, name, ...)                                                                    \
    if (!library_find(file, #name, &library->name)) {                                              \
        return error_set(reason, "the library has no " #name);                                     \
    }
    DNN_FUNCTIONS(FIND)
    int major = 0;
    int minor = 0;
    int patch = 0;
    library->cudnnGetProperty(MAJOR_VERSION, &major);
    library->cudnnGetProperty(MINOR_VERSION, &minor);
    library->cudnnGetProperty(PATCH_LEVEL, &patch);
    snprintf(library->version, sizeof library->version, "cuDNN %d.%d.%d", major, minor, patch);
    if (major != DNN_MAJOR) {
        return error_set(reason, "the library is %s", library->version);
    }
    return (library->cudnnCreateTensorDescriptor(&library->images) == DNN_SUCCESS &&
            library->cudnnCreateTensorDescriptor(&library->out) == DNN_SUCCESS &&
            library->cudnnCreateFilterDescriptor(&library->filters) == DNN_SUCCESS &&
            library->cudnnCreateConvolutionDescriptor(&library->convolution) == DNN_SUCCESS) ||
           error_set(reason, "%s cannot make a descriptor", library->version);
}

DnnLibrary *dnn_library_open(Error *reason) {
    DnnLibrary *library = memory_require(calloc(1, sizeof *library));
    if (load(library, reason)) {
        return library;
    }
    error_wrap(reason,
               "there is no usable cuDNN 9; install the package libcudnn9-cuda-%d or the wheel "
               "nvidia-cudnn-cu%d, or set ASSAY_CUDNN to the path of " FILE_NAME,
               CUDART_VERSION / 1000, CUDART_VERSION / 1000);
    dnn_library_close(library);
    return NULL;
}

void dnn_library_close(DnnLibrary *library) {
    if (library == NULL) {
        return;
    }
    if (library->images != NULL) {
        library->cudnnDestroyTensorDescriptor(library->images);
    }
    if (library->out != NULL) {
        library->cudnnDestroyTensorDescriptor(library->out);
    }
    if (library->filters != NULL) {
        library->cudnnDestroyFilterDescriptor(library->filters);
    }
    if (library->convolution != NULL) {
        library->cudnnDestroyConvolutionDescriptor(library->convolution);
    }
    if (library->handle != NULL) {
        library->cudnnDestroy(library->handle);
    }
    free(library);
}

unsigned dnn_library_describe(DnnLibrary *library, const Convolution *call) {
    int images = (int)call->shape.images;
    int channels = (int)call->shape.channels;
    int side = (int)call->shape.side;
    int filter = (int)call->shape.filter;
    int stride = (int)call->shape.stride;
    int padding = (int)convolution_padding(call->shape);
    int out_side = (int)convolution_out_side(call->shape);
    unsigned status = library->cudnnSetTensor4dDescriptor(library->images, DNN_NCHW, DNN_HALF,
                                                          images, channels, side, side);
    if (status == DNN_SUCCESS) {
        status = library->cudnnSetTensor4dDescriptor(library->out, DNN_NCHW, DNN_HALF, images,
                                                     channels, out_side, out_side);
    }
    if (status == DNN_SUCCESS) {
        status = library->cudnnSetFilter4dDescriptor(library->filters, DNN_HALF, DNN_NCHW, channels,
                                                     channels, filter, filter);
    }
    if (status == DNN_SUCCESS) {
        status = library->cudnnSetConvolution2dDescriptor(library->convolution, padding, padding,
                                                          stride, stride, 1, 1,
                                                          DNN_CROSS_CORRELATION, DNN_FLOAT);
    }
    if (status == DNN_SUCCESS) {
        status = library->cudnnSetConvolutionMathType(
            library->convolution, call->allows_tensor_cores ? DNN_TENSOR_OP_MATH : DNN_FMA_MATH);
    }
    return status;
}
