#include "server/jobs/disputes.h"

#include "core/base/json.h"
#include "core/labs/verdict.h"
#include "server/http/page.h"
#include "server/jobs/routes.h"

STATEMENT(find_result,
          "select r.result from experiments e join lab_results r on r.id = e.result_id "
          "where e.id = $1");

STATEMENT(list_users_of_experiment,
          "select q.id, q.version, q.disputed, q.tested, q.analysis from current_questions q "
          "where q.experiment_id = $1 order by q.id");

STATEMENT(set_standing,
          "update questions set disputed = $3, tested = $4 where id = $1 and version = $2");

STATEMENT(list_page,
          "select q.id as _cursor, q.slug as question, q.version, q.prompt->>'stem' as stem,"
          "       q.prompt->>'stem_html' as stem_html, r.lab, r.id as job, r.id as result_id,"
          "       q.analysis as _analysis, r.result as _result "
          "from current_questions q "
          "join experiments e on e.id = q.experiment_id join lab_results r on r.id = e.result_id "
          "where q.disputed and q.status <> 'retired' and q.id > coalesce($1::bigint, 0) "
          "order by q.id limit $2");

json_t *disputes_judge(Arena *arena, json_t *analysis, const json_t *result) {
    json_t *contradicted = arena_json(arena, json_array());
    bool tested = false;
    size_t index;
    json_t *option;
    json_array_foreach (json_object_get(analysis, "options"), index, option) {
        const char *claim = json_member_text(option, "claim");
        if (claim == NULL) {
            json_object_set_new(option, "verdict", json_null());
            json_object_set_new(option, "measured", json_null());
            continue;
        }
        Judgement judgement = verdict_judge(arena, claim, result);
        json_object_set_new(option, "verdict", json_string(verdict_name(judgement.verdict)));
        json_object_set(option, "measured", judgement.measured);
        tested |= judgement.verdict == VERDICT_HOLDS || judgement.verdict == VERDICT_FAILS;
        if (verdict_disputes(&judgement, json_is_true(json_object_get(option, "correct")))) {
            json_array_append(contradicted, option);
        }
    }
    json_object_set_new(analysis, "disputed", json_boolean(json_array_size(contradicted) > 0));
    json_object_set_new(analysis, "tested", json_boolean(tested));
    return contradicted;
}

void disputes_update(Db *db, const char *experiment_id) {
    const json_t *result = row_json(db_row(db, &find_result, experiment_id), "result");
    Rows questions = db_rows(db, &list_users_of_experiment, experiment_id);
    for (size_t i = 0; i < questions.count; i++) {
        Row question = rows_at(questions, i);
        json_t *analysis = row_json(question, "analysis");
        bool disputed = json_array_size(disputes_judge(db_arena(db), analysis, result)) > 0;
        bool tested = json_is_true(json_object_get(analysis, "tested"));
        if (disputed != row_boolean(question, "disputed") ||
            tested != row_boolean(question, "tested")) {
            db_run(db, &set_standing, row_text(question, "id"), row_text(question, "version"),
                   db_boolean(disputed), db_boolean(tested));
        }
    }
}

static json_t *dispute_from_row(Row row) {
    json_t *dispute = row_to_json(row);
    json_object_set(
        dispute, "options",
        disputes_judge(row.rows.arena, row_json(row, "_analysis"), row_json(row, "_result")));
    return dispute;
}

static Reply list_disputes(Request *request) {
    return page_reply(request, page_rows(request, &list_page), dispute_from_row);
}

const Route dispute_routes[] = {
    {"GET", "/api/v1/admin/disputes", AUTHORS, list_disputes, .query = page_fields},
    {0},
};
