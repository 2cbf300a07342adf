#include "gpu_runner/labs/study.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "core/base/json.h"
#include "core/base/text.h"

/* A trial's notes are {"values": {name: value}, "skipped": {name: reason},
 * "lines": {chart: {series: [[x, y], ...]}}}. */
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

void trial_plot(Trial *trial, const char *chart, const char *series, double x, double y) {
    json_t *lines = child(child(trial->notes, "lines", json_object), chart, json_object);
    json_array_append_new(child(lines, series, json_array),
                          json_pack("[f, o]", x, json_from_measurement(y)));
}

static double measurement(const json_t *json) {
    double value;
    return json_to_measurement(json, &value) ? value : NAN;
}

static const json_t *find_values(const Report *report, const char *name) {
    return json_object_get(json_object_get(report->result, "metrics"), name);
}

double write_up_mean(const WriteUp *write_up, const char *name) {
    const Lab *lab = write_up->run->lab;
    return report_mean(write_up->report, lab_find_arm(lab, name), lab_find_metric(lab, name)->name);
}

/* The pages go by the same word. */
static bool is_share(const LabMetric *metric) {
    const char *word = strcasestr(metric->title, "share");
    return word != NULL && !isalpha((unsigned char)word[strlen("share")]);
}

const char *write_up_figure(const WriteUp *write_up, const char *name) {
    const Report *report = write_up->report;
    const LabArm *arm = lab_find_arm(report->lab, name);
    const LabMetric *metric = lab_find_metric(report->lab, name);
    if (is_share(metric)) {
        return report_share_figure(report, arm, metric->name);
    }
    const char *unit = metric->unit != NULL ? arena_printf(report->arena, " %s", metric->unit) : "";
    return report_metric_figure(report, arm, metric->name, unit);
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

static LabArms arms_that_measured(const Report *report, const char *metric) {
    const LabArms running = report_arms(report);
    LabArms arms = {0};
    LIST_EACH (arm, running) {
        if (find_values(report, report_metric_name(report, *arm, metric)) != NULL) {
            *LIST_PUSH(report->arena, arms) = *arm;
        }
    }
    return arms;
}

void write_up_bars(const WriteUp *write_up, const char *metric_name) {
    Report *report = write_up->report;
    const LabArms arms = arms_that_measured(report, metric_name);
    if (arms.count == 0) {
        return;
    }
    const LabMetric *metric =
        lab_find_metric(report->lab, report_metric_name(report, arms.items[0], metric_name));
    const char **titles = ARENA_ARRAY(report->arena, const char *, arms.count + 1);
    double lowest = INFINITY;
    double highest = 0;
    for (size_t i = 0; i < arms.count; i++) {
        titles[i] = arms.items[i]->title;
        Spread spread = report_spread(report, arms.items[i], metric_name);
        lowest = fmin(lowest, spread.low);
        highest = fmax(highest, spread.high);
    }
    const char *label = metric->unit != NULL
                            ? arena_printf(report->arena, "%s (%s)", metric->title, metric->unit)
                            : metric->title;
    report_bar_chart(report, &(BarChart){metric_name, metric->title, "Arm", label,
                                         .caption = report_caption(report, "%s", ""),
                                         .log_y = lowest > 0 && highest > 100 * lowest,
                                         .categories = titles});
    report_arm_bars(report, arms, metric_name, label);
}

/* Whether one of the result's charts or findings lists this among its metrics. */
static bool is_covered(const Report *report, const char *list, const char *metric) {
    size_t index;
    const json_t *item;
    json_array_foreach (json_object_get(report->result, list), index, item) {
        const json_t *names = json_object_get(item, "metrics");
        for (size_t i = 0; i < json_array_size(names); i++) {
            if (text_equal(json_string_value(json_array_get(names, i)), metric)) {
                return true;
            }
        }
    }
    return false;
}

static void state_the_rest(const WriteUp *write_up, const LabArm *arm) {
    Report *report = write_up->report;
    const Lab *lab = report->lab;
    Strings names = {0};
    Strings sentences = {0};
    for (const LabMetric *metric = lab->metrics; metric < lab->metrics + lab->metric_count;
         metric++) {
        const char *name = report_metric_name(report, arm, metric->name);
        if (find_values(report, name) != NULL && !is_covered(report, "findings", name)) {
            strings_add(report->arena, &names, name);
            strings_add(report->arena, &sentences,
                        arena_printf(report->arena, "%s: %s.", metric->title,
                                     write_up_figure(write_up, name)));
        }
    }
    if (names.count > 0) {
        strings_add(report->arena, &names, NULL);
        report_finding(report, names.items, "%s. %s", arm->title,
                       strings_join(report->arena, &sentences, " "));
    }
}

static void complete(const WriteUp *write_up) {
    const Lab *lab = write_up->run->lab;
    for (size_t i = 0; i < lab->metric_count; i++) {
        if (!is_covered(write_up->report, "charts", lab->metrics[i].name)) {
            write_up_bars(write_up, lab->metrics[i].name);
        }
    }
    const LabArms arms = report_arms(write_up->report);
    LIST_EACH (arm, arms) {
        state_the_rest(write_up, *arm);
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
    size_t seeds = run->seeds.count;
    size_t count = seeds * ((*studies)->parts > 0 ? (*studies)->parts : 1);
    Work work = {*studies, ARENA_ARRAY(arena, Trial, count)};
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
    complete(&write_up);
    return true;
}
