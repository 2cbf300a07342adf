#include "cli/commands.h"
#include "cli/remote.h"
#include "core/base/json.h"

static const char *label;
static int64_t days;

static const Setting settings[] = {
    {.name = "label",
     .placeholder = "TEXT",
     .help = "What a new token is for.",
     .flag_only = true,
     .text = &label},
    {.name = "days",
     .help = "How long a new token lasts.",
     .fallback = "365",
     .flag_only = true,
     .integer = &days,
     .minimum = 1,
     .maximum = 3650},
    {0},
};

static bool list_tokens(Remote *remote) {
    return remote_show(
        remote, remote_list(remote, "/admin/tokens"),
        (const char *const[]){"id", "username", "role", "expires_at", "label", NULL});
}

static bool issue(Remote *remote) {
    json_t *body =
        json_pack("{s:o, s:I, s:o*}", "username", json_from_text(remote->operands[0]), "days",
                  (json_int_t)days, "label", label != NULL ? json_from_text(label) : NULL);
    return remote_show(remote, remote_call(remote, "POST", "/admin/tokens", body),
                       (const char *const[]){"id", "expires_at", "token", NULL});
}

static bool revoke_token(Remote *remote) {
    return remote_delete(remote, "/admin/tokens", "id", "revoked");
}

static ExitCode run(Arena *arena, const Strings *operands) {
    static const Action actions[] = {
        {"list", NULL, 0, list_tokens},
        {"issue", "NAME", 1, issue},
        {"revoke", "ID", 1, revoke_token},
        {0},
    };
    return remote_run_action(arena, actions, operands);
}

const Command tokens_command = {
    .name = "tokens",
    .summary = "List the tokens that programs use, issue one for an account, or revoke one.",
    .example = "assay tokens issue ci --label 'Imports on merge' --days 90",
    .operand_names = "[issue NAME | revoke ID]",
    .max_operands = 2,
    .settings = {settings, REMOTE_SETTINGS},
    .run = run,
};
