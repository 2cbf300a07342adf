/* Counts a piece of work, and times it where the device may be timed. The same calls serve both:
 * to count, they are made on tensors that have no memory, so any size is quick on a CPU. */
#pragma once

#include "gpu_runner/backends/run.h"
#include "gpu_runner/labs/study.h"
#include "gpu_runner/labs/timing.h"

typedef struct {
    double flops;
    double bytes; /* each operand of each launch, read or written once */
    double launches;
    double copies; /* to or from the host */
} Counts;

typedef struct Rig Rig;

enum {
    RIG_OPERANDS = 4,
};

typedef struct {
    NumberFormat format;
    Sparsity pattern; /* of its random values */
    size_t rows;      /* 0 for an operand that the work does not have */
    size_t columns;
} OperandShape;

typedef struct {
    const char *arm; /* whose metrics to record, or NULL for a point of a chart */
    void (*work)(Rig *rig, Tensor *operands);
    OperandShape shapes[RIG_OPERANDS];

    Counts counts; /* rig_measure fills in these two */
    Timing timing;
} Case;

void rig_measure(Trial *trial, Case *cases, size_t count);
double case_intensity(const Case *measured);
double case_tflops(const Case *measured);

/* Says how the figures were made. */
void rig_report_method(const WriteUp *write_up);

/* What work is made of. */
void rig_multiply(Rig *rig, const Tensor *a, const Tensor *b, Tensor *out); /* out = a bᵀ */
void rig_run(Rig *rig, OperationId id, const void *call, size_t flops);
void rig_upload(Rig *rig, Tensor *to);
void rig_download(Rig *rig, const Tensor *from);
