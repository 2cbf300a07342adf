#include "cli/commands.h"
#include "cli/plug_ins/plug_ins.h"
#include "cli/remote.h"
#include "common/lab_process/environment.h"
#include "core/base/json.h"
#include "core/base/text.h"

static const char *const fields[] = {"name",          "version",    "least_role",
                                     "runner_online", "gpu_online", NULL};

static bool list_labs(Remote *remote) {
    return remote_show(remote, remote_list(remote, "/labs"), fields);
}

static bool restrict_lab(Remote *remote) {
    const char *path =
        arena_printf(remote->arena, "/admin/labs/%s", remote_segment(remote, remote->operands[0]));
    json_t *body = json_pack("{s:o}", "least_role", json_from_text(remote->operands[1]));
    return remote_show(remote, remote_call(remote, "PATCH", path, body), fields);
}

static bool list_disputes(Remote *remote) {
    return remote_show(remote, remote_list(remote, "/admin/disputes"),
                       (const char *const[]){"question", "version", "lab", "result_id", NULL});
}

static ExitCode run(Arena *arena, const Strings *operands) {
    static const Action actions[] = {
        {"list", NULL, 0, list_labs},
        {"restrict", "LAB guest|learner|author|admin", 2, restrict_lab},
        {"disputes", NULL, 0, list_disputes},
        {"new", "FOLDER", 1, NULL},
        {"check", "FOLDER", 1, NULL},
        {0},
    };
    /* These two need no server. */
    if (operands->count == 2 && text_equal(operands->items[0], "new")) {
        return plug_in_new(arena, operands->items[1]);
    }
    if (operands->count == 2 && text_equal(operands->items[0], "check")) {
        return plug_in_check(arena, operands->items[1]);
    }
    return remote_run_action(arena, actions, operands);
}

const Command labs_command = {
    .name = "labs",
    .summary = "List the labs, say who may run one, or list the questions that they dispute.",
    .example = "assay labs restrict precision learner",
    .operand_names = "[new FOLDER | check FOLDER | restrict LAB LEAST_ROLE | disputes]",
    .max_operands = 3,
    .settings = {plug_in_check_settings, lab_thread_settings, REMOTE_SETTINGS},
    .run = run,
};
