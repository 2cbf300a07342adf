#include <string.h>

#include "common/clock.h"
#include "common/file.h"
#include "common/isolate.h"
#include "common/known_labs.h"
#include "common/lab_print.h"
#include "common/lab_process/process.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/commands/commands.h"
#include "gpu_runner/commands/plug_ins.h"
#include "gpu_runner/commands/recording.h"
#include "gpu_runner/labs/experiment.h"

static const double progress_interval_s = 0.3;
static const size_t max_request_bytes = 1 << 20;

static struct {
    Strings assignments;
    const char *seeds;
    bool json;
    bool progress;
    bool protocol;
} flags;

static const Setting settings[] = {
    {
        .name = "set",
        .placeholder = "NAME=VALUE",
        .help = "Set a parameter; 'assay-lab list' shows them",
        .flag_only = true,
        .repeated = &flags.assignments,
    },
    {
        .name = "seeds",
        .placeholder = "LIST",
        .help = "Repeat the experiment for each of up to 8 seeds",
        .fallback = "1,2,3",
        .flag_only = true,
        .text = &flags.seeds,
    },
    {
        .name = "json",
        .help = "Print the whole result as JSON",
        .flag_only = true,
        .toggle = &flags.json,
    },
    {
        .name = "progress",
        .help = "Write lines of 'progress FRACTION NOTE' to standard error",
        .flag_only = true,
        .toggle = &flags.progress,
    },
    {
        .name = "protocol",
        .help = "Speak as a plug-in does: read the job on standard input, and write lines of JSON",
        .toggle = &flags.protocol,
    },
    {0},
};

/* A number if the text reads as one. The lab's own checks then say what is wrong with it. */
static json_t *read_value(const char *text) {
    int64_t integer;
    double real;
    if (text_to_integer(text, &integer)) {
        return json_integer(integer);
    }
    return text_to_real(text, &real) ? json_real(real) : json_from_text(text);
}

/* A choice is text, even where it looks like a number. */
static bool is_choice(const Lab *lab, const char *name) {
    for (const LabParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        if (text_equal(param->name, name)) {
            return param->type == LAB_PARAM_CHOICE;
        }
    }
    return false;
}

static bool read_params(Arena *arena, LabRun *run, Error *error) {
    json_t *given = arena_json(arena, json_object());
    LIST_EACH (assignment, flags.assignments) {
        const char *equals = strchr(*assignment, '=');
        if (equals == NULL) {
            return error_set(error, "--set needs NAME=VALUE, not '%s'", *assignment);
        }
        char *name = arena_copy_bytes(arena, *assignment, (size_t)(equals - *assignment));
        text_repair(name);
        json_object_set_new(given, name,
                            (is_choice(run->lab, name) ? json_from_text : read_value)(equals + 1));
    }
    run->params = lab_resolve_params(arena, run->lab, given, error);
    return run->params != NULL;
}

/* As in 1,000 or 1,024. The digits after the comma start with 0, so 1,200 is still two seeds. */
static bool is_thousands_group(const char *before, const char *word) {
    return *before >= '1' && *before <= '9' && strlen(before) <= 3 && word[0] == '0' &&
           strspn(word, "0123456789") == 3;
}

static bool read_seeds(Arena *arena, LabRun *run, Error *error) {
    json_t *given = arena_json(arena, json_array());
    const char *seed = "";
    for (char *rest = arena_copy(arena, flags.seeds); rest != NULL;) {
        const char *word = strsep(&rest, ",");
        if (is_thousands_group(seed, word)) {
            return error_set(error,
                             "'%s,%s' in --seeds could be one seed or two; write one with no "
                             "comma, or two with no leading zeros",
                             seed, word);
        }
        seed = text_trim(arena, word);
        json_array_append_new(given, read_value(seed));
    }
    return lab_seeds_from_json(given, &run->seeds, error);
}

static bool read_request(Arena *arena, LabRun *run, Error *error) {
    size_t length;
    const char *text = file_read(arena, "-", max_request_bytes, &length, error);
    const json_t *request = text != NULL ? json_parse(arena, text, length, error) : NULL;
    if (!json_is_object(request)) {
        return error_set(error, "standard input must hold {\"params\": {...}, \"seeds\": [...]}");
    }
    run->params = lab_resolve_params(arena, run->lab, json_object_get(request, "params"), error);
    return run->params != NULL &&
           lab_seeds_from_json(json_object_get(request, "seeds"), &run->seeds, error);
}

static bool read_job(Arena *arena, LabRun *run, Error *error) {
    return flags.protocol ? read_request(arena, run, error)
                          : read_params(arena, run, error) && read_seeds(arena, run, error);
}

