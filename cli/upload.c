#include "cli/upload.h"

#include "cli/connection.h"
#include "cli/import_report.h"
#include "cli/refused.h"
#include "cli/regrading.h"
#include "cli/terminal.h"
#include "common/bank_io.h"
#include "common/known_labs.h"
#include "core/bank/bank_json.h"
#include "core/base/json.h"
#include "core/base/text.h"

enum {
    IMPORT_TIMEOUT_S = 600
};

static bool fetch_exams(ApiClient *client, Arena *arena, Exams *exams, Error *error) {
    json_t *items = api_client_list(client, arena, "/exams", error);
    size_t index;
    json_t *item;
    json_array_foreach (items, index, item) {
        *LIST_PUSH(arena, *exams) = exam_from_json(arena, item);
    }
    return items != NULL;
}

/* Adds to `exams` the starter blueprints that it lacks, and returns those. */
static Exams add_starter_exams(Arena *arena, Exams *exams) {
    Exams starters = bank_io_starter_exams(arena);
    Exams added = {0};
    LIST_EACH (exam, starters) {
        if (exams_find(exams, exam->id) == NULL) {
            *LIST_PUSH(arena, *exams) = *exam;
            *LIST_PUSH(arena, added) = *exam;
        }
    }
    return added;
}

/* Without its blueprint, a question would be filed under an exam that no learner can open. */
static void include_blueprints(Arena *arena, Upload *upload, const Exams *missing) {
    Bank *bank = &upload->bank;
    Strings named = bank_exams_named(arena, bank);
    LIST_EACH (exam, *missing) {
        if (exams_find(&bank->exams, exam->id) == NULL && strings_contain(&named, exam->id)) {
            *LIST_PUSH(arena, bank->exams) = *exam;
            strings_add(arena, &upload->blueprints, exam->id);
        }
    }
}

/* A file that could not be opened is still an error. */
static void skip_errors(Upload *upload) {
    Diagnostics *diagnostics = &upload->diagnostics;
    LIST_EACH (item, diagnostics->list) {
        if (item->is_error && item->location.file != NULL) {
            item->is_error = false;
            item->message = arena_printf(diagnostics->arena, "skipped: %s", item->message);
            diagnostics->error_count--;
            upload->skipped++;
        }
    }
}

/* Whether what is left is worth sending again. */
static bool skip_refused(Upload *upload, const json_t *reply) {
    if (!upload->skips_invalid || !refused_drop(upload->remote.arena, reply, &upload->bank)) {
        return false;
    }
    skip_errors(upload);
    return upload->diagnostics.error_count == 0;
}

static bool conclude(const Upload *upload, bool is_served) {
    size_t errors = upload->diagnostics.error_count;
    bank_io_report(&upload->diagnostics);
    if (errors > 0) {
        command_fail("nothing was imported: %zu error%s", errors, text_plural(errors));
    } else if (!is_served) {
        remote_fail(&upload->remote);
    }
    return errors == 0 && is_served;
}

bool upload_read(Arena *arena, const Strings *paths, bool skip_invalid, Upload *upload) {
    *upload =
        (Upload){.remote.arena = arena, .diagnostics.arena = arena, .skips_invalid = skip_invalid};
    Remote *remote = &upload->remote;
    Exams exams = {0};
    remote->client = connection_open(arena, &remote->error);
    bool connected = remote->client != NULL &&
                     fetch_exams(remote->client, arena, &exams, &remote->error) &&
                     remote_fetch_labs(remote, &upload->labs);
    if (!connected) {
        upload->labs = known_labs_shipped(arena);
    }
    Exams missing = add_starter_exams(arena, &exams);

    /* The files' problems are worth reporting even when the server is out of reach. */
    terminal_show_progress("Reading...");
    upload->bank =
        bank_io_read_to_import(arena, paths, &exams, &upload->labs, &upload->diagnostics);
    terminal_clear_progress();
    if (skip_invalid && upload->bank.questions.count > 0) {
        skip_errors(upload);
    }
    include_blueprints(arena, upload, &missing);
    if (!connected && upload->diagnostics.error_count > 0) {
        remote_fail(remote); /* which may be why a lab or an exam is unknown */
    }
    return (connected && upload->diagnostics.error_count == 0) || conclude(upload, connected);
}

/* NULL if it is refused. */
static json_t *send_bank(Upload *upload, const char *query) {
    Remote *remote = &upload->remote;
    size_t count = upload->bank.questions.count;
    terminal_show_progress("Sending %zu question%s...", count, text_plural(count));
    const char *path = arena_printf(remote->arena, "/admin/imports?kinds=all&%s", query);
    json_t *body = bank_to_import_json(&upload->bank);
    ApiCall call = {
        .method = "POST",
        .path = remote_with_parameter(remote, path, "exam", bank_io_exam_id),
        .body = body,
        .timeout_s = IMPORT_TIMEOUT_S,
    };
    ApiReply reply;
    bool accepted = api_client_call(remote->client, remote->arena, call, &reply, &remote->error);
    json_decref(body); /* as large as the bank, and lint is still to come */
    terminal_clear_progress();
    import_report_add_problems(reply.body, &upload->bank, &upload->diagnostics);
    if (!accepted && skip_refused(upload, reply.body)) {
        return send_bank(upload, query);
    }
    return accepted ? reply.body : NULL;
}

json_t *upload_send(Upload *upload, const char *query) {
    json_t *report = send_bank(upload, query);
    return conclude(upload, report != NULL) ? report : NULL;
}

bool upload_announce_regrade(Upload *upload, const char *query) {
    const json_t *report = send_bank(upload, query);
    regrading_announce(json_object_get(report, "regrade"));
    return report != NULL || conclude(upload, false);
}
