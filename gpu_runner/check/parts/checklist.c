#include "gpu_runner/check/parts/checklist.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>

#include "common/clock.h"
#include "common/file.h"
#include "common/lab_print.h"
#include "core/base/json.h"
#include "core/base/text.h"

/* The share of the whole time that one step may take, so that one which hangs leaves the rest. */
static const double largest_share = 0.2;

static const struct {
    const char *outcome; /* in the report */
    const char *label;   /* on the screen */
    const char *heading; /* at the end */
} marks[MARK_COUNT] = {
    [MARK_PASSED] = {"passed", "passed", NULL},
    [MARK_EXCUSED] = {"not run", "NOT RUN", "NOT RUN, because this machine cannot"},
    [MARK_MISSED] = {"not run", "NOT RUN", "NOT RUN, and should have been"},
    [MARK_FAILED] = {"FAILED", "FAILED", "FAILED"},
};

Checklist checklist_create(Arena *arena, double started, double seconds) {
    json_t *results = json_array();
    json_t *report =
        json_pack("{s:s, s:n, s:n, s:b, s:b, s:b, s:f, s:[], s:o}", "version", ASSAY_VERSION,
                  "backend", "device", "finished", false, "passed", false, "complete", false,
                  "seconds", 0.0, "findings", "results", results);
    return (Checklist){.arena = arena,
                       .report = arena_json(arena, report),
                       .results = results,
                       .started = started,
                       .seconds = seconds};
}

/* Such as /dev/stdout, which a new file must not replace. It is written once, at the end. */
static bool is_special(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

static bool write_in_place(const char *path, const char *text, Error *error) {
    FILE *file = fopen(path, "we");
    bool written = file != NULL && fprintf(file, "%s\n", text) > 0;
    return (file != NULL && fclose(file) == 0 && written) ||
           error_set(error, "cannot write %s: %s", path, strerror(errno));
}

static bool save(Checklist *list, bool is_final, Error *error) {
    if (list->path == NULL) {
        return true;
    }
    json_object_set_new(list->report, "seconds", json_real(round(clock_seconds() - list->started)));
    if (is_special(list->path) && !is_final) {
        return true;
    }
    Arena *arena = arena_create(); /* there are many saves, of megabytes each */
    const char *text = json_to_indented_text(arena, list->report);
    bool saved = is_special(list->path) ? write_in_place(list->path, text, error)
                                        : file_replace(arena, list->path, text, 0644, error);
    arena_destroy(arena);
    return saved;
}

/* Its results took time on a card, and this run may not get as far. */
static bool set_aside_earlier_report(Arena *arena, const char *path, Error *error) {
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        return true;
    }
    const char *aside;
    int number = 0;
    do {
        aside = arena_printf(arena, "%s.%d", path, ++number);
    } while (lstat(aside, &status) == 0);
    if (rename(path, aside) != 0) {
        return error_set(error, "cannot move the earlier %s aside: %s", path, strerror(errno));
    }
    printf("\nThe earlier report is now %s\n", aside);
    return true;
}

bool checklist_open_report(Checklist *list, const char *path, const char *backend,
                           const char *device, Error *error) {
    list->path = path;
    json_object_set_new(list->report, "backend", json_from_text(backend));
    json_object_set_new(list->report, "device", json_from_text(device));
    return set_aside_earlier_report(list->arena, path, error) && save(list, false, error);
}

void checklist_begin_part(Checklist *list, const char *part) {
    list->part = part;
    printf("\n%s\n", part);
    fflush(stdout);
}

void checklist_add(Checklist *list, Mark mark, const char *name, const char *detail) {
    printf("  %-7s %s\n", marks[mark].label, name);
    lab_print_wrapped(12, detail);
    fflush(stdout);
    list->counts[mark]++;
    json_array_append_new(json_object_get(list->report, "findings"),
                          json_pack("{s:s, s:o, s:s, s:b, s:o}", "part", list->part, "name",
                                    json_from_text(name), "outcome", marks[mark].outcome, "missed",
                                    mark == MARK_MISSED, "detail", json_from_text(detail)));
}

static double seconds_left(const Checklist *list) {
    return list->started + list->seconds - clock_seconds();
}

static void miss_step(Checklist *list, const char *name) {
    checklist_add(list, MARK_MISSED, name, "the time was used up; --time-limit gives more");
}

