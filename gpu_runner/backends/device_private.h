/* Shared by device.c, which owns resources, and the files that check operands. */
#pragma once

#include "core/base/list.h"
#include "gpu_runner/backends/device.h"

struct Device {
    const Backend *backend;
    BackendContext *context;
    Arena *arena; /* what lasts until the next reset */
    LIST(Tensor *) tensors;
    LIST(SparsePlan *) plans;
    DeviceMemory memory;
    DeviceFlops flops;
    size_t memory_cap_bytes;
    BackendStatus status;
    bool over_limit; /* the failure is a request that could never be met */
    DeviceInfo info;
    Error error;
};
