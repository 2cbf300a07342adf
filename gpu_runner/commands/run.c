#include <string.h>

#include "common/clock.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/commands/commands.h"
#include "gpu_runner/labs/experiment.h"

static const double progress_interval_s = 0.3;

static struct {
    Strings assignments;
    const char *seeds;
    bool json;
    bool progress;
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

static bool read_params(Arena *arena, LabRun *run, Error *error) {
    json_t *given = arena_json(arena, json_object());
    LIST_EACH (assignment, flags.assignments) {
        const char *equals = strchr(*assignment, '=');
        if (equals == NULL) {
            return error_set(error, "--set needs NAME=VALUE, not '%s'", *assignment);
        }
        char *name = arena_copy_bytes(arena, *assignment, (size_t)(equals - *assignment));
        text_repair(name);
        json_object_set_new(given, name, read_value(equals + 1));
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

static void print_progress(double fraction, const char *note) {
    static double next_due;
    if (clock_seconds() >= next_due || fraction == 1) {
        next_due = clock_seconds() + progress_interval_s;
        fprintf(stderr, "progress %.2f %s\n", fraction, note);
    }
}

/* The line "retry" tells the runner that another attempt may go better. */
static ExitCode fail(const Error *error) {
    if (flags.progress && device_failure_may_pass()) {
        fputs("retry\n", stderr);
    }
    return command_fail("%s", error->message);
}

static ExitCode run_lab(Arena *arena, const Strings *operands) {
    Error error;
    LabRun run = {
        .lab = lab_find(&all_labs, operands->items[0], &error),
        .threads = (size_t)lab_threads,
        .on_progress = flags.progress ? print_progress : NULL,
    };
    if (run.lab == NULL || !read_params(arena, &run, &error) || !read_seeds(arena, &run, &error)) {
        return command_misuse("%s", error.message);
    }
    Error reason;
    run.backend = lab_choose_backend(&reason);
    if (run.backend == NULL) {
        return fail(&reason);
    }
    if (!flags.json && text_equal(lab_backend_choice, "auto")) {
        fprintf(stderr, "Using the %s back end: %s.\n", run.backend->name, reason.message);
    }
    const json_t *result = experiment_run(arena, &run, &error);
    if (result == NULL) {
        error_wrap(&error, "cannot run %s", run.lab->name);
        return fail(&error);
    }
    if (flags.json) {
        puts(json_to_text(arena, result));
    } else {
        lab_print_result(arena, run.lab, result);
    }
    return EXIT_DONE;
}

const Command lab_run_command = {
    .name = "run",
    .summary = "Run a lab and print its result",
    .example = "assay-lab run loss-scaling --set tokens=65536 --seeds 1,2",
    .operand_names = "LAB",
    .min_operands = 1,
    .max_operands = 1,
    .settings = {lab_backend_settings, lab_thread_settings, settings},
    .run = run_lab,
};
