/* What gpu-check has found so far: printed as it comes, and kept in a report that is also an
 * evidence file. It shares out the time, and decides the exit code. */
#pragma once

#include "common/command.h"
#include "common/isolate.h"
#include "gpu_runner/conformance/conformance.h"

typedef enum {
    MARK_PASSED,
    MARK_EXCUSED, /* not run, because this machine cannot */
    MARK_MISSED,  /* not run, though this machine should have */
    MARK_FAILED,
    MARK_COUNT,
} Mark;

typedef struct {
    Arena *arena;
    json_t *report; /* parts add members of their own */
    json_t *results;
    const char *path; /* NULL until checklist_open_report */
    const char *part;
    size_t counts[MARK_COUNT];
    Strings headlines; /* said again at the end */
    double started;
    double seconds; /* for all the steps together */
} Checklist;

/* `started` is a time from clock_seconds. */
Checklist checklist_create(Arena *arena, double started, double seconds);

/* Writes the report for the first time, so that a bad path wastes no time on the GPU. */
bool checklist_open_report(Checklist *list, const char *path, const char *backend,
                           const char *device, Error *error);

void checklist_begin_part(Checklist *list, const char *part);
void checklist_add(Checklist *list, Mark mark, const char *name, const char *detail);

/* Saves the report, and gives the next step its time limit. Steps come in order of worth, so none
 * is kept for later ones. If the time is used up it gives 0, and marks `name` as missed. */
double checklist_next_step(Checklist *list, const char *name);

/* It is a miss if the time for all the steps ran out under it. */
void checklist_fail_step(Checklist *list, const char *name, const char *why);

/* A step whose work runs in a child, and calls checklist_send. If it crashes or hangs, `name`
 * fails. Returns the other messages that it sent. */
json_t *checklist_run_step(Checklist *list, const char *name, IsolatedWork *work, const void *task);

/* In that child. */
void checklist_send(Mark mark, const char *name, const char *detail);
void checklist_send_finding(const Finding *finding);

/* Saves the report, and lists again all that failed or did not run. A failure unless something
 * passed and nothing failed or was missed. */
ExitCode checklist_finish(Checklist *list);