double checklist_next_step(Checklist *list, const char *name) {
    Error error;
    if (seconds_left(list) > 0 && !save(list, false, &error)) {
        command_fail("%s", error.message); /* a later save may succeed, and holds everything */
    }
    double left = seconds_left(list);
    if (left <= 0) {
        miss_step(list, name);
        return 0;
    }
    return fmin(left, largest_share * list->seconds);
}

void checklist_fail_step(Checklist *list, const char *name, const char *why) {
    if (seconds_left(list) <= 0) {
        miss_step(list, name);
    } else {
        checklist_add(list, MARK_FAILED, name, why);
    }
}

json_t *checklist_run_step(Checklist *list, const char *name, IsolatedWork *work,
                           const void *task) {
    json_t *messages = arena_json(list->arena, json_array());
    json_t *others = arena_json(list->arena, json_array());
    double seconds = checklist_next_step(list, name);
    Error error;
    bool failed = seconds > 0 && !isolate_run(list->arena, work, task, seconds, messages, &error);
    size_t index;
    json_t *message;
    json_array_foreach (messages, index, message) {
        if (json_object_get(message, "mark") == NULL) {
            json_array_append(others, message);
        } else {
            checklist_add(list, (Mark)json_member_integer(message, "mark"),
                          json_member_text(message, "name"), json_member_text(message, "detail"));
        }
    }
    if (failed) {
        checklist_fail_step(list, name, error.message);
    }
    return others;
}

void checklist_send(Mark mark, const char *name, const char *detail) {
    isolate_send(json_pack("{s:i, s:o, s:o}", "mark", (int)mark, "name", json_from_text(name),
                           "detail", json_from_text(detail)));
}

void checklist_send_finding(const Finding *finding) {
    static const Mark by_outcome[] = {[CHECK_PASSED] = MARK_PASSED,
                                      [CHECK_NOT_SUPPORTED] = MARK_EXCUSED,
                                      [CHECK_FAILED] = MARK_FAILED};
    checklist_send(by_outcome[finding->outcome], finding->name, finding->detail);
}

/* Findings with the same reason are listed together. */
static void list_again(const Checklist *list, Mark mark) {
    json_t *by_reason = arena_json(list->arena, json_object());
    size_t index;
    const json_t *finding;
    json_array_foreach (json_object_get(list->report, "findings"), index, finding) {
        if (text_equal(json_member_text(finding, "outcome"), marks[mark].outcome) &&
            json_is_true(json_object_get(finding, "missed")) == (mark == MARK_MISSED)) {
            const char *reason = json_member_text(finding, "detail");
            const char *earlier = json_member_text(by_reason, reason);
            const char *name = json_member_text(finding, "name");
            json_object_set_new(by_reason, reason,
                                earlier != NULL ? json_sprintf("%s; %s", earlier, name)
                                                : json_string(name));
        }
    }
    printf("\n%s (%zu)\n", marks[mark].heading, list->counts[mark]);
    const char *reason;
    const json_t *names;
    json_object_foreach (by_reason, reason, names) {
        lab_print_wrapped(2, json_string_value(names));
        lab_print_wrapped(6, reason);
    }
}

ExitCode checklist_finish(Checklist *list) {
    const size_t *counts = list->counts;
    bool passed = counts[MARK_FAILED] == 0 && counts[MARK_PASSED] > 0;
    json_object_set_new(list->report, "finished", json_true());
    json_object_set_new(list->report, "passed", json_boolean(passed));
    json_object_set_new(list->report, "complete", json_boolean(counts[MARK_MISSED] == 0));
    for (Mark mark = MARK_EXCUSED; mark < MARK_COUNT; mark++) {
        if (counts[mark] > 0) {
            list_again(list, mark);
        }
    }
    putchar('\n');
    LIST_EACH (headline, list->headlines) {
        lab_print_wrapped(0, *headline);
    }
    printf("%zu passed, %zu failed and %zu did not run, in %.0f s.\n", counts[MARK_PASSED],
           counts[MARK_FAILED], counts[MARK_EXCUSED] + counts[MARK_MISSED],
           clock_seconds() - list->started);
    fflush(stdout);
    Error error;
    if (!save(list, true, &error)) {
        return command_fail("%s", error.message);
    }
    if (list->path != NULL) {
        printf("The report is %s\n", list->path);
    }
    return passed && counts[MARK_MISSED] == 0 ? EXIT_DONE : EXIT_FAILED;
}
