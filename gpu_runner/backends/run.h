/* Runs any operation of operations/ by name: device_run_add(device, (AddCall){*a, *b, *out, 1}). */
#pragma once

#include "gpu_runner/backends/device.h"
#include "gpu_runner/backends/operations/all.h"

/* Checks the operands in `call` against the operation's description first. */
void device_run(Device *device, OperationId id, const void *call);

#define DEFINE_RUN(ID, Call, name)                                                                 \
    static inline void device_run_##name(Device *device, Call call) {                              \
        device_run(device, OPERATION_##ID, &call);                                                 \
    }
ALL_OPERATIONS(DEFINE_RUN)

/* For an OPTIONAL operand. */
static inline Tensor tensor_or_none(const Tensor *tensor) {
    return tensor != NULL ? *tensor : (Tensor){0};
}

/* The same elements in rows of `columns`, which must divide their number. */
static inline Tensor tensor_reshaped(const Tensor *tensor, size_t columns) {
    return (Tensor){tensor->memory, tensor->format,
                    columns > 0 ? tensor_count(tensor) / columns : 0, columns};
}

static inline Tensor tokens_column(const Tokens *tokens) {
    return tensor_reshaped(tokens->storage, 1);
}
