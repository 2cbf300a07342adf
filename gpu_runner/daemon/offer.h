/* The labs that the runner offers. --labs-dir is read for each claim, so a folder may be added,
 * changed or removed without a restart. */
#pragma once

#include "common/lab_process/process.h"
#include "gpu_runner/daemon/runner.h"

typedef struct {
    LabFolders folders;
    json_t *body; /* of a claim */
} Offer;

/* Adds the plug-ins to a copy of `capabilities`, and logs what has changed since the last call. */
Offer offer_make(Arena *arena, const json_t *capabilities);

/* Starts the job that the server gave in answer to `offer`. */
LabProcess *offer_start_job(Arena *arena, const Runner *runner, const Offer *offer,
                            const json_t *claim);
