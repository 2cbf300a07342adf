#include "tests/fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"
#include "core/formats/format.h"
#include "core/labs/claim.h"
#include "core/lint/lint.h"
#include "tests/fuzz/command.h"
#include "tests/fuzz/numbers.h"
#include "tests/fuzz/parts.h"

static void require(bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "Broken promise: %s\n", promise);
        abort();
    }
}

static bool is_utf8(const char *text) {
    return text == NULL || text_valid_length(text, strlen(text)) == strlen(text);
}

static void run_claim(Arena *arena, const char *text) {
    Claim claim;
    Error error = {0};
    if (!claim_parse(arena, text, &claim, &error)) {
        require(error.message[0] != '\0', "a refusal has a reason");
        return;
    }
    require(claim.steps.count >= 3, "a claim compares two things");
    LIST_EACH (lab, all_labs) {
        claim_check_metrics(arena, &claim, *lab, NULL, &error);
    }
}

static void run_reader(Arena *arena, const Format *format, const char *bytes, size_t length) {
    Bank bank = {0};
    Diagnostics diagnostics = {.arena = arena};
    InputFile file = {.name = "input", .bytes = bytes, .length = length};
    if (format != NULL && format->is_binary) {
        file = fuzz_zip_parts(arena, file);
    }
    format_read(arena, format, &file, &bank, &diagnostics);
    LIST_EACH (question, bank.questions) {
        require(bank_id_is_valid(question->id), "a question has a valid id");
        require(!question_is_choice(question) ||
                    (question->options.count >= 2 && question_choose(question) >= 1),
                "a single or multi question has options and a key");
        require(is_utf8(question->stem) && is_utf8(question->explanation), "text is UTF-8");
        LIST_EACH (option, question->options) {
            require(is_utf8(option->text) && is_utf8(option->why), "an option is UTF-8");
        }
    }
    lint_bank(arena, &bank, &diagnostics);
}

Strings fuzz_target_names(Arena *arena) {
    Strings names = {0};
    strings_add(arena, &names, "claim");
    strings_add(arena, &names, "command");
    strings_add(arena, &names, "formula");
    strings_add(arena, &names, "number");
    strings_add(arena, &names, "detect");
    LIST_EACH (format, formats) {
        if ((*format)->read != NULL) {
            strings_add(arena, &names, (*format)->name);
        }
    }
    return names;
}

void fuzz_target_run(const char *name, const char *bytes, size_t length) {
    /* On the heap, where the sanitizer sees a read past the NUL that ends every file. */
    char *input = memory_require(calloc(length + 1, 1));
    memcpy(input, bytes, length);
    Arena *arena = arena_create();
    if (text_equal(name, "claim")) {
        run_claim(arena, input);
    } else if (text_equal(name, "command")) {
        const char *broken = fuzz_command(arena, input);
        require(broken == NULL, broken);
    } else if (text_equal(name, "formula") || text_equal(name, "number")) {
        const char *broken =
            (text_equal(name, "number") ? fuzz_number : fuzz_formula)(arena, input);
        require(broken == NULL, broken);
    } else {
        run_reader(arena, format_find(name), input, length);
    }
    arena_destroy(arena);
    free(input);
}
