#include <string.h>

#include "cli/commands.h"
#include "cli/remote.h"
#include "common/file.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/evidence_file.h"

static bool list_evidence(Remote *remote) {
    return remote_show(remote, remote_list(remote, "/admin/evidence"),
                       (const char *const[]){"id", "lab", "origin", "device", "measured_at",
                                             "questions", "import", NULL});
}

static void print_import(Remote *remote, const json_t *report) {
    size_t added = (size_t)json_member_integer(report, "added");
    size_t questions = (size_t)json_member_integer(report, "questions");
    printf("Added %zu result%s; the site had %lld already.\n", added, text_plural(added),
           json_member_integer(report, "unchanged"));
    if (added == 0) {
        return;
    }
    printf("%s the evidence of %zu question%s.\n", added == 1 ? "It is" : "They are", questions,
           text_plural(questions));
    if (questions == 0) {
        puts(
            "Either no question asks for these parameters and seeds, or each has better evidence.");
    }
    if (json_member_integer(report, "disputed") > 0) {
        printf("The keys of %lld are disputed: see 'assay labs disputes'.\n",
               json_member_integer(report, "disputed"));
    }
    printf("To undo this: assay evidence withdraw %s\n",
           output_member(remote->arena, report, "import"));
}

static bool import_evidence(Remote *remote) {
    const char *path = remote->operands[0];
    size_t length;
    const char *bytes =
        file_read(remote->arena, path, EVIDENCE_MAX_FILE_BYTES, &length, &remote->error);
    if (bytes == NULL) {
        return false;
    }
    json_t *results = evidence_file_parse(remote->arena, bytes, length, &remote->error);
    if (results == NULL) {
        return error_wrap(&remote->error, "nothing was imported from %s", path);
    }
    char *name =
        arena_copy(remote->arena, text_equal(path, "-") ? "standard input" : basename(path));
    text_repair(name);
    json_t *report = remote_call_slowly(
        remote, "POST", remote_with_parameter(remote, "/admin/evidence-imports", "name", name),
        json_pack("{s:O}", "results", results));
    if (report != NULL && output_wants_json()) {
        output_print_json(remote->arena, report);
    } else if (report != NULL) {
        print_import(remote, report);
    }
    return report != NULL;
}

static void warn_of_left_out(Arena *arena, const json_t *file) {
    size_t index;
    const json_t *item;
    json_array_foreach (json_object_get(file, "left_out"), index, item) {
        const json_t *result = json_object_get(item, "result");
        fprintf(
            stderr,
            "warning: a result of %s with %s is under \"left_out\", which an import passes "
            "over: %s.\n",
            output_member(arena, result, "lab"),
            output_printable(arena, json_to_text(arena, json_object_get(result, "params")), false),
            output_member(arena, item, "reason"));
    }
}

static bool export_evidence(Remote *remote) {
    const json_t *file = remote_call_slowly(remote, "GET", "/admin/evidence-export", NULL);
    if (file != NULL) {
        puts(json_to_text(remote->arena, file));
        warn_of_left_out(remote->arena, file);
    }
    return file != NULL;
}

static bool withdraw_evidence(Remote *remote) {
    const char *path = arena_printf(remote->arena, "/admin/evidence/%s",
                                    remote_segment(remote, remote->operands[0]));
    return remote_show(remote, remote_call(remote, "DELETE", path, NULL),
                       (const char *const[]){"id", "withdrawn", NULL});
}

static ExitCode run(Arena *arena, const Strings *operands) {
    static const Action actions[] = {
        {"list", NULL, 0, list_evidence},
        {"import", "FILE", 1, import_evidence},
        {"export", NULL, 0, export_evidence},
        {"withdraw", "the ID of a result or an import", 1, withdraw_evidence},
        {0},
    };
    return remote_run_action(arena, actions, operands);
}

const Command evidence_command = {
    .name = "evidence",
    .summary =
        "List the site's evidence, import recorded results, withdraw them, or export it all.",
    .example = "assay evidence import gpu-check-report.json",
    .operand_names = "[import FILE | export | withdraw ID]",
    .max_operands = 2,
    .settings = {REMOTE_SETTINGS},
    .run = run,
};
