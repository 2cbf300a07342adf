/* An author's view of the questions: every status, and every version. */
#include "server/authoring/catalogue.h"

#include "server/authoring/routes.h"
#include "server/bank/filter.h"
#include "server/bank/options.h"
#include "server/http/page.h"
#include "server/http/problem.h"

#define SUMMARY_COLUMNS                                                                            \
    "q.slug as id, q.status, v.version, q.disputed, q.is_starter as starter,"                      \
    " case q.status when 'published' then q.version end as live_version,"                          \
    " v.prompt->>'stem' as stem, v.prompt->>'stem_html' as stem_html,"                             \
    " v.prompt->'topics' as topics, v.created_at as updated_at, u.username as updated_by"

#define FROM_LATEST                                                                                \
    " from questions q "                                                                           \
    "join question_versions v on (v.question_id, v.version) = (q.id, q.latest_version) "           \
    "left join users u on u.id = v.created_by "

/* $10 is the search as it was typed, which may be part of an id. With a minus it is not. */
#define ID_IS_SOUGHT "$10 !~ '^ *-' and strpos(q.slug, lower(trim($10) collate \"C\")) > 0"

// clang-format off
STATEMENT(list_page,
          "select q.id as _cursor, " SUMMARY_COLUMNS FROM_LATEST FILTER_JOIN
          "where " MATCHES_FILTER_OR_FOUND(ID_IS_SOUGHT)
          "and q.id > coalesce($1::bigint, 0) and ($9::text is null"
          "    or q.status = $9 or $9 = 'draft' and q.latest_version > q.version) "
          "order by q.id limit $2");
// clang-format on

// clang-format off
STATEMENT(find_question,
          "select " SUMMARY_COLUMNS ", v.source, ("
          "    select not " SAME_MEMBERS("live.key_ids", OPTIONS_IN("live", "v.key_ids", "v"))
          "    from question_versions live"
          "    where (live.question_id, live.version) = (q.id, q.version)) as draft_changes_key"
          FROM_LATEST "where q.slug = $1");
// clang-format on

STATEMENT(
    list_version_page,
    "select v.version as _cursor, v.version, v.source, v.created_at, u.username as created_by "
    "from questions q join question_versions v on v.question_id = q.id "
    "left join users u on u.id = v.created_by "
    "where q.slug = $3 and ($1::bigint is null or v.version < $1) "
    "order by v.version desc limit $2");

Row catalogue_find(Request *request) {
    return db_row(request->db, &find_question, request->path_values[0]);
}

Reply catalogue_not_found(Request *request) {
    return problem_no_such(request, "question", request->path_values[0]);
}

static Reply list_questions(Request *request) {
    Rows rows = page_rows(request, &list_page, FILTER_PARAMS(request, NULL),
                          input_text(request, "status"), input_text(request, "q"));
    return page_reply(request, rows, row_to_json);
}

static Reply get_question(Request *request) {
    Row question = catalogue_find(request);
    return question.found ? reply_json(request, 200, row_to_json(question))
                          : catalogue_not_found(request);
}

static Reply list_versions(Request *request) {
    return catalogue_find(request).found
               ? page_reply(request,
                            page_rows(request, &list_version_page, request->path_values[0]),
                            row_to_json)
               : catalogue_not_found(request);
}

static const Field list_fields[] = {
    {"status", FIELD_TEXT, .choices = CHOICES("draft", "published", "retired")},
    FILTER_FIELDS,
    PAGE_FIELDS,
    {0},
};

const Route catalogue_routes[] = {
    {"GET", "/api/v1/admin/questions", AUTHORS, list_questions, .query = list_fields},
    {"GET", "/api/v1/admin/questions/{id}", AUTHORS, .handle = get_question},
    {"GET", "/api/v1/admin/questions/{id}/versions", AUTHORS, list_versions, .query = page_fields},
    {0},
};
