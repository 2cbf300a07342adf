#include "gpu_runner/backends/cpu/routines.h"

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include "gpu_runner/backends/cpu/loops.h"

static void widen(NumberFormat format, const void *packed, size_t count, float *values) {
    if (number_bytes(format) == sizeof(float)) {
        memmove(values, packed, count * sizeof(float));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        values[i] = number_load(format, packed, i);
    }
}

static void narrow(const float *values, size_t count, NumberFormat format, void *packed) {
    if (format == NUMBER_FP32) {
        memmove(packed, values, count * sizeof(float));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        number_store(format, packed, i, values[i], OVERFLOW_ESCAPES);
    }
}

const CpuRoutines cpu_portable_routines = {widen, narrow, loops};

const CpuRoutines *cpu_fastest_routines(void) {
#ifdef __x86_64__
    unsigned eax, ebx, ecx, edx;
    if (__builtin_cpu_supports("avx2") && __get_cpuid(1, &eax, &ebx, &ecx, &edx) != 0 &&
        (ecx & bit_F16C) != 0) {
        return &cpu_avx2_routines;
    }
#endif
    return &cpu_portable_routines;
}
