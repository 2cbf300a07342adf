/* assay labs check: runs a plug-in as a runner would, and says what is wrong with it. */
#include <unistd.h>

#include "cli/output.h"
#include "cli/plug_ins/plug_ins.h"
#include "common/bank_io.h"
#include "common/clock.h"
#include "common/known_labs.h"
#include "common/lab_print.h"
#include "common/lab_process/process.h"
#include "core/base/json.h"
#include "core/base/text.h"

enum {
    PATIENCE_S = 10, /* a learner who waits longer wants a progress bar */
};

static const char *wanted_backend;

const Setting plug_in_check_settings[] = {
    {.name = "backend",
     .help = "With check: where the lab runs. auto takes a GPU if a runner would.",
     .fallback = "auto",
     .choices = (const char *const[]){"auto", "cpu", "cuda", NULL},
     .text = &wanted_backend},
    {0},
};

typedef struct {
    Arena *arena;
    Diagnostics diagnostics;
    LabTask task; /* the default job */
} Check;

static const char *choose_backend(Arena *arena) {
    const char *program = child_sibling_program(arena, "assay-lab");
    if (!text_equal(wanted_backend, "auto") || access(program, X_OK) != 0) {
        return text_equal(wanted_backend, "cuda") ? "cuda" : "cpu";
    }
    Buffer output = {0};
    Error error;
    child_run(
        (ChildOptions){.arguments = ARGUMENTS(program, "probe", "--backend=auto", "--device=0"),
                       .environment = lab_environment_for_assay_lab(arena)},
        &output, &error);
    const json_t *found = json_parse(arena, buffer_text(&output), output.length, &error);
    buffer_free(&output);
    return text_equal(json_member_text(found, "backend"), "cuda") ? "cuda" : "cpu";
}

static const LabProcess *run_job(const Check *check, const LabTask *task, const char *what) {
    fprintf(stderr, "Running %s %s.\n", task->lab->name, what);
    return lab_process_run(check->arena, task, NULL);
}

static json_t *check_default_job(Check *check) {
    Diagnostics *diagnostics = &check->diagnostics;
    const LabProcess *process =
        run_job(check, &check->task,
                arena_printf(check->arena, "with its defaults, on the %s back end",
                             check->task.place.backend));
    if (process->result == NULL) {
        diagnostics_error(diagnostics, (Location){0}, "%s", process->reason);
        return NULL;
    }
    double seconds = clock_seconds() - process->started_at;
    double longest = seconds * LAB_MAX_SEEDS / (double)check->task.seeds.count;
    if (longest > check->task.lab->time_limit_s) {
        diagnostics_warn(diagnostics, (Location){0},
                         "it took %.0f s, so a job with %d seeds may pass its time_limit_s of %d",
                         seconds, LAB_MAX_SEEDS, check->task.lab->time_limit_s);
    }
    if (seconds > PATIENCE_S && process->output.progress_count == 0) {
        diagnostics_warn(diagnostics, (Location){0},
                         "it took %.0f s, and never printed {\"progress\": FRACTION}", seconds);
    }
    return process->result;
}

static void check_other_studies(Check *check) {
    const Lab *lab = check->task.lab;
    for (const LabParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        if (param->type != LAB_PARAM_CHOICE || !text_equal(param->name, "study")) {
            continue;
        }
        for (const char *const *study = param->choices + 1; *study != NULL; study++) {
            const json_t *given = arena_json(check->arena, json_pack("{s:s}", "study", *study));
            LabTask task = check->task;
            task.params = lab_resolve_params(check->arena, lab, given, &(Error){0});
            task.seeds.count = 1;
            const char *what = arena_printf(check->arena, "with study=%s", *study);
            const LabProcess *process = run_job(check, &task, what);
            if (process->result == NULL) {
                diagnostics_error(&check->diagnostics, (Location){0}, "%s: %s", what,
                                  process->reason);
            }
        }
    }
}

/* Alone, the last seed shows up a generator that is seeded once for all the seeds, or not at all.
 */
