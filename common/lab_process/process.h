/* One run of a lab in a process of its own, under its limits on time, memory and output.
 * docs/author/plug-in-labs.md has the protocol. For single-threaded programs. */
#pragma once

#include "common/lab_process/keeper.h"
#include "common/lab_process/output.h"
#include "common/lab_process/task.h"

typedef struct {
    size_t length;
    int fd;
} LabStream;

typedef struct {
    Arena *arena;
    LabTask task;
    Keeper keeper;
    LabStream output_stream;
    LabStream error_stream;
    LabOutput output;
    const char *run_hash;
    int64_t memory_limit_mb;
    double started_at;
    double deadline;
    double next_weighing;

    /* Set when it has ended: a result, or a cause as the API names it and a reason. A plug-in's
     * result has been completed and checked. */
    json_t *result;
    const char *cause;
    const char *reason;
} LabProcess;

/* The arena owns the process, and kills it if it still runs. It may have ended already. */
LabProcess *lab_process_start(Arena *arena, const LabTask *task);

/* One that has failed without starting. */
LabProcess *lab_process_refuse(Arena *arena, const char *cause, const char *reason);

/* Watches it for up to `seconds`, or until `stop_fd`, which may be -1, is readable. */
void lab_process_watch(LabProcess *process, double seconds, int stop_fd);

bool lab_process_has_ended(const LabProcess *process);

/* Kills it if need be, and records why it has no result. */
void lab_process_fail(LabProcess *process, const char *cause, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Runs it to its end. `on_progress` may be NULL. */
LabProcess *lab_process_run(Arena *arena, const LabTask *task,
                            void (*on_progress)(double fraction, const char *note));
