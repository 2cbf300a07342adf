/* The frame of a lab that is made of studies. A study says what to measure for one seed, and what
 * to conclude. The frame runs the seeds on threads, fills in the metrics, and gives a bar chart and
 * a plain finding to each metric that the study's write-up leaves out. */
#pragma once

#include "gpu_runner/labs/experiment.h"
#include "gpu_runner/labs/overview.h"

/* One part of a study, for one seed. It stays on one thread. */
typedef struct {
    Arena *arena; /* lasts until the part ends */
    Device *device;
    const LabRun *run;
    uint32_t seed;
    size_t part;
    json_t *notes;
} Trial;

void trial_record(Trial *trial, const char *arm, const char *metric, double value);

/* Lists the metric under `not_run`, whatever other seeds recorded. */
void trial_skip(Trial *trial, const char *arm, const char *metric, const char *reason);

/* The end of a sentence that opens "With seed 7, ". Only the first seed's join the findings. */
void trial_remark(Trial *trial, const char *text);

/* Adds a point to a line. `series` is an arm's name, or else the line's label. Each seed gives the
 * same `x`s, in ascending order and from one part. */
void trial_plot(Trial *trial, const char *chart, const char *series, double x, double y);

typedef struct {
    const LabRun *run;
    Report *report;
    const json_t *lines[LAB_MAX_SEEDS];
} WriteUp;

/* Draws the lines that the trials plotted under the chart's id. Its caption follows the words on
 * seeds. If it names a metric, each line must end at that metric's value for its arm. */
void write_up_lines(const WriteUp *write_up, const LineChart *chart);

typedef struct {
    const char *name; /* the value of the parameter `study` */
    size_t parts;     /* of a seed's work, which may run side by side; 0 means 1 */
    void (*measure)(Trial *trial);
    /* Gives the set-up, the limits, any line charts, and findings that compare the arms, for which
     * overview.h has tables. */
    void (*write_up)(const WriteUp *write_up);
} Study;

/* Runs the one of `studies`, a NULL-terminated list, that the job's parameters name. */
bool study_run(Arena *arena, const LabRun *run, const Study *const *studies, Report *report,
               Error *error);

/* For a lab that is a single study, and so has no such parameter. */
bool study_run_one(Arena *arena, const LabRun *run, const Study *study, Report *report,
                   Error *error);
