#include "cli/advice.h"

#include "cli/output.h"
#include "cli/terminal.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/lint/lint.h"

enum {
    MAX_SHOWN = 20
};

static json_t *finding_to_json(Location location, const char *question, const char *message) {
    return json_pack("{s:o, s:i, s:o, s:o}", "file", json_from_text(location.file), "line",
                     location.line, "question", json_from_text(question), "message",
                     json_from_text(message));
}

static json_t *list_warnings(Arena *arena, const Bank *bank) {
    Diagnostics findings = {.arena = arena};
    lint_bank(arena, bank, &findings);
    json_t *all = json_array();
    LIST_EACH (item, findings.list) {
        json_array_append_new(all, finding_to_json(item->location, item->question, item->message));
    }
    return all;
}

static json_t *list_labs(Arena *arena, const Labs *labs, const Bank *bank) {
    json_t *all = json_array();
    LIST_EACH (question, bank->questions) {
        const Lab *lab = lint_suggest_lab(arena, labs, question);
        if (lab != NULL) {
            const char *message = arena_printf(arena, "the lab '%s' could test this", lab->name);
            json_t *finding = finding_to_json(question->location, question->id, message);
            json_object_set_new(finding, "lab", json_string(lab->name));
            json_array_append_new(all, finding);
        }
    }
    return all;
}

static void print_findings(Arena *arena, const json_t *findings, const char *noun) {
    size_t count = json_array_size(findings);
    for (size_t i = 0; i < count && i < MAX_SHOWN; i++) {
        const json_t *finding = json_array_get(findings, i);
        if (json_member_text(finding, "file") != NULL) {
            printf("%s:%lld: ", output_member(arena, finding, "file"),
                   json_member_integer(finding, "line"));
        }
        printf("%s: %s\n", noun, output_member(arena, finding, "message"));
    }
    if (count > MAX_SHOWN) {
        printf("... and %zu more %s%s, which --json lists.\n", count - MAX_SHOWN, noun,
               text_plural(count - MAX_SHOWN));
    }
}

void advice_give(Arena *arena, const Labs *labs, const Bank *bank, json_t *report) {
    terminal_show_progress("Linting...");
    json_object_set_new(report, "lint", list_warnings(arena, bank));
    json_object_set_new(report, "suggested_labs", list_labs(arena, labs, bank));
    terminal_clear_progress();
    if (!output_wants_json()) {
        print_findings(arena, json_object_get(report, "lint"), "warning");
        print_findings(arena, json_object_get(report, "suggested_labs"), "suggestion");
    }
}
