#include "cli/commands.h"
#include "common/bank_io.h"
#include "common/known_labs.h"
#include "common/lab_folder.h"

static ExitCode run_convert(Arena *arena, const Strings *paths) {
    const Format *format = bank_io_output_format(arena);
    if (format == NULL) {
        return EXIT_USAGE;
    }
    Diagnostics diagnostics = {.arena = arena};
    Labs labs = known_labs_here(arena, &diagnostics);
    Exams starter_exams = bank_io_starter_exams(arena);
    Bank bank = bank_io_read(arena, paths, &starter_exams, &labs, &diagnostics);
    return bank_io_write(arena, format, &bank, &diagnostics);
}

const Command convert_command = {
    .name = "convert",
    .summary = "Check question files and write them in another format, with no server.",
    .example = "assay convert saved-page.txt --to yaml > questions.yaml",
    .operand_names = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .settings = {bank_io_output_settings, bank_io_input_settings, lab_folder_settings},
    .run = run_convert,
};
