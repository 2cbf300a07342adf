/* Accepting an entry that a learner has reported as right too. */
#include "core/kinds/accepting.h"

#include "core/bank/bank_json.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "server/authoring/publish.h"
#include "server/authoring/reading.h"
#include "server/authoring/regrade.h"
#include "server/authoring/routes.h"
#include "server/bank/asked.h"
#include "server/http/problem.h"
#include "server/study/reports.h"

STATEMENT(find_report,
          "select r.id, r.question_id, r.entry, r.step, r.instance, q.slug, q.status, q.version,"
          "    q.latest_version, answered.source as answered, live.source as live "
          "from reports r join questions q on q.id = r.question_id "
          "join question_versions answered"
          "    on (answered.question_id, answered.version) = (q.id, r.version) "
          "join question_versions live on (live.question_id, live.version) = (q.id, q.version) "
          "where r.id = $1");

STATEMENT(list_candidates,
          "select r.id, r.state, r.entry, r.step, r.instance, key.* "
          "from reports r join question_versions v using (question_id, version),"
          "    key_columns(v) as key "
          "where r.question_id = $1 and r.entry is not null and (r.state <> 'fixed' or r.id = $2) "
          "order by r.id");

static Entry entry_of(Row report) {
    return (Entry){row_text(report, "entry"), (size_t)row_integer(report, "step")};
}

/* As after an author's own edit, or a first press of the button. */
static bool is_accepted_already(Arena *arena, Row report, Question answered, const Question *live) {
    Question graded_by = question_with_ids(arena, &answered, NULL);
    Question corrected = question_with_ids(arena, live, NULL);
    if (!question_adopt_key(arena, &graded_by, &corrected)) {
        return false;
    }
    Question asked = question_as_asked(arena, &graded_by, row_json(report, "instance"));
    return entry_is_right(arena, &asked, entry_of(report));
}

/* Puts `accepted` and `version` in the outcome. */
static bool publish_entry(Request *request, Row report, json_t *outcome, Error *error) {
    Arena *arena = request->arena;
    Question answered = question_from_json(arena, row_json(report, "answered"));
    Question live = question_from_json(arena, row_json(report, "live"));
    if (is_accepted_already(arena, report, answered, &live)) {
        return true;
    }
    if (!text_equal(row_text(report, "status"), "published")) {
        return error_set(error, "The question is not published. Publish it first.");
    }
    if (row_integer(report, "latest_version") != row_integer(report, "version")) {
        return error_set(error,
                         "Version %s of the question is a draft, which a new version would bury. "
                         "Publish the draft first.",
                         row_text(report, "latest_version"));
    }
    const char *key = entry_accept(arena, &live, &answered, entry_of(report), error);
    if (key == NULL) {
        return false;
    }
    Diagnostics diagnostics = {.arena = arena};
    json_t *source = arena_json(arena, question_to_json(&live));
    if (reading_one_part(report.rows.db, "question", source, &diagnostics).questions.count == 0) {
        const json_t *errors = arena_json(arena, reading_problems(&diagnostics, true));
        return error_set(error, "With this entry the question would have an error: %s.",
                         json_member_text(json_array_get(errors, 0), "message"));
    }
    Publisher publisher = {.origin = FROM_EDITOR, .user_id = request->caller.user_id};
    int64_t version = publish_questions(request->db, publisher, &live, 1)->version;
    json_object_set_new(outcome, "version", json_integer(version));
    json_put_text(outcome, "accepted", key);
    return true;
}

/* Each report whose entry the regrade has made right, however it was spelled. */
static Strings resolve_reports(Request *request, Row report) {
    Rows candidates = db_rows(request->db, &list_candidates, row_text(report, "question_id"),
                              row_text(report, "id"));
    Strings resolved = {0};
    for (size_t i = 0; i < candidates.count; i++) {
        Row candidate = rows_at(candidates, i);
        Arena *arena = candidate.rows.arena = arena_create();
        Question asked = asked_from_row(candidate, candidate);
        if (entry_is_right(arena, &asked, entry_of(candidate))) {
            strings_add(request->arena, &resolved, row_text(candidate, "id"));
            if (!text_equal(row_text(candidate, "state"), "fixed")) {
                report_resolve(request, row_text(candidate, "id"), "fixed",
                               "Your answer is accepted.");
            }
        }
        arena_destroy(arena);
    }
    return resolved;
}

static bool accept_entry(Request *request, Row report, json_t *outcome, bool dry_run,
                         Error *error) {
    if (row_text(report, "entry") == NULL) {
        return error_set(error, "This report has no entry to accept.");
    }
    if (!publish_entry(request, report, outcome, error)) {
        return false;
    }
    const char *question = row_text(report, "slug");
    json_object_set(outcome, "regrade",
                    regrade(request->db, request->caller.user_id,
                            (RegradeOrder){&(Strings){&question, .count = 1}, .dry_run = dry_run}));
    Strings resolved = resolve_reports(request, report);
    json_object_set_new(outcome, "resolved", json_from_strings(&resolved));
    json_object_set_new(outcome, "report", report_find(request->db, row_text(report, "id")));
    return strings_contain(&resolved, row_text(report, "id")) ||
           error_set(error, "The question has been rewritten since this answer was given, so a "
                            "regrade would not reach it. Reply to the report instead.");
}

static Reply accept_report(Request *request) {
    Db *db = request->db;
    publish_lock(db);
    Row report = db_row(db, &find_report, request_path_number(request));
    if (!report.found) {
        return problem(request, PROBLEM_NOT_FOUND, "There is no report with that id.");
    }
    bool dry_run = input_boolean(request, "dry_run", false);
    json_t *outcome = arena_json(request->arena, json_pack("{s:n, s:o}", "accepted", "version",
                                                           row_value(report, "version")));
    Error error;
    db_begin_trial(db, dry_run);
    bool is_accepted = accept_entry(request, report, outcome, dry_run, &error);
    db_end_trial(db, dry_run);
    return is_accepted
               ? reply_json(request, 200, json_incref(outcome))
               : problem(request, PROBLEM_CANNOT_ACCEPT, "%s Nothing was changed.", error.message);
}

static const Field accept_fields[] = {
    {"dry_run", .type = FIELD_BOOLEAN},
    {0},
};

const Route accepting_routes[] = {
    {"POST", "/api/v1/admin/reports/{id}/accept", AUTHORS, accept_report, .body = accept_fields,
     .runs_on = RUNS_ON_BULK},
    {0},
};