static void print_progress(double fraction, const char *note) {
    static double next_due;
    if (clock_seconds() < next_due && fraction != 1) {
        return;
    }
    next_due = clock_seconds() + progress_interval_s;
    if (flags.protocol) {
        isolate_send(json_pack("{s:f, s:o}", "progress", fraction, "note", json_from_text(note)));
    } else if (flags.progress) {
        fprintf(stderr, "progress %.2f %s\n", fraction, note);
    }
}

static void send_failure(const char *reason, bool may_pass) {
    if (flags.protocol) {
        isolate_send(json_pack("{s:o, s:b}", "failure", json_from_text(reason), "retry", may_pass));
    } else if (flags.progress && may_pass) {
        fputs("retry\n", stderr);
    }
}

static ExitCode fail(const char *reason, bool may_pass) {
    send_failure(reason, may_pass);
    return command_fail("%s", reason);
}

static ExitCode print_result(Arena *arena, const Lab *lab, json_t *result) {
    if (flags.protocol) {
        isolate_send(json_pack("{s:O}", "result", result));
    } else if (flags.json) {
        puts(json_to_text(arena, result));
    } else {
        lab_print_result(arena, lab, result);
    }
    return EXIT_DONE;
}

static void explain_choice(const char *backend, const char *reason) {
    if (!flags.json && !flags.protocol) {
        fprintf(stderr, "Using the %s back end: %s.\n", backend, reason);
    }
}

static ExitCode run_built_in(Arena *arena, LabRun *run) {
    Error error;
    run->backend = lab_choose_backend(&error);
    if (run->backend == NULL) {
        return fail(error.message, device_failure_may_pass());
    }
    if (text_equal(lab_backend_choice, "auto")) {
        explain_choice(run->backend->name, error.message);
    }
    json_t *result = experiment_run(arena, run, &error);
    if (result == NULL) {
        error_wrap(&error, "cannot run %s", run->lab->name);
        return fail(error.message, device_failure_may_pass());
    }
    return print_result(arena, run->lab, result);
}

/* A plug-in brings its own way to a GPU, so `--backend cuda` needs no cuda back end of ours. */
static ExitCode run_plug_in(Arena *arena, const LabRun *run, const LabFolder *folder) {
    if (text_equal(lab_backend_choice, "auto")) {
        Error error;
        RecordingPlace place;
        if (!recording_choose_place(arena, RECORDING_OPENING_LIMIT_S, &place, &error)) {
            return fail(error.message, false);
        }
        explain_choice(place.backend, place.reason);
    }
    LabTask task = {run->lab, run->params,   run->seeds, lab_place_on(lab_backend_choice),
                    folder,   .echo = stderr};
    const LabProcess *process = lab_process_run(arena, &task, print_progress);
    return process->result != NULL
               ? print_result(arena, run->lab, process->result)
               : fail(arena_printf(arena, "cannot run %s: %s", run->lab->name, process->reason),
                      text_equal(process->cause, "infrastructure"));
}

static const Lab *find_plug_in(Arena *arena, const LabFolders *folders, const char *name,
                               Error *error) {
    Labs labs = plug_ins_with_built_in(arena, folders);
    const Lab *lab = lab_find(&labs, name, error);
    if (lab != NULL) {
        return lab;
    }
    Labs shipped = known_labs_shipped(arena);
    const Lab *absent = lab_find(&shipped, name, &(Error){0});
    if (absent != NULL) {
        error_set(error,
                  "%s is a plug-in, so --labs-dir must name the folder that holds it: labs in a "
                  "clone, or share/assay/labs in an installation. %s",
                  name, absent->install != NULL ? absent->install : "");
    } else if (lab_folder_search_path == NULL) {
        error_set(error, "%s. A plug-in needs --labs-dir", arena_copy(arena, error->message));
    }
    return NULL;
}

static ExitCode run_lab(Arena *arena, const Strings *operands) {
    const char *name = operands->items[0];
    Error error;
    LabRun run = {
        .lab = lab_find(&all_labs, name, &error),
        .threads = (size_t)lab_threads,
        .on_progress = print_progress,
    };
    LabFolders folders = {0};
    if (run.lab == NULL) {
        folders = plug_ins_read(arena);
        run.lab = find_plug_in(arena, &folders, name, &error);
    }
    if (run.lab == NULL || !read_job(arena, &run, &error)) {
        send_failure(error.message, false);
        return command_misuse("%s", error.message);
    }
    const LabFolder *folder = lab_folders_find(&folders, name);
    return folder != NULL ? run_plug_in(arena, &run, folder) : run_built_in(arena, &run);
}

const Command lab_run_command = {
    .name = "run",
    .summary = "Run a lab and print its result",
    .example = "assay-lab run loss-scaling --set tokens=65536 --seeds 1,2",
    .operand_names = "LAB",
    .min_operands = 1,
    .max_operands = 1,
    .settings = {lab_backend_settings, lab_thread_settings, lab_folder_settings, settings},
    .run = run_lab,
};
