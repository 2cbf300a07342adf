#include <inttypes.h>

#include "cli/commands.h"
#include "cli/remote.h"
#include "core/base/json.h"
#include "core/base/text.h"

static const char *const fields[] = {
    "id", "state", "lab", "device", "attempts", "created_at", "error", "waiting_because", NULL};

static const char *state;
static int64_t limit;

static const Setting list_settings[] = {
    {.name = "state",
     .help = "List only the jobs in this state.",
     .flag_only = true,
     .choices =
         (const char *const[]){"queued", "running", "succeeded", "failed", "cancelled", NULL},
     .text = &state},
    {.name = "limit",
     .help = "How many of the newest to list.",
     .fallback = "50",
     .flag_only = true,
     .integer = &limit,
     .minimum = 1,
     .maximum = 200},
    {0},
};

static bool list_jobs(Remote *remote) {
    const char *path = arena_printf(remote->arena, "/admin/lab-jobs?limit=%" PRId64, limit);
    path = remote_with_parameter(remote, path, "state", state);
    return remote_show(remote, json_object_get(remote_call(remote, "GET", path, NULL), "items"),
                       fields);
}

static const char *job_path(Remote *remote, const char *prefix, const char *suffix) {
    return arena_printf(remote->arena, "%s/lab-jobs/%s%s", prefix,
                        remote_segment(remote, remote->operands[0]), suffix);
}

static bool show_job(Remote *remote) {
    json_t *job = remote_call(remote, "GET", job_path(remote, "", ""), NULL);
    json_t *attempts =
        job != NULL ? remote_list(remote, job_path(remote, "/admin", "/attempts")) : NULL;
    if (attempts == NULL) {
        return false;
    }
    json_object_set(job, "attempt_list", attempts);
    remote_show(remote, job, fields);
    if (output_wants_json()) {
        return true;
    }
    putchar('\n');
    remote_show(remote, job, (const char *const[]){"seeds", "params", NULL});
    if (json_member_text(job, "waiting_because") != NULL &&
        json_member_text(job, "install") != NULL) {
        printf("\nA runner needs this: %s\n", output_member(remote->arena, job, "install"));
    }
    if (text_equal(json_member_text(job, "waiting_because"), "not_installed")) {
        puts("\nA runner does not offer a folder that has a mistake. If one should have this lab, "
             "read its log, or run 'assay labs check FOLDER' there.");
    }
    if (text_equal(json_member_text(job, "state"), "failed")) {
        printf("\nOnce the cause is mended, run it again with: assay jobs retry %s\n",
               output_member(remote->arena, job, "id"));
    }
    size_t index;
    json_t *attempt;
    json_array_foreach (attempts, index, attempt) {
        putchar('\n');
        remote_show(remote, attempt,
                    (const char *const[]){"number", "runner", "outcome", "reason", NULL});
        const char *log = json_member_text(attempt, "log");
        fputs(output_printable(remote->arena, log != NULL ? log : "", true), stdout);
    }
    return true;
}

static bool post_to_job(Remote *remote, const char *suffix) {
    return remote_show(
        remote, remote_call(remote, "POST", job_path(remote, "/admin", suffix), json_object()),
        fields);
}

static bool cancel_job(Remote *remote) {
    return post_to_job(remote, "/cancel");
}

static bool retry_job(Remote *remote) {
    return post_to_job(remote, "/retry");
}

static ExitCode run(Arena *arena, const Strings *operands) {
    static const Action actions[] = {
        {"list", NULL, 0, list_jobs},
        {"show", "ID", 1, show_job},
        {"cancel", "ID", 1, cancel_job},
        {"retry", "ID", 1, retry_job},
        {0},
    };
    return remote_run_action(arena, actions, operands);
}

const Command jobs_command = {
    .name = "jobs",
    .summary = "List the lab jobs, show one with its logs, cancel it or run it again.",
    .example = "assay jobs --state failed",
    .operand_names = "[show ID | cancel ID | retry ID]",
    .max_operands = 2,
    .settings = {list_settings, REMOTE_SETTINGS},
    .run = run,
};
