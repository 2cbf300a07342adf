#include "cli/commands.h"
#include "cli/remote.h"
#include "common/bank_io.h"

static const char *exam;

static const Setting settings[] = {
    {.name = "exam",
     .placeholder = "ID",
     .help = "Write only this exam and its questions.",
     .flag_only = true,
     .text = &exam},
    {0},
};

static ExitCode run_export(Arena *arena, const Strings *operands) {
    (void)operands;
    const Format *format = bank_io_output_format(arena);
    if (format == NULL) {
        return EXIT_USAGE;
    }
    Bank bank;
    if (!remote_fetch_bank(arena, exam, &bank)) {
        return EXIT_FAILED;
    }
    Diagnostics diagnostics = {.arena = arena};
    return bank_io_write(arena, format, &bank, &diagnostics);
}

const Command export_command = {
    .name = "export",
    .summary = "Write the server's whole bank, or one exam, on standard output.",
    .example = "assay export --to yaml > bank.yaml",
    .settings = {settings, bank_io_output_settings, CONNECTION_SETTINGS},
    .run = run_export,
};
