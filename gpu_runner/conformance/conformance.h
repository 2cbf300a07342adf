/* What every back end must do, asked only through device.h and answered by plain scalar code. It
 * needs no test framework, because gpu-check carries it to machines that have none. */
#pragma once

#include "core/base/list.h"
#include "gpu_runner/conformance/exact.h"

typedef struct {
    const char *name;
    CheckOutcome outcome;
    const char *detail; /* why it failed, what the device refused, or "" */
} Finding;

typedef LIST(Finding) Findings;

/* Runs every check on a device of its own. The arena owns the findings. A check of several
 * variants passes if the device gets right all those that it has, and it has one. */
Findings conformance_run(Arena *arena, const Backend *backend);

/* The same, telling of each finding as it is made, so that a crash leaves those before it. */
typedef void FindingListener(const Finding *finding);
Findings conformance_run_aloud(Arena *arena, const Backend *backend, FindingListener *listener);

size_t findings_count(const Findings *findings, CheckOutcome outcome);
