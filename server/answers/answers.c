/* Answering a question, and the learner's history. */
#include <inttypes.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "server/answers/breakdown.h"
#include "server/answers/choice.h"
#include "server/answers/routes.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/learning/learner.h"
#include "server/learning/record.h"
#include "server/rules/owner.h"
#include "server/rules/secrecy.h"
#include "server/rules/storage.h"
#include "server/study/runs.h"

/* The arrays are hidden as UNNEST hides one, so that the statement keeps its plan. */
// clang-format off
STATEMENT(find_questions,
          "select found.* from unnest((select $1::text[]), (select $2::bigint[]))"
          "    with ordinality as given (slug, user_id, position) left join lateral ("
          "    select q.id, q.version, v.guess, choice.*, " BREAKDOWN_COLUMNS ","
          "           (select min(reason) from withheld_keys(given.user_id)"
          "            where question_id = q.id) as withheld_because,"
          "           (select count from answer_counts where user_id = given.user_id) as stored"
          "    from questions q"
          "    join question_versions v on (v.question_id, v.version) = (q.id, q.version) "
          BREAKDOWN_JOINS ", choice_columns(v) as choice"
          "    where q.slug = given.slug and q.status = 'published' for key share of v"
          ") as found on true order by position");

STATEMENT(find_answer,
          "select a.id, a.answered_at, a.correct, to_json(a.option_ids) as chosen,"
          "       " BREAKDOWN_COLUMNS ","
          "       (select min(reason) from withheld_keys($2)"
          "        where question_id = a.question_id) as withheld_because "
          "from answers a join question_versions v using (question_id, version) " BREAKDOWN_JOINS
          "where a.id = $1");
// clang-format on

STATEMENT(find_own, "select from answers where id = $1 and user_id = $2");

static const Owner answer_owner = {"answer", request_path_number, .find = &find_own};

/* The planner expects an average learner, and would sort all of a keen one's answers to find a
 * page. It follows the index if it can see neither the limit nor an optional filter. */
#define SELECT_PAGE(condition)                                                                     \
    "select a.id as _cursor, a.id, p.id as question, a.version, a.correct, a.confidence,"          \
    "       a.mock_id as mock, a.answered_at, p.stem, p.stem_html "                                \
    "from (select * from answers where user_id = $3 and " condition                                \
    "      and id < coalesce($1::bigint, 9223372036854775807)"                                     \
    "      order by id desc limit (select $2::integer)) as a "                                     \
    "join question_versions v using (question_id, version),"                                       \
    "    json_to_record(v.prompt) as p (id text, stem text, stem_html text) "                      \
    "order by a.id desc"

STATEMENT(list_page, SELECT_PAGE("true"));

STATEMENT(list_page_of_question,
          SELECT_PAGE("question_id = (select id from questions where slug = $4)"));

static Reply reply_with_answer(Request *request, unsigned status, Row answer, Row question,
                               Strings chosen) {
    evidence_await(request->db, question);
    /* A parsed analysis is large, so a batch holds only one at a time. */
    question.rows.arena = arena_create();
    json_t *breakdown = breakdown_from_row(question, &chosen, row_boolean(answer, "correct"));
    json_object_set_new(breakdown, "id", row_value(answer, "id"));
    json_object_set_new(breakdown, "answered_at", row_value(answer, "answered_at"));
    Reply reply = reply_json(request, status, breakdown);
    arena_destroy(question.rows.arena);
    return reply;
}

static Strings callers_of(Batch batch) {
    Strings users = {0};
    for (size_t i = 0; i < batch.count; i++) {
        strings_add(db_arena(batch.requests[i]->db), &users, batch.requests[i]->caller.user_id);
    }
    return users;
}

/* A row for each request, which is of nulls if there is no such question. */
static Rows look_up_questions(Batch batch) {
    Db *db = batch.requests[0]->db;
    Strings ids = batch_path_values(db_arena(db), batch);
    Strings users = callers_of(batch);
    return db_rows(db, &find_questions, db_array(db, &ids), db_array(db, &users));
}

