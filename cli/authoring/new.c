#include <errno.h>
#include <fcntl.h>

#include "cli/advice.h"
#include "cli/authoring/editor.h"
#include "cli/authoring/templates.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "common/bank_io.h"
#include "common/known_labs.h"
#include "common/lab_folder.h"
#include "core/base/json.h"
#include "core/base/text.h"

static const char *kind_name;

static const Setting settings[] = {
    {.name = "kind",
     .help = "The kind of question.",
     .fallback = "single",
     .flag_only = true,
     .text = &kind_name,
     .choices = question_kind_names},
    {0},
};

static int create_file(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

static int create_numbered_file(Arena *arena, const char **path) {
    for (int number = 1;; number++) {
        *path = arena_printf(arena, "question-%d.yaml", number);
        int descriptor = create_file(*path);
        if (descriptor >= 0 || errno != EEXIST) {
            return descriptor;
        }
    }
}

static ExitCode run(Arena *arena, const Strings *operands) {
    const char *path = operands->count > 0 ? operands->items[0] : NULL;
    QuestionKind kind = KIND_SINGLE;
    question_kind_from_name(kind_name, &kind);
    const char *template = template_of(arena, kind);
    if (text_equal(path, "-")) {
        fputs(template, stdout);
        return EXIT_DONE;
    }
    int descriptor = path != NULL ? create_file(path) : create_numbered_file(arena, &path);
    Error error;
    if (!editor_fill(descriptor, path, template, &error)) {
        return command_fail("%s", error.message);
    }
    Diagnostics diagnostics = {.arena = arena};
    Labs labs = known_labs_here(arena, &diagnostics);
    bank_io_report(&diagnostics);
    const char *editor = editor_find();
    Bank bank = {0};
    if (editor != NULL && !editor_run(arena, editor, path, &labs, &bank, &error)) {
        return command_fail("%s; your text is kept in %s", error.message, path);
    }
    json_t *report = arena_json(arena, json_pack("{s:o, s:I}", "file", json_from_text(path),
                                                 "questions", (json_int_t)bank.questions.count));
    advice_give(arena, &labs, &bank, report);
    if (output_wants_json()) {
        output_print_json(arena, report);
    } else if (editor == NULL) {
        printf("%s holds a template. Fill it in, then run 'assay import'.\n", path);
    } else {
        printf("%s holds %zu question%s, ready for 'assay import'.\n", path, bank.questions.count,
               text_plural(bank.questions.count));
    }
    return EXIT_DONE;
}

const Command new_command = {
    .name = "new",
    .summary = "Start a question file from a template, in $VISUAL or $EDITOR, and check it.",
    .example = "assay new questions/bf16.yaml\nassay new --kind numeric",
    .operand_names = "[FILE]",
    .max_operands = 1,
    .settings = {settings, lab_folder_settings, output_settings},
    .run = run,
};
