#include "cli/commands.h"
#include "cli/plug_ins/plug_ins.h"
#include "cli/remote.h"
#include "common/bank_io.h"
#include "common/lab_folder.h"
#include "common/lab_process/environment.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/description.h"

static const char *const fields[] = {"name",          "version",    "least_role",
                                     "runner_online", "gpu_online", NULL};

static bool is_forced;

static const Setting add_settings[] = {
    {.name = "force",
     .help = "With add: publish a version even if it breaks questions.",
     .flag_only = true,
     .toggle = &is_forced},
    {0},
};

static bool list_labs(Remote *remote) {
    return remote_show(remote, remote_list(remote, "/labs"), fields);
}

static bool restrict_lab(Remote *remote) {
    const char *path =
        arena_printf(remote->arena, "/admin/labs/%s", remote_segment(remote, remote->operands[0]));
    json_t *body = json_pack("{s:o}", "least_role", json_from_text(remote->operands[1]));
    return remote_show(remote, remote_call(remote, "PATCH", path, body), fields);
}

static void print_broken(Arena *arena, const json_t *questions) {
    size_t index;
    const json_t *item;
    json_array_foreach (questions, index, item) {
        fprintf(stderr, "%s: %s\n", output_member(arena, item, "question"),
                output_member(arena, item, "message"));
    }
}

static void print_published(Arena *arena, const json_t *report) {
    const json_t *lab = json_object_get(report, "lab");
    json_int_t queued = json_member_integer(report, "jobs_queued");
    printf("%s, version %lld: %s. %lld job%s queued for evidence.\n",
           output_member(arena, lab, "name"), json_member_integer(lab, "version"),
           output_member(arena, report, "outcome"), queued, text_plural((size_t)queued));
    const char *outcome = json_member_text(report, "outcome");
    if (text_equal(outcome, "unchanged") || text_equal(outcome, "reworded")) {
        puts("Evidence that failed is tried again each time that you add the lab. Other evidence "
             "stays, so raise the version if run now gives other numbers.");
    }
    if (!json_is_true(json_object_get(lab, "runner_online"))) {
        puts("No runner has this copy yet. Put the folder in a runner's --labs-dir. If it is "
             "there, the runner's log says what is wrong with it.");
    }
}

static bool add_lab(Remote *remote) {
    Arena *arena = remote->arena;
    Diagnostics diagnostics = {.arena = arena};
    LabFolder folder;
    bool is_read = lab_folder_read(arena, remote->operands[0], &folder, &diagnostics);
    bank_io_report(&diagnostics);
    if (!is_read) {
        return error_set(&remote->error, "nothing was published");
    }
    json_t *body = json_pack("{s:o, s:b}", "description", lab_description_to_json(folder.lab),
                             "force", is_forced);
    ApiCall call = {"POST", "/admin/labs", .body = arena_json(arena, body)};
    ApiReply reply;
    bool is_published = api_client_call(remote->client, arena, call, &reply, &remote->error);
    print_broken(arena, json_object_get(reply.body, is_published ? "broken" : "errors"));
    if (is_published) {
        (output_wants_json() ? output_print_json : print_published)(arena, reply.body);
    }
    return is_published;
}

static bool withdraw_lab(Remote *remote) {
    return remote_delete(remote, "/admin/labs", "name", "withdrawn");
}

static bool list_disputes(Remote *remote) {
    return remote_show(remote, remote_list(remote, "/admin/disputes"),
                       (const char *const[]){"question", "version", "lab", "result_id", NULL});
}

static ExitCode run(Arena *arena, const Strings *operands) {
    static const Action actions[] = {
        {"list", NULL, 0, list_labs},
        {"add", "FOLDER", 1, add_lab},
        {"withdraw", "LAB", 1, withdraw_lab},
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
    .summary = "List the labs or their disputes, restrict one, or write and publish a plug-in.",
    .example = "assay labs new dice\nassay labs add dice\nassay labs restrict precision learner",
    .operand_names = "[new|check|add FOLDER | withdraw LAB | restrict LAB LEAST_ROLE | disputes]",
    .max_operands = 3,
    .settings = {add_settings, plug_in_check_settings, lab_thread_settings, REMOTE_SETTINGS},
    .run = run,
};
