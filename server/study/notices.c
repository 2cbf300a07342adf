/* What a learner is told: of a regrade, or of what became of a report. */
#include "core/base/text.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/study/routes.h"

/* A notice about a question may give its key away, so it waits while that is withheld. */
#define IS_DELIVERED                                                                               \
    "not exists (select from withheld_keys(n.user_id) where question_id = n.question_id)"

STATEMENT(list_page, "select n.id as _cursor, n.id, n.kind, n.text, q.slug as question,"
                     "       q.prompt->>'stem' as stem, q.prompt->>'stem_html' as stem_html,"
                     "       n.mock_id as mock, n.read, n.created_at "
                     "from notices n left join current_questions q on q.id = n.question_id "
                     "where n.user_id = $3 and ($1::bigint is null or n.id < $1)"
                     "  and ($4::boolean is null or n.read <> $4) and " IS_DELIVERED
                     " order by n.id desc limit $2");

STATEMENT(mark_read, "update notices n set read = true "
                     "where n.user_id = $1 and n.id <= $2 and not n.read and " IS_DELIVERED);

static Reply list_notices(Request *request) {
    Rows rows =
        page_rows(request, &list_page, request->caller.user_id, input_param(request, "unread"));
    return page_reply(request, rows, row_to_json);
}

static Reply read_notices(Request *request) {
    int64_t through;
    if (!text_to_integer(input_text(request, "through"), &through)) {
        return problem_in_field(request, "through", "'through' must be the id of a notice.");
    }
    db_run(request->db, &mark_read, request->caller.user_id, db_integer(request->db, through));
    return reply_no_content();
}

static const Field list_fields[] = {
    {"unread", .type = FIELD_BOOLEAN},
    PAGE_FIELDS,
    {0},
};

static const Field read_fields[] = {
    {"through", FIELD_TEXT, .required = true, .minimum = 1, .maximum = 20},
    {0},
};

const Route notice_routes[] = {
    {"GET", "/api/v1/me/notices", LEARNERS, list_notices, .query = list_fields},
    {"POST", "/api/v1/me/notices/read", LEARNERS, read_notices, .body = read_fields},
    {0},
};
