#include "gpu_runner/backends/choose.h"

#include <dlfcn.h>
#include <unistd.h>

#include "common/child.h"
#include "common/setting.h"
#include "core/base/text.h"
#include "gpu_runner/backends/cpu/cpu.h"
#include "gpu_runner/backends/device.h"

const char *const backend_choices[] = {"auto", "cpu", "cuda", NULL};

/* `module` stays NULL if its variable is unset. The module reads the other two for itself, but
 * would go on without those libraries. */
static bool load_paths(Arena *arena, const char **module, Error *error) {
    const char *library;
    const Setting paths[] = {
        {.name = "cuda-module", .check = setting_check_readable, .text = module},
        {.name = "cusparselt", .check = setting_check_readable, .text = &library},
        {.name = "cudnn", .check = setting_check_readable, .text = &library},
    };
    bool loaded = true;
    for (size_t i = 0; loaded && i < COUNT_OF(paths); i++) {
        loaded = setting_load(arena, &paths[i], error);
    }
    return loaded;
}

/* NULL if this build has none. */
static const char *find_module(Arena *arena) {
    static const char *const places[] = {"assay-cuda.so", "../lib/assay/assay-cuda.so"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *path = child_sibling_program(arena, places[i]);
        if (access(path, F_OK) == 0) {
            return path;
        }
    }
    return NULL;
}

/* The module stays loaded until the process ends. */
static const Backend *load_module(const char *path, Error *error) {
    if (path == NULL) {
        error_set(error, "this build has no cuda back end, which needs a CUDA Toolkit 12 or 13");
        return NULL;
    }
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    void *address = module != NULL ? dlsym(module, "assay_cuda_backend") : NULL;
    if (address == NULL) {
        error_set(error, "cannot load the cuda back end: %s", dlerror());
        return NULL;
    }
    const Backend *(*entry)(void);
    memcpy(&entry, &address, sizeof entry);
    return entry();
}

static const Backend *try_cuda(const char *module, Error *reason) {
    const Backend *backend = load_module(module, reason);
    Device *device = backend != NULL ? device_open(backend, reason) : NULL;
    if (device == NULL) {
        error_wrap(reason, "no usable GPU");
        return NULL;
    }
    error_set(reason, "found %s", device_info(device)->name);
    device_close(device);
    return backend;
}

const Backend *backend_choose(const char *choice, Error *reason) {
    if (text_equal(choice, "cpu")) {
        error_set(reason, "the cpu back end was asked for");
        return &cpu_backend;
    }
    Arena *arena = arena_create();
    const char *module = NULL;
    const Backend *backend = NULL;
    /* A mistyped path is an error even for "auto", which would hide it behind the CPU. */
    if (load_paths(arena, &module, reason)) {
        backend = try_cuda(module != NULL ? module : find_module(arena), reason);
        if (backend == NULL && text_equal(choice, "auto")) {
            backend = &cpu_backend;
        }
    }
    arena_destroy(arena);
    return backend;
}
