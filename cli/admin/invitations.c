#include "cli/commands.h"
#include "cli/remote.h"
#include "core/base/json.h"

static const char *label;
static int64_t uses;
static int64_t days;

static const Setting settings[] = {
    {.name = "label",
     .placeholder = "TEXT",
     .help = "Whom a new invitation is for.",
     .flag_only = true,
     .text = &label},
    {.name = "uses",
     .help = "How many people may sign up with it.",
     .fallback = "1",
     .flag_only = true,
     .integer = &uses,
     .minimum = 1,
     .maximum = 100000},
    {.name = "days",
     .help = "How long it lasts.",
     .fallback = "14",
     .flag_only = true,
     .integer = &days,
     .minimum = 1,
     .maximum = 3650},
    {0},
};

static bool list_invitations(Remote *remote) {
    return remote_show(remote, remote_list(remote, "/admin/invitations"),
                       (const char *const[]){"id", "uses_left", "expires_at", "label", NULL});
}

static bool issue(Remote *remote) {
    json_t *body = json_pack("{s:I, s:I, s:o*}", "uses", (json_int_t)uses, "days", (json_int_t)days,
                             "label", label != NULL ? json_from_text(label) : NULL);
    json_t *link = remote_call(remote, "POST", "/admin/invitations", body);
    return remote_show(remote, remote_add_url(remote, link),
                       (const char *const[]){"id", "expires_at", "url", NULL});
}

static bool revoke_invitation(Remote *remote) {
    return remote_delete(remote, "/admin/invitations", "id", "revoked");
}

static ExitCode run(Arena *arena, const Strings *operands) {
    static const Action actions[] = {
        {"list", NULL, 0, list_invitations},
        {"issue", NULL, 0, issue},
        {"revoke", "ID", 1, revoke_invitation},
        {0},
    };
    return remote_run_action(arena, actions, operands);
}

const Command invitations_command = {
    .name = "invitations",
    .summary =
        "List the links that let people sign up to a private bank, issue one, or revoke one.",
    .example = "assay invitations issue --label 'Spring class' --uses 30",
    .operand_names = "[issue | revoke ID]",
    .max_operands = 2,
    .settings = {settings, REMOTE_SETTINGS},
    .run = run,
};
