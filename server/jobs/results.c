#include "server/jobs/results.h"

#include "common/clock.h"
#include "core/base/json.h"
#include "core/labs/result_check.h"
#include "core/labs/verdict.h"
#include "server/http/problem.h"
#include "server/http/request.h"
#include "server/jobs/routes.h"
#include "server/jobs/site_labs.h"

STATEMENT(insert_result,
          "insert into lab_results (id, origin, import_id, file_name, params, result, lab,"
          "                         lab_version, seeds, backend, metric_count, measured_at) "
          "select coalesce($1::uuid, gen_random_uuid()), $2, $3, $4, $5, given, given->>'lab',"
          "    (given->>'lab_version')::integer, (given->'seeds')::jsonb,"
          "    given->'provenance'->>'backend', $7,"
          "    (given->'provenance'->>'measured_at')::timestamptz "
          "from (select $6::json) as one (given) returning id");

/* As jsonb, neither the order of members nor the spelling of a number makes a difference. */
STATEMENT(find_equal, "select id, withdrawn from lab_results "
                      "where lab = $1 and params = $2 and result::jsonb = $3::jsonb");

STATEMENT(restore_result, "update lab_results set withdrawn = false, import_id = $2,"
                          "    file_name = $3, number = default where id = $1");

STATEMENT(delete_orphans,
          "delete from lab_results where id = any(array("
          "    select id from lab_results r where origin = 'here'"
          "      and not exists (select from lab_jobs where id = r.id)"
          "      and not exists (select from experiments where result_id = r.id)"
          "      and not exists (select from experiments e"
          "                      where (e.lab, e.params) = (r.lab, r.params) and r.seeds = $1)"
          "    limit 5000 for update skip locked))");

STATEMENT(find_result,
          "select id, origin, result from lab_results where id = $1 and not withdrawn");

STATEMENT(list_best, "select distinct on (r.lab, r.params, r.seeds) r.result "
                     "from lab_results r where r.id = any($1::uuid[]) "
                     "order by r.lab, r.params, r.seeds, " BEST_RESULT_FIRST);

const char *results_default_seeds(Db *db) {
    return db_json(db, arena_json(db_arena(db), lab_seeds_to_json(&lab_default_seeds)));
}

/* Adds the lists that a result may leave out, and returns its parameters as a job spells them. */
static const char *complete(Db *db, json_t *result) {
    Arena *arena = db_arena(db);
    json_object_update_missing(
        result, arena_json(arena, json_pack("{s:[], s:[], s:[]}", "charts", "setup", "limits")));
    Error error;
    const Lab *lab = site_labs_find(db, json_member_text(result, "lab"), &error);
    const json_t *given = json_object_get(result, "params");
    /* The lab was there for the check, so it is missing only if the database has failed. */
    return lab != NULL ? db_json(db, lab_resolve_params(arena, lab, given, &error)) : NULL;
}

static const char *count_sound_metrics(Db *db, const json_t *result) {
    int64_t count = 0;
    const char *name;
    const json_t *values;
    json_object_foreach (json_object_get(result, "metrics"), name, values) {
        count += verdict_caveat(json_object_get(result, "provenance"), name) == NULL;
    }
    return db_integer(db, count);
}

void results_add_from_job(Db *db, const char *job_id, json_t *result) {
    if (lab_result_date(result) == NULL) {
        json_object_set_new(json_object_get(result, "provenance"), "measured_at",
                            json_string(clock_timestamp(db_arena(db))));
    }
    const char *params = complete(db, result);
    db_run(db, &insert_result, job_id, "here", NULL, NULL, params, db_json(db, result),
           count_sound_metrics(db, result));
}

const char *results_add_recorded(Db *db, ResultImport import, json_t *result) {
    const char *params = complete(db, result);
    const char *text = db_json(db, result);
    Row equal = db_row(db, &find_equal, json_member_text(result, "lab"), params, text);
    if (!equal.found) {
        return row_text(db_row(db, &insert_result, NULL, "recorded", import.id, import.file_name,
                               params, text, count_sound_metrics(db, result)),
                        "id");
    }
    if (!row_boolean(equal, "withdrawn") || !import.restores_withdrawn) {
        return NULL;
    }
    db_run(db, &restore_result, row_text(equal, "id"), import.id, import.file_name);
    return row_text(equal, "id");
}

void results_each_best(Db *db, const Strings *ids, void (*visit)(Row row, void *context),
                       void *context) {
    db_each_row(db, visit, context, &list_best, db_array(db, ids));
}

void results_prune(Db *db) {
    db_run(db, &delete_orphans, results_default_seeds(db));
}

static Reply get_result(Request *request) {
    Row result = db_row(request->db, &find_result, request_path_uuid(request));
    return result.found
               ? reply_json(request, 200, row_to_json(result))
               : problem(request, PROBLEM_NOT_FOUND,
                         "There is no lab result with that id. It may have been withdrawn.");
}

const Route lab_result_routes[] = {
    {"GET", "/api/v1/lab-results/{id}", VISITORS, .handle = get_result},
    {0},
};