/* A refusal, or else a reply with a status of 0. */
static Reply check_answer(Request *request, Row question) {
    if (row_text(question, "id") == NULL) {
        return problem_no_such(request, "question", request->path_values[0]);
    }
    Reply refusal = {0};
    if (!secrecy_allows(request, question, &refusal)) {
        return refusal;
    }
    int64_t version = input_integer(request, "version", 0);
    if (version != row_integer(question, "version")) {
        return problem(request, PROBLEM_STALE_VERSION,
                       "You answered version %" PRId64
                       " of this question, but it is at version %s. Fetch it again.",
                       version, row_text(question, "version"));
    }
    Strings chosen = input_texts(request, "options");
    const char *run = input_text(request, "run");
    if (storage_has_room_for_answer(request, row_integer(question, "stored"), &refusal) &&
        choice_check(request, question, &chosen, CHOICE_COMPLETE, &refusal) && run != NULL) {
        run_check_answer(request, run, row_text(question, "id"), &refusal);
    }
    return refusal;
}

static NewAnswer grade(Request *request, Row question) {
    AnswerKey key = choice_key(question);
    Strings chosen = input_texts(request, "options");
    return (NewAnswer){
        .user_id = request->caller.user_id,
        .question_id = row_text(question, "id"),
        .version = row_text(question, "version"),
        .guess = row_text(question, "guess"),
        .option_ids = chosen,
        .correct = scoring_is_correct(&key, &chosen),
        .confidence = input_text(request, "confidence"),
        .time_ms = input_param(request, "time_ms"),
        .run_id = input_text(request, "run"),
    };
}

static Row answer_by(Rows answers, const char *user_id) {
    size_t index = 0;
    while (index < answers.count &&
           !text_equal(row_text(rows_at(answers, index), "user_id"), user_id)) {
        index++;
    }
    return rows_at(answers, index);
}

static void answer_questions(Batch batch) {
    Db *db = batch.requests[0]->db;
    Rows questions = look_up_questions(batch);
    Strings callers = callers_of(batch);
    Strings held = learners_lock(db, &callers);
    NewAnswers graded = {0};
    for (size_t i = 0; i < batch.count; i++) {
        Request *request = batch.requests[i];
        if (!strings_contain(&held, request->caller.user_id)) {
            continue;
        }
        request->reply = check_answer(request, rows_at(questions, i));
        if (request->reply.status == 0) {
            *LIST_PUSH(db_arena(db), graded) = grade(request, rows_at(questions, i));
        }
    }
    Rows answers = record_answers(db, &graded);
    for (size_t i = 0; i < batch.count; i++) {
        Request *request = batch.requests[i];
        Row answer = answer_by(answers, request->caller.user_id);
        if (answer.found) {
            request->reply = reply_with_answer(request, 201, answer, rows_at(questions, i),
                                               input_texts(request, "options"));
        }
    }
}

static Reply replay_answer(Request *request, Reply first) {
    Row question = rows_at(look_up_questions(batch_of(request)), 0);
    Reply refusal;
    return secrecy_allows(request, question, &refusal) ? first : refusal;
}

static Reply list_answers(Request *request) {
    const char *user_id = request->caller.user_id;
    const char *question = input_text(request, "question");
    Rows rows = question != NULL ? page_rows(request, &list_page_of_question, user_id, question)
                                 : page_rows(request, &list_page, user_id);
    return page_reply(request, rows, row_to_json);
}

static Reply get_answer(Request *request) {
    Row answer =
        db_row(request->db, &find_answer, request_path_number(request), request->caller.user_id);
    Reply refusal;
    if (!secrecy_allows(request, answer, &refusal)) {
        return refusal;
    }
    return reply_with_answer(request, 200, answer, answer, row_strings(answer, "chosen"));
}

static const Field answer_fields[] = {
    {"version", FIELD_INTEGER, .required = true, .minimum = 1, .maximum = INT32_MAX},
    {"options", FIELD_TEXTS, .required = true, .maximum = 100},
    {"confidence", FIELD_TEXT, .choices = CHOICES("sure", "unsure", "guessing")},
    {"time_ms", FIELD_INTEGER, .maximum = INT32_MAX},
    {"run", .type = FIELD_UUID},
    {0},
};

static const Field list_fields[] = {
    {"question", FIELD_TEXT, .maximum = 200},
    PAGE_FIELDS,
    {0},
};

const Route answer_routes[] = {
    {"POST", "/api/v1/questions/{id}/answers", LEARNERS, .handle_together = answer_questions,
     .body = answer_fields, .replay = replay_answer, .cost = COST_SLIGHT},
    {"GET", "/api/v1/me/answers", LEARNERS, list_answers, .query = list_fields},
    {"GET", "/api/v1/me/answers/{id}", LEARNERS, get_answer, .owner = &answer_owner},
    {0},
};
