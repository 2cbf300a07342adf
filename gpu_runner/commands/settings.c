/* The settings that several commands share, and gpu-check with them. */
#include "gpu_runner/backends/choose.h"
#include "gpu_runner/backends/device.h"
#include "gpu_runner/commands/commands.h"

const char *lab_backend_choice;
int64_t lab_device_index;
static int64_t device_memory_mb;

const Setting lab_backend_settings[] = {
    {
        .name = "backend",
        .placeholder = "NAME",
        .help = "Where labs run",
        .fallback = "auto",
        .text = &lab_backend_choice,
        .choices = backend_choices,
    },
    {
        .name = "device",
        .placeholder = "N",
        .help = "Which GPU to use, as CUDA numbers them",
        .fallback = "0",
        .integer = &lab_device_index,
        .minimum = 0,
        .maximum = 255,
    },
    {
        .name = "device-memory-mb",
        .placeholder = "N",
        .help = "The most device memory that a lab's tensors may take; 0 for no cap",
        .fallback = "0",
        .integer = &device_memory_mb,
        .minimum = 0,
        .maximum = INT32_MAX,
    },
    {0},
};

LabPlace lab_place_on(const char *backend) {
    return (LabPlace){backend, lab_device_index, device_memory_mb};
}

const Backend *lab_choose_backend(Error *reason) {
    device_configure((DeviceSettings){.index = (int)lab_device_index,
                                      .memory_cap_bytes = (size_t)device_memory_mb << 20});
    return backend_choose(lab_backend_choice, reason);
}
