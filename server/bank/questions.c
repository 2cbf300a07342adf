/* Published questions, as a learner sees them before answering. */
#include "server/bank/filter.h"
#include "server/bank/prompt.h"
#include "server/bank/routes.h"
#include "server/http/page.h"
#include "server/http/problem.h"

// clang-format off
/* The planner can see through the case, and so knows how little the first page's bound excludes. */
#define LIST_BY(key, key_of_after)                                                                 \
    "select " key " as _cursor, " PROMPT_COLUMNS " from " CURRENT_VERSIONS FILTER_JOIN             \
    "where q.status = 'published' and " MATCHES_FILTER                                             \
    "and " key " > coalesce($1::bigint, case when $9::text is not null"                            \
    "                                        then (" key_of_after ") end, 0) "                     \
    "order by " key " limit $2"

STATEMENT(list_page, LIST_BY("q.id", "select id from questions where slug = $9"));

STATEMENT(list_page_of_set,
          LIST_BY("member.position",
                  "select m.position from question_set_members m "
                  "join question_sets s on s.id = m.set_id "
                  "join questions last on last.id = m.question_id "
                  "where s.slug = $8 and last.slug = $9"));
STATEMENT(find_questions,
          "select found.* from " UNNEST("$1::text[]") " with ordinality as wanted (slug, position) "
          "left join lateral (select " PROMPT_COLUMNS " from " CURRENT_VERSIONS
          "    where q.slug = wanted.slug and q.status = 'published' offset 0) as found on true "
          "order by position");
// clang-format on

static Reply list_questions(Request *request) {
    Rows rows = page_rows(
        request, input_text(request, "set") != NULL ? &list_page_of_set : &list_page,
        FILTER_PARAMS(request, input_param(request, "has_lab")), input_text(request, "after"));
    return page_reply(request, rows, prompt_from_row);
}

static void get_questions(Batch batch) {
    Db *db = batch.requests[0]->db;
    Strings ids = {0};
    for (size_t i = 0; i < batch.count; i++) {
        strings_add(db_arena(db), &ids, batch.requests[i]->path_values[0]);
    }
    Rows questions = db_rows(db, &find_questions, db_array(db, &ids));
    for (size_t i = 0; i < batch.count; i++) {
        Request *request = batch.requests[i];
        Row question = rows_at(questions, i);
        request->reply = row_text(question, "_prompt") != NULL
                             ? reply_json(request, 200, prompt_from_row(question))
                             : problem_no_such(request, "question", ids.items[i]);
    }
}

static const Field list_fields[] = {
    FILTER_FIELDS,
    {"has_lab", .type = FIELD_BOOLEAN},
    {"after", FIELD_TEXT, .maximum = 200},
    PAGE_FIELDS,
    {0},
};

const Route question_routes[] = {
    {"GET", "/api/v1/questions", VISITORS, list_questions, .query = list_fields},
    {"GET", "/api/v1/questions/{id}", VISITORS, .handle_together = get_questions,
     .cost = COST_SLIGHT},
    {0},
};