static void check_repeatable(Check *check, const json_t *first) {
    size_t last = check->task.seeds.count - 1;
    LabTask task = check->task;
    task.seeds = (LabSeeds){{task.seeds.items[last]}, 1};
    const char *what = arena_printf(check->arena, "with seed %u alone", task.seeds.items[0]);
    const LabProcess *process = run_job(check, &task, what);
    if (process->result == NULL) {
        diagnostics_warn(&check->diagnostics, (Location){0}, "%s: %s", what, process->reason);
        return;
    }
    Strings changed = {0};
    const char *name;
    json_t *values;
    json_object_foreach (json_object_get(process->result, "metrics"), name, values) {
        const json_t *before = json_object_get(json_object_get(first, "metrics"), name);
        if (!lab_find_metric(task.lab, name)->needs_gpu &&
            !json_equal(json_array_get(values, 0), json_array_get(before, last))) {
            strings_add(check->arena, &changed, name);
        }
    }
    if (changed.count > 0) {
        diagnostics_warn(&check->diagnostics, (Location){0},
                         "the same seed gave other values of %.300s; unless those are timings, "
                         "seed every generator anew for each seed",
                         strings_join(check->arena, &changed, ", "));
    }
}

/* The lab of the same name that comes with Assay, or NULL. */
static const Lab *find_namesake(Arena *arena, const Lab *lab) {
    Labs shipped = known_labs_shipped(arena);
    return lab_find(&shipped, lab->name, &(Error){0});
}

static void check_name_is_free(Check *check) {
    const Lab *lab = check->task.lab;
    const Lab *namesake = find_namesake(check->arena, lab);
    if (namesake != NULL && !text_equal(namesake->digest, lab->digest)) {
        diagnostics_warn(&check->diagnostics, (Location){0},
                         "it differs from the lab %s that comes with Assay, so it needs another "
                         "name before a site will take it",
                         lab->name);
    }
}

static void print_next_step(Arena *arena, const Lab *lab, const char *path) {
    const Lab *namesake = find_namesake(arena, lab);
    if (namesake == NULL) {
        printf("%s works. An admin can publish it with: assay labs add %s\n", lab->name,
               text_quote_for_shell(arena, path));
    } else if (text_equal(namesake->digest, lab->digest)) {
        printf("%s works. Every site knows it, so it only needs to be in a runner's --labs-dir.\n",
               lab->name);
    } else {
        printf("%s works. To publish it, first change its name in lab.yaml.\n", lab->name);
    }
}

static void print_json(const Check *check, json_t *result) {
    json_t *report =
        json_pack("{s:b, s:s?, s:s?, s:[], s:[], s:O?}", "ok", check->diagnostics.error_count == 0,
                  "name", check->task.lab != NULL ? check->task.lab->name : NULL, "digest",
                  check->task.lab != NULL ? check->task.lab->digest : NULL, "errors", "warnings",
                  "result", result);
    LIST_EACH (item, check->diagnostics.list) {
        json_t *entry = json_pack("{s:o}", "message", json_from_text(item->message));
        if (item->location.file != NULL) {
            json_put_text(entry, "file", item->location.file);
            json_object_set_new(entry, "line", json_integer(item->location.line));
        }
        json_array_append_new(json_object_get(report, item->is_error ? "errors" : "warnings"),
                              entry);
    }
    output_print_json(check->arena, arena_json(check->arena, report));
}

ExitCode plug_in_check(Arena *arena, const char *path) {
    Check check = {arena, .diagnostics = {.arena = arena}};
    LabFolder folder;
    json_t *result = NULL;
    if (lab_folder_read(arena, path, &folder, &check.diagnostics)) {
        Error unused;
        check.task = (LabTask){.lab = folder.lab,
                               .params = lab_resolve_params(arena, folder.lab, NULL, &unused),
                               .seeds = lab_default_seeds,
                               .place = {.backend = choose_backend(arena)},
                               .folder = &folder,
                               .echo = stderr};
        check_name_is_free(&check);
        result = check_default_job(&check);
    }
    if (result != NULL) {
        check_other_studies(&check);
        check_repeatable(&check, result);
    }
    if (output_wants_json()) {
        print_json(&check, result);
    } else if (result != NULL) {
        putchar('\n');
        lab_print_result(arena, folder.lab, result);
        putchar('\n');
    }
    fflush(stdout);
    bank_io_report(&check.diagnostics);
    if (check.diagnostics.error_count > 0) {
        return EXIT_FAILED;
    }
    if (!output_wants_json()) {
        print_next_step(arena, folder.lab, path);
    }
    return EXIT_DONE;
}
