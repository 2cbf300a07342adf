#include "server/jobs/evidence.h"

#include "common/log.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "server/jobs/disputes.h"
#include "server/jobs/labs.h"
#include "server/jobs/queue.h"
#include "server/jobs/results.h"
#include "server/jobs/site_labs.h"

STATEMENT(find_or_add, "with added as ("
                       "    insert into experiments (lab, given_params) values ($1, $2)"
                       "    on conflict do nothing returning id) "
                       "select id from added "
                       "union all select id from experiments where lab = $1 and given_params = $2");

#define SELECT_EXPERIMENTS "select id, lab, given_params from experiments e "
#define IS_IN_USE "exists (select from questions q where q.experiment_id = e.id)"

STATEMENT(list_by_id, SELECT_EXPERIMENTS "where id = any($1::bigint[]) order by id");

STATEMENT(list_in_use, SELECT_EXPERIMENTS "where " IS_IN_USE " order by id");

STATEMENT(list_of_lab, SELECT_EXPERIMENTS "where lab = $1 and " IS_IN_USE " order by id");

STATEMENT(list_served_by,
          SELECT_EXPERIMENTS "where exists (select from lab_results r where r.id = any($1::uuid[])"
                             "    and (r.id = e.result_id"
                             "         or (r.lab, r.params, r.seeds) = (e.lab, e.params, $2))) "
                             "order by id");

/* A plug-in that ran on the CPU of a runner with a card would only do so again. */
STATEMENT(find_best_from_here,
          "select r.lab_version, r.backend = 'cuda' or exists ("
          "    select from lab_job_attempts a"
          "    where a.job_id = r.id and a.outcome = 'succeeded' and a.backend = 'cuda') as on_gpu "
          "from lab_results r "
          "where r.origin = 'here' and r.lab = $1 and r.params = $2 and r.seeds = $3 "
          "order by " BEST_RESULT_FIRST " limit 1");

STATEMENT(lock_experiment, "select from experiments where id = $1 for no key update");

/* The result in place competes too: under a new lab version its parameters may no longer match. */
STATEMENT(adopt_best_result,
          "update experiments e set params = $2, latest_job_id = coalesce($4, latest_job_id),"
          "    result_id = ("
          "        select r.id from lab_results r where not r.withdrawn"
          "          and (r.id = e.result_id or r.lab = e.lab and r.params = $2 and r.seeds = $3)"
          "        order by " BEST_RESULT_FIRST " limit 1) "
          "where id = $1");

/* A row in any case, with no job where none has been asked for. */
STATEMENT(find_best,
          "select $1::text as lab, job.id as job_id, coalesce(job.state, 'queued') as job_state,"
          "       best.id as result_id, best.origin, best.result "
          "from (select) as one left join ("
          "    select r.id, r.origin, r.result from lab_results r"
          "    where not r.withdrawn and r.lab = $1 and r.params = $2 and r.seeds = $3"
          "    order by " BEST_RESULT_FIRST " limit 1) as best on true "
          "left join lab_jobs job on job.id = coalesce(best.id, ("
          "    select id from lab_jobs where lab = $1 and params = $2 and seeds = $3"
          "      and state in ('queued', 'running') order by number limit 1))");

STATEMENT(find_queued_job, "select job_id from experiment_evidence "
                           "where experiment_id = $1 and job_state = 'queued'");

STATEMENT(replace_latest_job, "update experiments set latest_job_id = $2 where latest_job_id = $1");

json_t *evidence_from_row(Row row) {
    if (row_text(row, "lab") == NULL) {
        return json_null();
    }
    const char *job_state = row_text(row, "job_state");
    const char *state = "failed";
    if (row_text(row, "result_id") != NULL) {
        state = "ready";
    } else if (text_equal(job_state, "queued") || text_equal(job_state, "running")) {
        state = "pending";
    }
    return json_pack("{s:s, s:s, s:s?, s:s?, s:s?, s:o}", "state", state, "lab",
                     row_text(row, "lab"), "job", row_text(row, "job_id"), "result_id",
                     row_text(row, "result_id"), "origin", row_text(row, "origin"), "result",
                     row_value(row, "result"));
}

