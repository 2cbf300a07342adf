/* Changing one question: saving, publishing, reviewing and retiring it. These run on the bulk pool,
 * since each waits for the lock that an import may hold. */
#include <inttypes.h>

#include "core/bank/bank_json.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "server/authoring/catalogue.h"
#include "server/authoring/publish.h"
#include "server/authoring/reading.h"
#include "server/authoring/regrade.h"
#include "server/authoring/routes.h"
#include "server/http/problem.h"
#include "server/jobs/evidence.h"
#include "server/rules/audit.h"

STATEMENT(find_signature, "select username, current_date as today from users where id = $1");

STATEMENT(retire,
          "update questions set status = 'retired', was_pruned = false, was_hidden = false "
          "where slug = $1 and (status <> 'retired' or was_pruned or was_hidden) returning id");

/* Locks out other publishers, and checks that nobody has saved since the version in `field`. */
static bool start_edit(Request *request, const char *field, Row *stored, Reply *refusal) {
    publish_lock(request->db);
    *stored = catalogue_find(request);
    int64_t latest = row_integer(*stored, "version");
    int64_t base = input_integer(request, field, -1);
    if (!stored->found && base != 0) {
        *refusal = catalogue_not_found(request);
        return false;
    }
    if (base == -1 || base == latest) {
        return true;
    }
    const char *editor = row_text(*stored, "updated_by");
    *refusal = base == 0
                   ? problem(request, PROBLEM_EDIT_CONFLICT, "There already is a question '%s'.",
                             request->path_values[0])
                   : problem(request, PROBLEM_EDIT_CONFLICT,
                             "You started from version %" PRId64 ", but %s has since saved version "
                             "%" PRId64 ". Nothing was changed.",
                             base, editor != NULL ? editor : "someone", latest);
    return false;
}

static Reply store(Request *request, const Question *question, bool as_draft) {
    Db *db = request->db;
    const char *user_id = request->caller.user_id;
    bool dry_run = input_boolean(request, "dry_run", false);
    Publisher publisher = {FROM_EDITOR, user_id, as_draft,
                           input_boolean(request, "reworded", false)};
    db_begin_trial(db, dry_run);
    PublishedQuestion published = *publish_questions(db, publisher, question, 1);
    if (published.experiment_id != 0) {
        const char *experiment = db_integer(db, published.experiment_id);
        evidence_refresh(db, &(Strings){&experiment, .count = 1});
    }
    json_t *view = catalogue_view(catalogue_find(request));
    if (published.replaced_options != NULL) {
        json_object_set(view, "replaced_options", published.replaced_options);
    }
    if (input_boolean(request, "regrade", false)) {
        const char *id = question->id;
        json_object_set(
            view, "regrade",
            regrade(db, user_id, (RegradeOrder){&(Strings){&id, .count = 1}, .dry_run = dry_run}));
    }
    db_end_trial(db, dry_run);
    return reply_json(request, published.outcome == PUBLISH_ADDED && !dry_run ? 201 : 200, view);
}

static Reply put_question(Request *request) {
    const char *id = request->path_values[0];
    json_t *source = input_json(request, "source");
    const char *own_id = json_member_text(source, "id");
    if (own_id != NULL && !text_equal(own_id, id)) {
        return problem_in_field(request, "source",
                                "A question's id cannot change. Add a new one, and retire this.");
    }
    json_object_set_new(source, "id", json_string(id));
    Diagnostics diagnostics = {.arena = request->arena};
    Bank bank = reading_one_part(request->db, "question", source, &diagnostics);
    if (bank.questions.count == 0) {
        return reading_refusal(request, &diagnostics);
    }
    Row stored;
    Reply refusal;
    if (!start_edit(request, "base_version", &stored, &refusal)) {
        return refusal;
    }
    Question *question = &bank.questions.items[0];
    if (!stored.found && question->author == NULL) {
        question->author =
            row_text(db_row(request->db, &find_signature, request->caller.user_id), "username");
    }
    return store(request, question, input_boolean(request, "draft", false));
}

static Reply publish_latest(Request *request) {
    Row stored;
    Reply refusal;
    if (!start_edit(request, "version", &stored, &refusal)) {
        return refusal;
    }
    Question question = question_from_json(request->arena, row_json(stored, "source"));
    return store(request, &question, false);
}

static Reply review_question(Request *request) {
    Row stored;
    Reply refusal;
    if (!start_edit(request, "version", &stored, &refusal)) {
        return refusal;
    }
    Row signature = db_row(request->db, &find_signature, request->caller.user_id);
    Question question = question_from_json(request->arena, row_json(stored, "source"));
    question.reviewed_by = row_text(signature, "username");
    question.reviewed_on = row_text(signature, "today");
    if (text_equal(row_text(stored, "status"), "retired")) {
        question.status = STATUS_RETIRED;
    }
    return store(request, &question,
                 row_integer(stored, "live_version") != row_integer(stored, "version"));
}

static Reply retire_question(Request *request) {
    const char *id = request->path_values[0];
    publish_lock(request->db);
    if (db_row(request->db, &retire, id).found) {
        audit_record(request->db, request->caller.user_id, "retire", id, NULL);
    }
    Row question = catalogue_find(request);
    return question.found ? reply_json(request, 200, catalogue_view(question))
                          : catalogue_not_found(request);
}

static const Field put_fields[] = {
    {"base_version", FIELD_INTEGER, .required = true, .maximum = INT32_MAX},
    {"source", FIELD_OBJECT, .required = true},
    {"draft", .type = FIELD_BOOLEAN},
    {"dry_run", .type = FIELD_BOOLEAN},
    {"reworded", .type = FIELD_BOOLEAN},
    {"regrade", .type = FIELD_BOOLEAN},
    {0},
};

static const Field publish_fields[] = {
    {"version", FIELD_INTEGER, .minimum = 1, .maximum = INT32_MAX},
    {"dry_run", .type = FIELD_BOOLEAN},
    {"regrade", .type = FIELD_BOOLEAN},
    {0},
};

static const Field review_fields[] = {
    {"version", FIELD_INTEGER, .required = true, .minimum = 1, .maximum = INT32_MAX},
    {0},
};

const Route editing_routes[] = {
    {"PUT", "/api/v1/admin/questions/{id}", AUTHORS, put_question, .body = put_fields,
     .body_limit = READING_QUESTION_LIMIT, .runs_on = RUNS_ON_BULK},
    {"POST", "/api/v1/admin/questions/{id}/publish", AUTHORS, publish_latest,
     .body = publish_fields, .runs_on = RUNS_ON_BULK},
    {"POST", "/api/v1/admin/questions/{id}/review", AUTHORS, review_question, .body = review_fields,
     .runs_on = RUNS_ON_BULK},
    {"POST", "/api/v1/admin/questions/{id}/retire", AUTHORS, retire_question,
     .runs_on = RUNS_ON_BULK},
    {0},
};
