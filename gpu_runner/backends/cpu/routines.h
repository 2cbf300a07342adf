/* The inner loops that are worth compiling for an instruction set. Every version gives the same
 * bits as the portable one, but for which NaN it makes. */
#pragma once

#include "gpu_runner/numerics/number.h"

/* Runs an operation's body at every place. Its ANY_FORMAT operands must hold floats. */
typedef void CpuLoop(const void *call, size_t rows, size_t columns);

typedef struct {
    void (*widen)(NumberFormat format, const void *packed, size_t count, float *values);
    void (*narrow)(const float *values, size_t count, NumberFormat format, void *packed);
    CpuLoop *const *loops; /* by OperationId */
} CpuRoutines;

extern const CpuRoutines cpu_portable_routines;
extern const CpuRoutines cpu_avx2_routines; /* on x86-64 only, with AVX2 and F16C */

const CpuRoutines *cpu_fastest_routines(void);
