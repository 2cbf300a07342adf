#include "core/lint/lint.h"

#include "cli/commands.h"
#include "cli/output.h"
#include "common/bank_io.h"
#include "common/known_labs.h"
#include "common/lab_folder.h"
#include "core/bank/bank_check.h"
#include "core/base/json.h"
#include "core/base/text.h"

static bool is_strict;

static const Setting lint_settings[] = {
    {.name = "strict", .help = "Fail on warnings too.", .flag_only = true, .toggle = &is_strict},
    {0},
};

static json_t *findings_to_json(const Diagnostics *diagnostics) {
    json_t *findings = json_array();
    LIST_EACH (item, diagnostics->list) {
        json_array_append_new(findings, json_pack("{s:s, s:o, s:i, s:o, s:o}", "severity",
                                                  item->is_error ? "error" : "warning", "file",
                                                  json_from_text(item->location.file), "line",
                                                  item->location.line, "question",
                                                  json_from_text(item->question), "message",
                                                  json_from_text(item->message)));
    }
    return findings;
}

static ExitCode run_lint(Arena *arena, const Strings *paths) {
    Diagnostics diagnostics = {.arena = arena};
    Labs labs = known_labs_here(arena, &diagnostics);
    Exams starter_exams = bank_io_starter_exams(arena);
    Bank bank = bank_io_read(arena, paths, &starter_exams, &labs, &diagnostics);
    bank_check_topics(&bank, &starter_exams, &diagnostics);
    lint_bank(arena, &bank, &diagnostics);

    size_t questions = bank.questions.count;
    size_t errors = diagnostics.error_count;
    size_t warnings = diagnostics.list.count - errors;
    if (output_wants_json()) {
        json_t *report = json_pack("{s:I, s:I, s:I, s:o}", "questions", (json_int_t)questions,
                                   "errors", (json_int_t)errors, "warnings", (json_int_t)warnings,
                                   "findings", findings_to_json(&diagnostics));
        output_print_json(arena, arena_json(arena, report));
    } else {
        bank_io_report(&diagnostics);
        printf("%zu valid question%s, %zu error%s, %zu warning%s.\n", questions,
               text_plural(questions), errors, text_plural(errors), warnings,
               text_plural(warnings));
    }
    return errors > 0 || (is_strict && warnings > 0) ? EXIT_FAILED : EXIT_DONE;
}

const Command lint_command = {
    .name = "lint",
    .summary = "Find faults in question files, with no server.",
    .example = "assay lint --strict questions/",
    .operand_names = "FILE|FOLDER...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .settings = {lint_settings, bank_io_input_settings, lab_folder_settings, output_settings},
    .run = run_lint,
};
