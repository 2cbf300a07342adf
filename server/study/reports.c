/* Learners' reports of what is wrong with a question, and what the authors made of them. */
#include "core/base/text.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/rules/audit.h"
#include "server/rules/rate_limit.h"
#include "server/rules/storage.h"
#include "server/study/routes.h"

enum {
    MAX_TEXT_LENGTH = 5000,
};

// clang-format off
/* `Report` in api/openapi.yaml, given SQL for whether to withhold the response, which may well name
 * the key. */
#define SELECT_REPORTS(withhold)                                                                   \
    "select r.id as _cursor, r.id, v.prompt->>'id' as question, r.version,"                        \
    "    v.prompt->>'stem' as stem, v.prompt->>'stem_html' as stem_html, r.reason, r.comment,"     \
    "    r.state, case when " withhold " then '' else r.response end as response,"                 \
    "    r.created_at, r.resolved_at "                                                             \
    "from reports r join question_versions v using (question_id, version) "

STATEMENT(find_report, SELECT_REPORTS("false") "where r.id = $1");

STATEMENT(list_own_page,
          SELECT_REPORTS("exists (select from withheld_keys($3) where question_id = r.question_id)")
          "where r.user_id = $3 and ($1::bigint is null or r.id < $1)"
          "  and ($4::text is null or r.question_id = (select id from questions where slug = $4)) "
          "order by r.id desc limit $2");

STATEMENT(list_page,
          SELECT_REPORTS("false")
          "where ($1::bigint is null or r.id < $1) and ($3::text is null or r.state = $3) "
          "order by r.id desc limit $2");
// clang-format on

STATEMENT(insert_report, "insert into reports (user_id, question_id, version, reason, comment) "
                         "select $1, id, version, $3, coalesce($4, '') from questions "
                         "where slug = $2 and status <> 'draft' returning id");

STATEMENT(lock_report, "select state, response from reports where id = $1 for no key update");

/* Finds no row if nothing would change, so that a repeat sends no second notice. */
STATEMENT(update_report, "update reports set state = $2, response = coalesce($3, response),"
                         "    resolved_at = case when $2 <> 'open' then now() end "
                         "where id = $1 and (state, response) <> ($2, coalesce($3, response)) "
                         "returning user_id, question_id, state, response");

STATEMENT(insert_notice, "insert into notices (user_id, kind, question_id, text) "
                         "values ($1, 'report', $2, concat_ws(' ', $3::text, nullif($4, '')))");

static Reply report_question(Request *request) {
    const char *user_id = request->caller.user_id;
    const char *question = request->path_values[0];
    Reply refusal;
    if (!rate_limit_take(request, LIMIT_REPORTS, user_id, &refusal) ||
        !rate_limit_take(request, LIMIT_REPORTS_FROM_ADDRESS, request->address, &refusal) ||
        !storage_has_room(request, STORING_REPORT, &refusal)) {
        return refusal;
    }
    Row report = db_row(request->db, &insert_report, user_id, question,
                        input_text(request, "reason"), input_text(request, "comment"));
    if (!report.found) {
        return problem_no_such(request, "question", question);
    }
    return reply_json(request, 201,
                      row_to_json(db_row(request->db, &find_report, row_text(report, "id"))));
}

static Reply list_own_reports(Request *request) {
    Rows rows = page_rows(request, &list_own_page, request->caller.user_id,
                          input_text(request, "question"));
    return page_reply(request, rows, row_to_json);
}

static Reply list_reports(Request *request) {
    return page_reply(request, page_rows(request, &list_page, input_text(request, "state")),
                      row_to_json);
}

static const char *describe_state(const char *state) {
    if (text_equal(state, "open")) {
        return "An author is looking at a question that you reported.";
    }
    return text_equal(state, "fixed")
               ? "A question that you reported has been fixed."
               : "A question that you reported was checked, and stays as it is.";
}

static Reply resolve_report(Request *request) {
    Db *db = request->db;
    const char *id = request_path_number(request);
    const char *state = input_text(request, "state");
    Row stored = db_row(db, &lock_report, id);
    if (stored.found && (input_is_stale(request, "state", row_text(stored, "state")) ||
                         input_is_stale(request, "response", row_text(stored, "response")))) {
        return problem(request, PROBLEM_EDIT_CONFLICT,
                       "Someone has since replied to this report, and marked it %s. %s%s",
                       row_text(stored, "state"),
                       *row_text(stored, "response") != '\0' ? "They wrote: "
                                                             : "They gave no text.",
                       row_text(stored, "response"));
    }
    Row change = db_row(db, &update_report, id, state, input_text(request, "response"));
    Row report = db_row(db, &find_report, id);
    if (!report.found) {
        return problem(request, PROBLEM_NOT_FOUND, "There is no report with that id.");
    }
    if (change.found) {
        db_run(db, &insert_notice, row_text(change, "user_id"), row_text(change, "question_id"),
               describe_state(state), row_text(change, "response"));
        audit_record(db, request->caller.user_id, "resolve_report", row_text(report, "question"),
                     json_pack("{s:s, s:s}", "report", row_text(report, "id"), "state", state));
    }
    return reply_json(request, 200, row_to_json(report));
}

static const char *const states[] = {"open", "fixed", "declined", NULL};

static const Field report_fields[] = {
    {"reason", FIELD_TEXT, .required = true,
     .choices = CHOICES("wrong_key", "unclear", "outdated", "typo", "other")},
    {"comment", FIELD_TEXT, .maximum = MAX_TEXT_LENGTH},
    {0},
};

static const Field own_list_fields[] = {
    {"question", FIELD_TEXT, .maximum = 200},
    PAGE_FIELDS,
    {0},
};

static const Field list_fields[] = {
    {"state", FIELD_TEXT, .choices = states},
    PAGE_FIELDS,
    {0},
};

static const Field resolve_fields[] = {
    {"state", FIELD_TEXT, .required = true, .choices = states},
    {"response", FIELD_TEXT, .maximum = MAX_TEXT_LENGTH},
    {"base_state", FIELD_TEXT, .choices = states},
    {"base_response", FIELD_TEXT, .maximum = MAX_TEXT_LENGTH},
    {0},
};

const Route report_routes[] = {
    {"POST", "/api/v1/questions/{id}/reports", LEARNERS, report_question, .body = report_fields},
    {"GET", "/api/v1/me/reports", LEARNERS, list_own_reports, .query = own_list_fields},
    {"GET", "/api/v1/admin/reports", AUTHORS, list_reports, .query = list_fields},
    {"PATCH", "/api/v1/admin/reports/{id}", AUTHORS, resolve_report, .body = resolve_fields},
    {0},
};
