#include "cli/commands.h"
#include "cli/remote.h"
#include "core/base/json.h"
#include "core/base/text.h"

static const char *const fields[] = {
    "id", "name", "backend", "device", "online", "paused", "device_memory_mb", "job", NULL};

static void note_labs(Arena *arena, const json_t *runner, const char *field, const char *cause) {
    Strings labs = json_to_strings(arena, json_object_get(runner, field));
    LIST_EACH (lab, labs) {
        printf("%s gets no jobs of %s: %s.\n", output_member(arena, runner, "name"),
               output_printable(arena, *lab, false), cause);
    }
}

static bool list_runners(Remote *remote) {
    json_t *runners = remote_list(remote, "/admin/runners");
    bool is_shown = remote_show(remote, runners, fields);
    for (size_t i = 0; !output_wants_json() && i < json_array_size(runners); i++) {
        const json_t *runner = json_array_get(runners, i);
        note_labs(remote->arena, runner, "differing_labs", "its copy differs from the site's");
        note_labs(remote->arena, runner, "unpublished_labs",
                  "'assay labs add' has not published it");
    }
    return is_shown;
}

/* The id of the runner that the first operand names or numbers, or NULL. */
static const char *find_runner(Remote *remote) {
    const char *wanted = remote->operands[0];
    const json_t *runners = remote_list(remote, "/admin/runners");
    Strings ids = {0};
    for (size_t i = 0; i < json_array_size(runners); i++) {
        const char *id = json_member_text(json_array_get(runners, i), "id");
        if (text_equal(wanted, id)) {
            return id;
        }
        if (text_equal(wanted, json_member_text(json_array_get(runners, i), "name"))) {
            strings_add(remote->arena, &ids, id);
        }
    }
    if (runners != NULL && ids.count != 1) {
        error_set(&remote->error, "%s is named '%s'; 'assay runners' lists their ids",
                  ids.count == 0 ? "no runner" : "more than one runner", wanted);
    }
    return ids.count == 1 ? ids.items[0] : NULL;
}

/* Takes the reference to `value`. */
static bool change_runner(Remote *remote, const char *field, json_t *value) {
    arena_json(remote->arena, value);
    const char *id = find_runner(remote);
    if (id == NULL) {
        return false;
    }
    const char *path = arena_printf(remote->arena, "/admin/runners/%s", id);
    return remote_show(remote, remote_call(remote, "PATCH", path, json_pack("{s:O}", field, value)),
                       fields);
}

static bool pause_runner(Remote *remote) {
    return change_runner(remote, "paused", json_true());
}

static bool resume_runner(Remote *remote) {
    return change_runner(remote, "paused", json_false());
}

static bool cap_runner(Remote *remote) {
    int64_t megabytes;
    remote->is_misuse = !text_to_integer(remote->operands[1], &megabytes);
    return !remote->is_misuse
               ? change_runner(remote, "device_memory_mb", json_integer(megabytes))
               : error_set(&remote->error, "the cap is a whole number of MB, or 0 for none");
}

static ExitCode run(Arena *arena, const Strings *operands) {
    static const Action actions[] = {
        {"list", NULL, 0, list_runners},
        {"pause", "RUNNER", 1, pause_runner},
        {"resume", "RUNNER", 1, resume_runner},
        {"cap", "RUNNER MB", 2, cap_runner},
        {0},
    };
    return remote_run_action(arena, actions, operands);
}

const Command runners_command = {
    .name = "runners",
    .summary = "List the lab runners, pause one, or cap its device memory.",
    .example = "assay runners cap gpu-node/cuda:0 8000",
    .operand_names = "[pause RUNNER | resume RUNNER | cap RUNNER MB]",
    .max_operands = 3,
    .settings = {REMOTE_SETTINGS},
    .run = run,
};
