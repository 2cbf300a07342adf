/* A job for a lab's program: how the program is told of it, and which result answers it. */
#pragma once

#include <stdio.h>

#include "common/child.h"
#include "common/lab_folder.h"
#include "common/lab_process/environment.h"

typedef struct {
    const Lab *lab;
    const json_t *params; /* from lab_resolve_params */
    LabSeeds seeds;
    LabPlace place;
    const LabFolder *folder; /* a plug-in's */
    const char *assay_lab;   /* the program that has a built-in lab */
    double time_limit_s;     /* 0: the lab's own */
    FILE *echo;              /* if not NULL, is given the log as it comes */
    int niceness;
} LabTask;

/* All but the descriptors. `scratch` becomes a new folder for the caller to remove, since a plug-in
 * that is killed cannot clear up, or else NULL. */
ChildOptions lab_task_options(Arena *arena, const LabTask *task, const char **scratch);

/* The program's standard input, for the caller to close, or -1. */
int lab_task_open_request(Arena *arena, const LabTask *task);

/* Completes a plug-in's result, and checks it. `run_hash` may be NULL. */
bool lab_task_accept_result(Arena *arena, const LabTask *task, const char *run_hash, json_t *result,
                            Error *error);
