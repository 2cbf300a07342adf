/* Running the experiments that question files name, for `record` and `judge`. Progress and problems
 * go to standard error. */
#pragma once

#include "common/command.h"
#include "gpu_runner/commands/recording.h"

typedef struct {
    Recordings plan;
    bool has_invalid_questions;
} BankRun;

/* Reads the files, settles the back end, and leaves out the plug-ins that are not here. With a
 * `lab`, it leaves out every other lab too. It fails if there is nothing that could be run. */
ExitCode bank_run_plan(Arena *arena, const Strings *paths, const char *lab, BankRun *run);

/* Fills in each result that can be made. */
void bank_run_record(Arena *arena, BankRun *run);

/* Whether every question was valid, and every experiment gave a result. */
bool bank_run_is_complete(const BankRun *run);
