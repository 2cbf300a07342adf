/* Private to the cpu back end. */
#pragma once

#include "gpu_runner/backends/backend.h"
#include "gpu_runner/backends/cpu/routines.h"

/* Room to widen one operand each. Allocation keeps it large enough for any tensor, so that an
 * operation cannot run out of memory. */
typedef enum {
    SCRATCH_A,
    SCRATCH_B,
    SCRATCH_C,
    SCRATCH_OUT,
    SCRATCH_COUNT,
} Scratch;

struct BackendContext {
    const CpuRoutines *routines;
    float *scratch;
    size_t scratch_floats; /* in each part */
    double timer_started;
    Error *error;
};

float *cpu_scratch(BackendContext *cpu, Scratch part);

/* A tensor's values as floats: its own memory where that holds floats, or else a widened copy. */
float *cpu_read(BackendContext *cpu, const Tensor *tensor, Scratch part);

/* Room for a tensor's new values, which cpu_write then rounds and stores. */
float *cpu_draft(BackendContext *cpu, Tensor *tensor);
BackendStatus cpu_write(BackendContext *cpu, const float *values, Tensor *tensor);

/* products.c */
void cpu_start_blas(char *description, size_t size);
bool cpu_supports(BackendContext *cpu, const Product *product, Sparsity sparsity, Error *reason);
BackendStatus cpu_multiply(BackendContext *cpu, const Product *product);
BackendStatus cpu_sparse_plan(BackendContext *cpu, const Product *product, SparsePlan **plan);
BackendStatus cpu_sparse_multiply(BackendContext *cpu, const SparsePlan *plan);
void cpu_sparse_release(BackendContext *cpu, SparsePlan *plan);

/* run.c */
BackendStatus cpu_run(BackendContext *cpu, const OperationRun *run);
BackendStatus cpu_all_finite(BackendContext *cpu, const Tensor *values, bool *finite);
