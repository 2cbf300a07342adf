#include "gpu_runner/labs/study.h"

#include <math.h>

#include "core/base/json.h"
#include "core/base/text.h"

/* A trial's notes are {"values": {name: value}, "skipped": {name: reason},
 * "remarks": [text], "lines": {chart: {series: [[x, y], ...]}}}. */
static json_t *child(json_t *parent, const char *key, json_t *(*create)(void)) {
    if (json_object_get(parent, key) == NULL) {
        json_object_set_new(parent, key, create());
    }
    return json_object_get(parent, key);
}

static void note(Trial *trial, const char *kind, const char *arm, const char *metric,
                 json_t *value) {
    json_object_set_new(child(trial->notes, kind, json_object),
                        arena_printf(trial->arena, "%s.%s", arm, metric), value);
}

void trial_record(Trial *trial, const char *arm, const char *metric, double value) {
    note(trial, "values", arm, metric, json_from_measurement(value));
}

void trial_skip(Trial *trial, const char *arm, const char *metric, const char *reason) {
    note(trial, "skipped", arm, metric, json_from_text(reason));
}

void trial_remark(Trial *trial, const char *text) {
    json_array_append_new(child(trial->notes, "remarks", json_array), json_from_text(text));
}

void trial_plot(Trial *trial, const char *chart, const char *series, double x, double y) {
    json_t *lines = child(child(trial->notes, "lines", json_object), chart, json_object);
    json_array_append_new(child(lines, series, json_array),
                          json_pack("[f, o]", x, json_from_measurement(y)));
}

static double measurement(const json_t *json) {
    double value;
    return json_to_measurement(json, &value) ? value : NAN;
}

static void draw_line(const WriteUp *write_up, const char *chart, const char *name) {
    Report *report = write_up->report;
    const LabArm *arm = lab_find_arm(report->lab, arena_printf(report->arena, "%s.", name));
    const LabArm label = {.name = name, .title = name};
    SeededSeries line = {.arm = arm != NULL ? arm : &label};
    line.count = json_array_size(json_object_get(json_object_get(write_up->lines[0], chart), name));
    double *x = ARENA_ARRAY(report->arena, double, line.count);
    for (size_t seed = 0; seed < report->seed_count; seed++) {
        const json_t *points = json_object_get(json_object_get(write_up->lines[seed], chart), name);
        double *y = ARENA_ARRAY(report->arena, double, line.count);
        for (size_t i = 0; i < line.count; i++) {
            x[i] = seed == 0 ? measurement(json_array_get(json_array_get(points, i), 0)) : x[i];
            y[i] = measurement(json_array_get(json_array_get(points, i), 1));
        }
        line.y[seed] = y;
    }
    line.x = x;
    report_seeded_series(report, &line);
}

void write_up_lines(const WriteUp *write_up, const LineChart *chart) {
    json_t *lines = json_object_get(write_up->lines[0], chart->id);
    if (lines == NULL) {
        return;
    }
    LineChart captioned = *chart;
    captioned.caption = report_caption(write_up->report, "%s", chart->caption);
    report_chart(write_up->report, &captioned);
    for (void *line = json_object_iter(lines); line != NULL;
         line = json_object_iter_next(lines, line)) {
        draw_line(write_up, chart->id, json_object_iter_key(line));
    }
}

/* `notes` has those of each seed. */
static void report_metric(Report *report, json_t *const *notes, const LabArm *arm,
                          const char *metric) {
    const char *name = report_metric_name(report, arm, metric);
    for (size_t seed = 0; seed < report->seed_count; seed++) {
        const char *reason = json_member_text(json_object_get(notes[seed], "skipped"), name);
        if (reason != NULL) {
            report_not_run(report, name, reason);
            return;
        }
    }
    for (size_t seed = 0; seed < report->seed_count; seed++) {
        const json_t *value = json_object_get(json_object_get(notes[seed], "values"), name);
        if (value != NULL) {
            report_measurement(report, arm, metric, measurement(value));
        }
    }
}

typedef struct {
    const Study *study;
    Trial *trials;
} Work;

static void run_trial(Device *device, void *argument, size_t index) {
    const Work *work = argument;
    Trial *trial = &work->trials[index];
    trial->arena = arena_create();
    trial->device = device;
    work->study->measure(trial);
    arena_destroy(trial->arena);
}

bool study_run(Arena *arena, const LabRun *run, const Study *const *studies, Report *report,
               Error *error) {
    const char *name = json_member_text(run->params, "study");
    while (*studies != NULL && !text_equal((*studies)->name, name)) {
        studies++;
    }
    if (*studies == NULL) {
        return error_set(error, "this build has no study %s", name);
    }
    return study_run_one(arena, run, *studies, report, error);
}

bool study_run_one(Arena *arena, const LabRun *run, const Study *study, Report *report,
                   Error *error) {
    size_t seeds = run->seeds.count;
    size_t count = seeds * (study->parts > 0 ? study->parts : 1);
    Work work = {study, ARENA_ARRAY(arena, Trial, count)};
    for (size_t i = 0; i < count; i++) {
        work.trials[i] = (Trial){.run = run,
                                 .seed = run->seeds.items[i % seeds],
                                 .part = i / seeds,
                                 .notes = arena_json(arena, json_object())};
    }
    if (!experiment_run_trials(run, run_trial, &work, count, error)) {
        return false;
    }

    WriteUp write_up = {.run = run, .report = report};
    json_t *notes[LAB_MAX_SEEDS] = {0};
    for (size_t seed = 0; seed < seeds; seed++) {
        notes[seed] = work.trials[seed].notes;
        for (size_t i = seed + seeds; i < count; i += seeds) {
            json_object_update_recursive(notes[seed], work.trials[i].notes);
        }
        write_up.lines[seed] = json_object_get(notes[seed], "lines");
    }
    const LabArms arms = report_arms(report);
    LIST_EACH (arm, arms) {
        for (size_t i = 0; i < run->lab->metric_count; i++) {
            report_metric(report, notes, *arm, run->lab->metrics[i].name);
        }
    }
    work.study->write_up(&write_up);
    overview_remaining_bars(report);
    overview_arms(report);
    const json_t *remarks = json_object_get(notes[0], "remarks");
    for (size_t i = 0; i < json_array_size(remarks); i++) {
        report_summary(report, "With seed %u, %s", run->seeds.items[0],
                       json_string_value(json_array_get(remarks, i)));
    }
    return true;
}
