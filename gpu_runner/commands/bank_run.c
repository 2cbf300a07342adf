#include "gpu_runner/commands/bank_run.h"

#include "common/bank_io.h"
#include "common/known_labs.h"
#include "core/base/text.h"
#include "gpu_runner/commands/commands.h"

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

ExitCode bank_run_plan(Arena *arena, const Strings *paths, const char *lab, BankRun *run) {
    Error error;
    Diagnostics diagnostics = {.arena = arena};
    Labs labs = known_labs_here(arena, &diagnostics);
    const Lab *only = lab != NULL ? lab_find(&labs, lab, &error) : NULL;
    if (lab != NULL && only == NULL) {
        return command_misuse("%s", error.message);
    }
    Exams starter_exams = bank_io_starter_exams(arena);
    Bank *bank = ARENA_NEW(arena, Bank);
    *bank = bank_io_read(arena, paths, &starter_exams, &labs, &diagnostics);
    bank_io_report(&diagnostics);
    Recordings plan = recording_plan(arena, only != NULL ? &(Labs){&only, 1} : &labs, bank);
    if (plan.count == 0 && diagnostics.error_count > 0) {
        return command_fail("no valid question names a lab, so nothing was recorded");
    }
    RecordingPlace place;
    if (!recording_choose_place(arena, RECORDING_OPENING_LIMIT_S, &place, &error)) {
        return command_fail("%s", error.message);
    }
    fprintf(stderr, "Using the %s back end: %s.\n", place.backend, place.reason);
    *run = (BankRun){without_absent_labs(arena, plan), diagnostics.error_count > 0};
    if (run->plan.count == 0 && plan.count > 0) {
        return command_fail("none of the questions' labs is here, so nothing was recorded");
    }
    return EXIT_DONE;
}

void bank_run_record(Arena *arena, BankRun *run) {
    size_t recorded = 0;
    LIST_EACH (recording, run->plan) {
        fprintf(stderr, "Recording %td of %zu: %s\n", recording - run->plan.items + 1,
                run->plan.count, recording->title);
        Error error;
        if (recording_make(arena, recording, recording->lab->time_limit_s, &error)) {
            recorded++;
        } else {
            command_fail("NOT RECORDED: %s: %s", recording->title, error.message);
        }
    }
    fprintf(stderr, "Recorded %zu of %zu experiment%s.\n", recorded, run->plan.count,
            text_plural(run->plan.count));
    if (run->has_invalid_questions) {
        command_fail("questions with errors were left out");
    }
}

bool bank_run_is_complete(const BankRun *run) {
    LIST_EACH (recording, run->plan) {
        if (recording->result == NULL) {
            return false;
        }
    }
    return !run->has_invalid_questions;
}
