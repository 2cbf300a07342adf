/* `publish` and `retire`: whether learners get a question. */
#include "cli/authoring/stored.h"
#include "cli/commands.h"
#include "core/base/json.h"

static bool regrade;
static bool dry_run;

static const Setting publish_settings[] = {
    {.name = "regrade",
     .help = "Also grade past answers and mocks by these keys.",
     .flag_only = true,
     .toggle = &regrade},
    {.name = "dry-run",
     .help = "Say what would change, with a regrade's counts, and change nothing.",
     .flag_only = true,
     .toggle = &dry_run},
    {0},
};

/* A mistyped id is found before anything changes. */
static bool post_to_each(Remote *remote, const char *suffix, json_t *body) {
    for (size_t i = 0; i < remote->operand_count; i++) {
        if (stored_fetch(remote, remote->operands[i]) == NULL) {
            return error_wrap(&remote->error, "nothing was changed");
        }
    }
    json_t *all = arena_json(remote->arena, json_array());
    for (size_t i = 0; i < remote->operand_count; i++) {
        const char *id = remote->operands[i];
        json_t *stored =
            stored_change(remote, "POST", stored_path(remote, id, suffix), json_incref(body));
        if (stored == NULL) {
            return error_wrap(&remote->error, "stopped at '%s'", id);
        }
        json_array_append(all, stored);
        if (!output_wants_json()) {
            puts(stored_describe(remote->arena, stored));
            stored_print_effects(remote->arena, stored);
        }
    }
    if (output_wants_json()) {
        output_print_json(remote->arena, all);
    } else if (dry_run) {
        puts("This was a dry run: nothing was changed.");
    }
    return true;
}

static bool publish(Remote *remote) {
    return post_to_each(
        remote, "/publish",
        arena_json(remote->arena, json_pack("{s:b, s:b}", "regrade", regrade, "dry_run", dry_run)));
}

static bool retire(Remote *remote) {
    return post_to_each(remote, "/retire", arena_json(remote->arena, json_object()));
}

static ExitCode run_publish(Arena *arena, const Strings *operands) {
    return remote_run(arena, publish, operands);
}

static ExitCode run_retire(Arena *arena, const Strings *operands) {
    return remote_run(arena, retire, operands);
}

const Command publish_command = {
    .name = "publish",
    .summary = "Publish questions' latest versions, or bring retired ones back.",
    .example = "assay publish bf16-exponent-bits fp8-range",
    .operand_names = "ID...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .settings = {publish_settings, REMOTE_SETTINGS},
    .run = run_publish,
};

const Command retire_command = {
    .name = "retire",
    .summary = "Take questions out of use, keeping their history.",
    .example = "assay retire bf16-exponent-bits",
    .operand_names = "ID...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .settings = {REMOTE_SETTINGS},
    .run = run_retire,
};
