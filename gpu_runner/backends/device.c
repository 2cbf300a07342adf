#include <stdatomic.h>
#include <stdlib.h>

#include "gpu_runner/backends/device_private.h"
#include "gpu_runner/backends/operations/all.h"

static DeviceSettings process_settings;
static atomic_bool last_failure_may_pass;

void device_configure(DeviceSettings settings) {
    process_settings = settings;
}

static void note_failure(const Device *device) {
    last_failure_may_pass = device->status == BACKEND_FAULT ||
                            (device->status == BACKEND_OUT_OF_MEMORY && !device->over_limit);
}

bool device_failure_may_pass(void) {
    return last_failure_may_pass;
}

Device *device_open(const Backend *backend, Error *error) {
    if (backend->version != BACKEND_VERSION) {
        error_set(error, "the back end has interface version %d, and this program needs %d",
                  backend->version, BACKEND_VERSION);
        return NULL;
    }
    if (backend->operation_count != OPERATION_COUNT) {
        error_set(error, "the back end has %d operations, and this program needs %d",
                  backend->operation_count, OPERATION_COUNT);
        return NULL;
    }
    Device *device = memory_require(calloc(1, sizeof *device));
    device->backend = backend;
    device->memory_cap_bytes = process_settings.memory_cap_bytes;
    device->status =
        backend->open(process_settings.index, &device->context, &device->info, &device->error);
    if (device->status != BACKEND_OK) {
        note_failure(device);
        error_set(error, "cannot start the %s back end: %s", backend->name, device->error.message);
        free(device);
        return NULL;
    }
    last_failure_may_pass = false;
    device->arena = arena_create();
    return device;
}

static void release_everything(Device *device) {
    LIST_EACH (plan, device->plans) {
        device->backend->sparse_release(device->context, *plan);
    }
    LIST_EACH (tensor, device->tensors) {
        device_release(device, *tensor);
    }
    arena_destroy(device->arena);
}

void device_close(Device *device) {
    if (device != NULL) {
        release_everything(device);
        device->backend->close(device->context);
        free(device);
    }
}

void device_reset(Device *device) {
    release_everything(device);
    *device = (Device){.backend = device->backend,
                       .context = device->context,
                       .arena = arena_create(),
                       .memory_cap_bytes = device->memory_cap_bytes,
                       .status = device->status == BACKEND_FAULT ? BACKEND_FAULT : BACKEND_OK,
                       .info = device->info,
                       .error = device->error};
}

const DeviceInfo *device_info(const Device *device) {
    return &device->info;
}

BackendStatus device_status(const Device *device, Error *error) {
    if (device->status != BACKEND_OK) {
        *error = device->error;
        note_failure(device);
    }
    return device->status;
}

bool device_require(Device *device, bool holds, const char *rule) {
    if (device->status == BACKEND_OK && !holds) {
        device->status = BACKEND_INVALID;
        error_set(&device->error, "%s", rule);
    }
    return device->status == BACKEND_OK;
}

DeviceMemory device_memory(const Device *device) {
    return device->memory;
}

DeviceFlops device_flops(const Device *device) {
    return device->flops;
}

size_t device_memory_limit(const Device *device) {
    size_t total = device->info.memory_bytes > 0 ? device->info.memory_bytes : SIZE_MAX;
    size_t cap = device->memory_cap_bytes;
    return cap > 0 && cap < total ? cap : total;
}

static bool within_limit(Device *device, size_t more_bytes) {
    size_t needed = device->memory.current_bytes + more_bytes;
    size_t limit = device_memory_limit(device);
    if (needed <= limit) {
        return true;
    }
    device->status = BACKEND_OUT_OF_MEMORY;
    device->over_limit = true;
    return error_set(
        &device->error, "the tensors need %.1f MB, and %s %.1f MB", (double)needed * 0x1p-20,
        limit == device->memory_cap_bytes ? "device memory is capped at" : "the device has",
        (double)limit * 0x1p-20);
}

Tensor *device_tensor(Device *device, NumberFormat format, size_t rows, size_t columns) {
    Tensor *tensor = ARENA_NEW(device->arena, Tensor);
    *tensor = (Tensor){.format = format, .rows = rows, .columns = columns};
    /* BLAS libraries take dimensions as int. */
    if (device_require(device, rows > 0 && columns > 0 && rows <= INT32_MAX / columns,
                       "a tensor must have from 1 to 2^31 - 1 elements") &&
        within_limit(device, tensor_bytes(tensor))) {
        device->status = device->backend->allocate(device->context, tensor);
    }
    if (device->status == BACKEND_OK) {
        *LIST_PUSH(device->arena, device->tensors) = tensor;
        device->memory.current_bytes += tensor_bytes(tensor);
        if (device->memory.current_bytes > device->memory.peak_bytes) {
            device->memory.peak_bytes = device->memory.current_bytes;
        }
    }
    return tensor;
}

Tokens *device_tokens(Device *device, size_t vocabulary, size_t rows, size_t columns) {
    Tokens *tokens = ARENA_NEW(device->arena, Tokens);
    *tokens = (Tokens){device_tensor(device, NUMBER_FP32, rows, columns), vocabulary};
    return tokens;
}

void device_release(Device *device, Tensor *tensor) {
    if (tensor->memory != NULL) {
        device->backend->release(device->context, tensor);
        device->memory.current_bytes -= tensor_bytes(tensor);
        tensor->memory = NULL;
    }
}

void device_upload(Device *device, const float *values, Tensor *to) {
    if (device->status != BACKEND_OK) {
        return;
    }
    void *packed = memory_require(malloc(tensor_bytes(to)));
    for (size_t i = 0; i < tensor_count(to); i++) {
        number_store(to->format, packed, i, values[i], OVERFLOW_ESCAPES);
    }
    device->status = device->backend->upload(device->context, packed, to);
    free(packed);
}

void device_upload_tokens(Device *device, const uint32_t *ids, Tokens *to) {
    bool known = true;
    for (size_t i = 0; i < tensor_count(to->storage); i++) {
        known = known && ids[i] < to->vocabulary;
    }
    if (device_require(device, known, "a token must be in its vocabulary")) {
        device->status = device->backend->upload(device->context, ids, to->storage);
    }
}

void device_download(Device *device, const Tensor *from, float *values) {
    void *packed = memory_require(malloc(tensor_bytes(from)));
    if (device->status == BACKEND_OK) {
        device->status = device->backend->download(device->context, from, packed);
    }
    for (size_t i = 0; i < tensor_count(from); i++) {
        values[i] = device->status == BACKEND_OK ? number_load(from->format, packed, i) : NAN;
    }
    free(packed);
}

bool device_may_time(Device *device, Error *reason) {
    return device->backend->may_time(device->context, reason);
}

void device_timer_start(Device *device) {
    if (device->status == BACKEND_OK) {
        device->status = device->backend->timer_start(device->context);
    }
}

double device_timer_stop(Device *device) {
    double seconds = NAN;
    if (device->status == BACKEND_OK) {
        device->status = device->backend->timer_stop(device->context, &seconds);
    }
    return seconds;
}