void evidence_await(Db *db, Row row) {
    if (text_equal(row_text(row, "job_state"), "queued")) {
        queue_hasten(db, row_text(row, "job_id"));
    }
}

void evidence_expect(Db *db, const char *experiment_id) {
    Row job = db_row(db, &find_queued_job, experiment_id);
    if (job.found) {
        queue_expect(db, row_text(job, "job_id"));
    }
}

int64_t evidence_experiment(Db *db, const char *lab, const json_t *given_params) {
    return row_integer(db_row(db, &find_or_add, lab, db_json(db, given_params)), "id");
}

json_t *evidence_look_up(Db *db, const char *lab, const json_t *given_params) {
    Error error;
    const Lab *known = lab != NULL ? site_labs_find(db, lab, &error) : NULL;
    if (known == NULL) {
        return json_null();
    }
    const json_t *params = lab_resolve_params(db_arena(db), known, given_params, &error);
    return evidence_from_row(
        db_row(db, &find_best, lab, db_json(db, params), results_default_seeds(db)));
}

/* The job that would better what this site's runners have made; it has no device if none would.
 * Recorded results play no part, so a site has its own to fall back on when one is withdrawn. */
static JobSpec job_to_try(Db *db, const Lab *lab, const json_t *params) {
    JobSpec spec = {lab, params, &lab_default_seeds, .for_evidence = true};
    Row best =
        db_row(db, &find_best_from_here, lab->name, db_json(db, params), results_default_seeds(db));
    int version = (int)row_integer(best, "lab_version");
    if (best.found && !row_boolean(best, "on_gpu") && !lab->runs_on_host &&
        labs_gpu_is_online(db, lab, version)) {
        spec.device = "gpu";
        spec.least_version = version;
    } else if (version < lab->version) {
        spec.device = "any";
        spec.least_version = version + 1;
    }
    return spec;
}

/* True if it queued a new job. */
static bool refresh(Db *db, Row experiment) {
    Error error;
    const Lab *lab = site_labs_find(db, row_text(experiment, "lab"), &error);
    const json_t *params =
        lab != NULL
            ? lab_resolve_params(db_arena(db), lab, row_json(experiment, "given_params"), &error)
            : NULL;
    if (params == NULL) {
        log_event(LOG_WARNING, "a question's experiment can no longer be run",
                  LOG_TEXT("cause", error.message));
        return false;
    }
    JobSpec spec = job_to_try(db, lab, params);
    QueuedJob job = spec.device != NULL ? queue_add(db, spec) : (QueuedJob){0};
    /* Both locks wait for a result that is being stored at this moment, so what follows sees it. */
    const char *id = row_text(experiment, "id");
    db_run(db, &lock_experiment, id);
    db_run(db, &adopt_best_result, id, db_json(db, params), results_default_seeds(db), job.id);
    disputes_update(db, id);
    return job.is_new;
}

static int refresh_each(Db *db, Rows experiments) {
    int queued = 0;
    for (size_t i = 0; i < experiments.count; i++) {
        Arena *outer = db_swap_arena(db, arena_create());
        queued += refresh(db, rows_at(experiments, i));
        arena_destroy(db_swap_arena(db, outer));
    }
    return queued;
}

int evidence_refresh(Db *db, const Strings *experiment_ids) {
    return refresh_each(db, db_rows(db, &list_by_id, db_array(db, experiment_ids)));
}

void evidence_refresh_all(Db *db) {
    refresh_each(db, db_rows(db, &list_in_use));
}

int evidence_refresh_lab(Db *db, const char *lab) {
    return refresh_each(db, db_rows(db, &list_of_lab, lab));
}

void evidence_reconsider(Db *db, const Strings *result_ids) {
    refresh_each(db,
                 db_rows(db, &list_served_by, db_array(db, result_ids), results_default_seeds(db)));
}

void evidence_follow(Db *db, const char *old_job_id, const char *new_job_id) {
    db_run(db, &replace_latest_job, old_job_id, new_job_id);
}
