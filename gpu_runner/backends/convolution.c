/* Convolutions are checked here, for a back end that has them. */
#include "gpu_runner/backends/device_private.h"

bool device_start_convolutions(Device *device) {
    if (device_require(device, device->backend->start_convolutions != NULL,
                       "this back end has no convolutions")) {
        device->status = device->backend->start_convolutions(device->context, &device->info);
    }
    return device->status == BACKEND_OK;
}

size_t device_convolution_workspace(Device *device, const Convolution *call) {
    size_t bytes = 0;
    if (device_start_convolutions(device)) {
        device->status = device->backend->convolution_workspace(device->context, call, &bytes);
    }
    return bytes;
}

static bool holds(const Tensor *tensor, size_t rows, size_t channels, size_t side) {
    return tensor->format == NUMBER_FP16 && tensor->rows == rows &&
           tensor->columns == channels * side * side;
}

void device_convolve(Device *device, const Convolution *call) {
    ConvolutionShape shape = call->shape;
    bool fits = holds(call->images, shape.images, shape.channels, shape.side) &&
                holds(call->filters, shape.channels, shape.channels, shape.filter) &&
                holds(call->out, shape.images, shape.channels, convolution_out_side(shape));
    if (device_require(device, fits, "a convolution's tensors must be FP16, and fit its shape") &&
        device_start_convolutions(device)) {
        device->status = device->backend->convolve(device->context, call);
    }
}
