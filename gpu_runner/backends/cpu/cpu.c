#include "gpu_runner/backends/cpu/cpu.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/utsname.h>

#include "common/clock.h"
#include "core/base/text.h"
#include "gpu_runner/backends/cpu/context.h"
#include "gpu_runner/backends/operations/all.h"

enum {
    CACHE_LINE_BYTES = 64,
};

/* Most Arm kernels give no model name, and then the architecture has to do. */
static void name_processor(char *name, size_t size) {
    struct utsname system;
    snprintf(name, size, "%s CPU", uname(&system) == 0 ? system.machine : "an unknown");
    FILE *file = fopen("/proc/cpuinfo", "re");
    if (file == NULL) {
        return;
    }
    char line[256];
    while (fgets(line, sizeof line, file) != NULL) {
        const char *separator = strstr(line, ": ");
        if (text_starts_with(line, "model name") && separator != NULL && separator[2] != '\n') {
            snprintf(name, size, "%.*s", (int)strcspn(separator + 2, "\n"), separator + 2);
            break;
        }
    }
    fclose(file);
}

static BackendStatus cpu_open(int index, BackendContext **context, DeviceInfo *info, Error *error) {
    (void)index;
    *context = memory_require(malloc(sizeof **context));
    **context = (BackendContext){.routines = cpu_fastest_routines(), .error = error};
    name_processor(info->name, sizeof info->name);
    cpu_start_blas(info->library, sizeof info->library);
    return BACKEND_OK;
}

static void cpu_close(BackendContext *cpu) {
    free(cpu->scratch);
    free(cpu);
}

static size_t whole_lines(size_t bytes) {
    return (bytes + CACHE_LINE_BYTES - 1) / CACHE_LINE_BYTES * CACHE_LINE_BYTES;
}

static bool reserve_scratch(BackendContext *cpu, size_t floats) {
    if (floats <= cpu->scratch_floats) {
        return true;
    }
    size_t part_bytes = whole_lines(floats * sizeof(float));
    float *larger = aligned_alloc(CACHE_LINE_BYTES, SCRATCH_COUNT * part_bytes);
    if (larger == NULL) {
        return false;
    }
    free(cpu->scratch);
    cpu->scratch = larger;
    cpu->scratch_floats = part_bytes / sizeof(float);
    return true;
}

static BackendStatus cpu_allocate(BackendContext *cpu, Tensor *tensor) {
    if (!reserve_scratch(cpu, tensor_count(tensor)) ||
        posix_memalign(&tensor->memory, CACHE_LINE_BYTES, tensor_bytes(tensor)) != 0) {
        error_set(cpu->error, "no memory for a tensor of %zu bytes", tensor_bytes(tensor));
        return BACKEND_OUT_OF_MEMORY;
    }
    memset(tensor->memory, 0, tensor_bytes(tensor));
    return BACKEND_OK;
}

static void cpu_release(BackendContext *cpu, Tensor *tensor) {
    (void)cpu;
    free(tensor->memory);
}

static BackendStatus cpu_upload(BackendContext *cpu, const void *bytes, Tensor *to) {
    (void)cpu;
    memcpy(to->memory, bytes, tensor_bytes(to));
    return BACKEND_OK;
}

static BackendStatus cpu_download(BackendContext *cpu, const Tensor *from, void *bytes) {
    (void)cpu;
    memcpy(bytes, from->memory, tensor_bytes(from));
    return BACKEND_OK;
}

float *cpu_scratch(BackendContext *cpu, Scratch part) {
    return cpu->scratch + part * cpu->scratch_floats;
}

static bool holds_floats(const Tensor *tensor) {
    return number_bytes(tensor->format) == sizeof(float);
}

float *cpu_read(BackendContext *cpu, const Tensor *tensor, Scratch part) {
    if (holds_floats(tensor)) {
        return tensor->memory;
    }
    float *values = cpu_scratch(cpu, part);
    cpu->routines->widen(tensor->format, tensor->memory, tensor_count(tensor), values);
    return values;
}

float *cpu_draft(BackendContext *cpu, Tensor *tensor) {
    return holds_floats(tensor) ? tensor->memory : cpu_scratch(cpu, SCRATCH_OUT);
}

BackendStatus cpu_write(BackendContext *cpu, const float *values, Tensor *tensor) {
    if (tensor->format != NUMBER_FP32 || values != tensor->memory) {
        cpu->routines->narrow(values, tensor_count(tensor), tensor->format, tensor->memory);
    }
    return BACKEND_OK;
}

static bool cpu_uses_tensor_cores(BackendContext *cpu, const Product *product) {
    (void)cpu;
    (void)product;
    return false;
}

static bool cpu_may_time(BackendContext *cpu, Error *reason) {
    (void)cpu;
    return error_set(reason, "needs a GPU");
}

static BackendStatus cpu_timer_start(BackendContext *cpu) {
    cpu->timer_started = clock_seconds();
    return BACKEND_OK;
}

static BackendStatus cpu_timer_stop(BackendContext *cpu, double *seconds) {
    *seconds = clock_seconds() - cpu->timer_started;
    return BACKEND_OK;
}

const Backend cpu_backend = {
    .version = BACKEND_VERSION,
    .operation_count = OPERATION_COUNT,
    .name = "cpu",
    .open = cpu_open,
    .close = cpu_close,
    .allocate = cpu_allocate,
    .release = cpu_release,
    .upload = cpu_upload,
    .download = cpu_download,
    .supports = cpu_supports,
    .uses_tensor_cores = cpu_uses_tensor_cores,
    .multiply = cpu_multiply,
    .sparse_plan = cpu_sparse_plan,
    .sparse_multiply = cpu_sparse_multiply,
    .sparse_release = cpu_sparse_release,
    .run = cpu_run,
    .all_finite = cpu_all_finite,
    .may_time = cpu_may_time,
    .timer_start = cpu_timer_start,
    .timer_stop = cpu_timer_stop,
};
