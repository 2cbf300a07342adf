/* What a lab writes. Its standard output is lines of JSON: progress, then a result or a failure.
 * Other lines, such as a stray print, join its standard error in the log. */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "core/base/buffer.h"
#include "core/base/error.h"

/* The caller sets the first three fields. */
typedef struct {
    Arena *arena;
    FILE *echo; /* if not NULL, is given the log as it comes */
    /* One of an earlier release, or behind a wrapper that drops ASSAY_PROTOCOL, prints a bare
     * result, and writes its progress and "retry" on standard error. */
    bool is_assay_lab;

    bool retry;
    bool has_tried_unread;
    double progress;
    char note[200];
    size_t progress_count;
    size_t stray_count;
    size_t result_count;
    json_t *result;
    const char *failure;

    Buffer line;       /* what is not yet a whole one */
    Buffer error_line; /* likewise, of assay-lab's standard error */
    Buffer unread;     /* the stray lines from the last that began with a brace */
    Buffer log;        /* its end */
    Buffer last_words; /* the end of standard error */
    char last_stray[120];
} LabOutput;

void lab_output_read(LabOutput *output, const char *bytes, size_t length);
void lab_output_read_errors(LabOutput *output, const char *bytes, size_t length);

/* Call at the end. False, with the likely cause, if there was neither a result nor a failure. */
bool lab_output_finish(LabOutput *output, Error *error);

/* The last 32 KiB of the log, and the end of standard error (or else of the log), which may be "".
 */
const char *lab_output_log(const LabOutput *output);
const char *lab_output_last_words(const LabOutput *output);

void lab_output_free(LabOutput *output);
