/* assay-lab record: from question files to an evidence file. */
#include <errno.h>
#include <string.h>

#include "common/bank_io.h"
#include "common/known_labs.h"
#include "common/lab_folder.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/commands/commands.h"
#include "gpu_runner/commands/recording.h"

/* A plug-in is optional, so lacking one is no failure. */
static Recordings without_absent_labs(Arena *arena, Recordings plan) {
    Recordings kept = {0};
    Strings absent = {0};
    LIST_EACH (recording, plan) {
        Error error;
        if (recording_has_lab(arena, recording->lab, &error)) {
            *LIST_PUSH(arena, kept) = *recording;
        } else if (!strings_contain(&absent, recording->lab->name)) {
            strings_add(arena, &absent, recording->lab->name);
            fprintf(stderr, "Left out: %s.\n", error.message);
        }
    }
    return kept;
}

static void record_each(Arena *arena, Recordings plan, json_t *results) {
    LIST_EACH (recording, plan) {
        fprintf(stderr, "Recording %td of %zu: %s\n", recording - plan.items + 1, plan.count,
                recording->title);
        Error error;
        if (recording_make(arena, recording, recording->lab->time_limit_s, &error)) {
            json_array_append(results, recording->result);
        } else {
            command_fail("NOT RECORDED: %s: %s", recording->title, error.message);
        }
    }
}

static ExitCode record(Arena *arena, const Strings *paths) {
    Diagnostics diagnostics = {.arena = arena};
    Labs labs = known_labs_here(arena, &diagnostics);
    Exams starter_exams = bank_io_starter_exams(arena);
    Bank bank = bank_io_read(arena, paths, &starter_exams, &labs, &diagnostics);
    bank_io_report(&diagnostics);
    Recordings plan = recording_plan(arena, &labs, &bank);
    if (plan.count == 0 && diagnostics.error_count > 0) {
        return command_fail("no valid question names a lab, so nothing was recorded");
    }
    Error error;
    RecordingPlace place;
    if (!recording_choose_place(arena, RECORDING_OPENING_LIMIT_S, &place, &error)) {
        return command_fail("%s", error.message);
    }
    fprintf(stderr, "Using the %s back end: %s.\n", place.backend, place.reason);

    size_t named = plan.count;
    plan = without_absent_labs(arena, plan);
    if (plan.count == 0 && named > 0) {
        return command_fail("none of the questions' labs is here, so nothing was recorded");
    }
    json_t *results = json_array();
    record_each(arena, plan, results);
    const json_t *evidence = arena_json(arena, json_pack("{s:o}", "results", results));
    if (puts(json_to_text(arena, evidence)) < 0 || fflush(stdout) != 0) {
        return command_fail("cannot write the results: %s", strerror(errno));
    }
    size_t recorded = json_array_size(results);
    fprintf(stderr, "Recorded %zu of %zu experiment%s.\n", recorded, plan.count,
            text_plural(plan.count));
    if (diagnostics.error_count > 0) {
        return command_fail("questions with errors were left out");
    }
    return recorded == plan.count ? EXIT_DONE : EXIT_FAILED;
}

const Command lab_record_command = {
    .name = "record",
    .summary = "Run each experiment that question files name, and print an evidence file",
    .example = "assay-lab record content/questions --backend cuda > evidence.json",
    .operand_names = "FILE|FOLDER...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .settings = {lab_backend_settings, lab_thread_settings, lab_folder_settings},
    .run = record,
};
