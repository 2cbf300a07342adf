/* Times work on a GPU, in the one way that every lab does. */
#pragma once

#include "gpu_runner/backends/device.h"
#include "gpu_runner/labs/report.h"

/* out = a bᵀ, the one layout that a GPU multiplies in every format. */
typedef struct {
    NumberFormat a; /* rows × depth; it is the 2:4 operand, if there is one */
    NumberFormat b; /* columns × depth */
    NumberFormat out;
    Accumulator accumulator;
    Sparsity sparsity;
    size_t rows;
    size_t columns;
    size_t depth;
    uint32_t seed;
} Workload;

typedef struct {
    Workload workload; /* for the caller of timing_take_all to fill */

    bool supported;
    bool uses_tensor_cores; /* known only for a dense product that is supported */
    bool taken;
    Error reason;   /* why not */
    double seconds; /* for one product, in the median sample */
    double spread;  /* the slowest sample less the fastest, as a share of the median */
} Timing;

/* Fills in each timing, and resets the device between them. What the device cannot do, or may not
 * time, is left untaken; any other failure stays in the device's status. */
void timing_take_all(Device *device, Timing *timings, size_t count);

/* The parts of timing_take_all, for work that is not one product. The caller asks device_may_time
 * before and after. */

enum {
    TIMING_MAX_COPIES = 64,
};

/* Copies of one piece of work, run in turn so that none finds its operands in the L2 cache. */
typedef struct {
    void (*run)(void *context, size_t copy);
    void *context;
    size_t copies;
} TimedWork;

/* Enough to fill the cache twice over, or zero if they do not fit. One copy takes `bytes`, and a
 * run touches `bytes_used` of them. */
size_t timing_count_copies(const Device *device, size_t bytes, size_t bytes_used, Error *reason);
void timing_take(Device *device, TimedWork work, Timing *timing);

/* Resets the device, unless it has a failure that must end the job. */
void timing_clear(Device *device);

/* Why the first of these that was not taken was not, or NULL if all were. */
const char *timing_why_missing(const Timing *timings, size_t count);

/* The work is counted as if dense. */
double timing_tflops(const Timing *timing);

/* Reports the metrics `tflops` and `tflops_spread` from a timing for each seed, or why not. */
void timing_report_speed(Report *report, const LabArm *arm, const Timing *timings, size_t seeds);

/* Adds the method to the set-up, and its caveats to the limits. */
void timing_report_method(Report *report);
void timing_report_method_for(Report *report, const char *runs); /* "convolutions" */
