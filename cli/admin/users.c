#include "cli/commands.h"
#include "cli/remote.h"
#include "core/base/json.h"

static const char *const fields[] = {"id", "username", "role", "has_password", "suspended", NULL};

static const char *reason;

static const Setting settings[] = {
    {.name = "reason",
     .placeholder = "TEXT",
     .help = "What a suspended member is told when they try to sign in.",
     .flag_only = true,
     .text = &reason},
    {0},
};

static bool list_users(Remote *remote) {
    return remote_show(remote, remote_list(remote, "/admin/users"), fields);
}

/* The path of the user that the first operand names. */
static const char *user_path(Remote *remote, const char *suffix) {
    return arena_printf(remote->arena, "/admin/users/%s%s",
                        remote_segment(remote, remote->operands[0]), suffix);
}

static bool set_role(Remote *remote) {
    json_t *body = json_pack("{s:o}", "role", json_from_text(remote->operands[1]));
    return remote_show(remote, remote_call(remote, "PUT", user_path(remote, ""), body), fields);
}

static bool suspend(Remote *remote) {
    json_t *body = json_pack("{s:b, s:o*}", "suspended", true, "suspension_reason",
                             reason != NULL ? json_from_text(reason) : NULL);
    return remote_show(remote, remote_call(remote, "PATCH", user_path(remote, ""), body), fields);
}

static bool reinstate(Remote *remote) {
    json_t *body = json_pack("{s:b}", "suspended", false);
    return remote_show(remote, remote_call(remote, "PATCH", user_path(remote, ""), body), fields);
}

static bool remove_user(Remote *remote) {
    return remote_delete(remote, "/admin/users", "username", "removed");
}

static bool issue_reset_link(Remote *remote) {
    json_t *link = remote_call(remote, "POST", user_path(remote, "/reset-links"), json_object());
    return remote_show(remote, remote_add_url(remote, link),
                       (const char *const[]){"url", "expires_at", NULL});
}

static ExitCode run(Arena *arena, const Strings *operands) {
    static const Action actions[] = {
        {"list", NULL, 0, list_users},
        {"role", "NAME ROLE", 2, set_role},
        {"reset-link", "NAME", 1, issue_reset_link},
        {"suspend", "NAME", 1, suspend},
        {"reinstate", "NAME", 1, reinstate},
        {"remove", "NAME", 1, remove_user},
        {0},
    };
    return remote_run_action(arena, actions, operands);
}

const Command users_command = {
    .name = "users",
    .summary = "List the accounts, set a role, make a reset link, or suspend or remove a member.",
    .example = "assay users reset-link ada",
    .operand_names =
        "[role NAME ROLE | reset-link NAME | suspend NAME | reinstate NAME | remove NAME]",
    .max_operands = 3,
    .settings = {settings, REMOTE_SETTINGS},
    .run = run,
};
