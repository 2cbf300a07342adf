/* Running a lab: its description is in core/labs, and its experiment is in this folder. */
#pragma once

#include "core/labs/lab.h"
#include "gpu_runner/backends/device.h"
#include "gpu_runner/labs/report.h"

typedef struct {
    const Lab *lab;
    const json_t *params; /* from lab_resolve_params */
    LabSeeds seeds;
    const Backend *backend;
    size_t threads; /* changes how long a job takes, and none of its numbers */
    /* May be NULL. Called from any thread, but from one at a time. */
    void (*on_progress)(double fraction, const char *note);
} LabRun;

typedef struct {
    const Lab *lab;
    bool (*run)(Arena *arena, const LabRun *run, Report *report, Error *error);
    bool uses_two_four; /* so the self-check covers that too */
} Experiment;

/* The checked result, which the arena owns, or NULL. */
json_t *experiment_run(Arena *arena, const LabRun *asked, Error *error);

double experiment_param(const LabRun *run, const char *name);

/* Whether the device multiplies in this format, with a result in the same; if not, why. */
bool experiment_can_train_in(Device *device, NumberFormat format, Error *reason);

/* Calls `function` for each index below `count`, in no set order and perhaps at the same time.
 * Each call gets an empty device. False if a device failed. */
typedef void TrialFunction(Device *device, void *trials, size_t index);
bool experiment_run_trials(const LabRun *run, TrialFunction *function, void *trials, size_t count,
                           Error *error);
