/* assay-lab record: from question files to an evidence file. */
#include <errno.h>
#include <string.h>

#include "common/lab_folder.h"
#include "core/base/json.h"
#include "gpu_runner/commands/bank_run.h"
#include "gpu_runner/commands/commands.h"

static ExitCode record(Arena *arena, const Strings *paths) {
    BankRun run = {0};
    ExitCode planned = bank_run_plan(arena, paths, NULL, &run);
    if (planned != EXIT_DONE) {
        return planned;
    }
    bank_run_record(arena, &run);
    json_t *results = json_array();
    LIST_EACH (recording, run.plan) {
        if (recording->result != NULL) {
            json_array_append(results, recording->result);
        }
    }
    const json_t *evidence = arena_json(arena, json_pack("{s:o}", "results", results));
    if (puts(json_to_text(arena, evidence)) < 0 || fflush(stdout) != 0) {
        return command_fail("cannot write the results: %s", strerror(errno));
    }
    return bank_run_is_complete(&run) ? EXIT_DONE : EXIT_FAILED;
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
