#include "server/jobs/queue.h"

#include "common/log.h"
#include "core/base/json.h"
#include "server/jobs/results.h"
#include "server/jobs/runners.h"

#define MAX_FAULTS "5"

const char *const attempt_outcome_names[] = {
    [ATTEMPT_SUCCEEDED] = "succeeded",           [ATTEMPT_LAB] = "lab",
    [ATTEMPT_INFRASTRUCTURE] = "infrastructure", [ATTEMPT_SHUTDOWN] = "shutdown",
    [ATTEMPT_CANCELLED] = "cancelled",           NULL,
};

/* Fair ordering: a learner's job takes its turn a minute after their last unfinished one, so
 * another's first job goes ahead of their second, and yet none waits for ever.
 * A row that was inserted, not updated, has an xmax of 0. */
STATEMENT(upsert_job,
          "insert into lab_jobs as old (lab, lab_version, params, seeds, device,"
          "                             for_evidence, least_version, is_optional, turn_at) "
          "values ($1, $2, $3, $4, $5, $6, $8, $9, greatest(clock_timestamp(), ("
          "    select max(j.turn_at) + interval '1 minute'"
          "    from lab_job_requests q join lab_jobs j on j.id = q.job_id"
          "    where q.user_id = $7 and j.state in ('queued', 'running')"
          "      and not " JOB_IS_PARKED "))) "
          "on conflict (lab, params, seeds, lab_version, device)"
          "    where state in ('queued', 'running', 'succeeded') and not ran_older "
          "do update set for_evidence = old.for_evidence or excluded.for_evidence,"
          "              least_version = least(old.least_version, excluded.least_version),"
          "              turn_at = least(old.turn_at, excluded.turn_at) "
          "returning id, xmax = 0 as is_new");

/* A page that waits asks every 5 seconds, and a whole class may have it open. */
REPEATABLE_STATEMENT(
    mark_awaited, "update lab_jobs set awaited_at = coalesce(awaited_at, clock_timestamp()),"
                  "    watched_at = clock_timestamp() where id = ("
                  "    select id from lab_jobs where id = $1 and state = 'queued' and for_evidence"
                  "      and (awaited_at is null or watched_at < now() - interval '4 seconds')"
                  "    for no key update skip locked)");

REPEATABLE_STATEMENT(
    mark_expected, "update lab_jobs set watched_at = clock_timestamp() where id = ("
                   "    select id from lab_jobs"
                   "    where id = $1 and state = 'queued' and for_evidence and awaited_at is null"
                   "    for no key update skip locked)");

STATEMENT(raise_version,
          "update lab_jobs j set lab_version = $2, least_version = greatest(least_version, $3) "
          "where lab = $1 and lab_version < $2 and state in ('queued', 'running') and not exists ("
          "    select from lab_jobs twin where twin.lab_version > j.lab_version"
          "      and (twin.lab, twin.params, twin.seeds, twin.device)"
          "        = (j.lab, j.params, j.seeds, j.device)"
          "      and twin.state in ('queued', 'running', 'succeeded') and not twin.ran_older)");

STATEMENT(close_attempt,
          "update lab_job_attempts set ended_at = now(), outcome = $2, reason = $3, log = $4 "
          "where job_id = $1 and ended_at is null");

/* A finished job keeps its token, so that a runner that missed the reply can send it again. */
STATEMENT(finish_job, "update lab_jobs set state = $2, error = $3, finished_at = now(),"
                      "    ran_older = coalesce($4 < lab_version, false),"
                      "    progress = case when $2 = 'succeeded' then 1 else progress end,"
                      "    note = null, lease_expires_at = null "
                      "where id = $1 returning state");

/* Gives no row once the limit is reached. The first retry is at once; then 2, 8 and 18 s. */
STATEMENT(requeue_job,
          "update lab_jobs set state = 'queued', progress = 0, note = null, token_hash = null,"
          "    lease_expires_at = null, faults = faults + $2,"
          "    run_after = now() + make_interval(secs => 2 * $2 * faults * faults) "
          "where id = $1 and faults + $2 < " MAX_FAULTS " returning state");

STATEMENT(lock_expired, "select id from lab_jobs "
                        "where state = 'running' and lease_expires_at < now() "
                        "for update skip locked");

STATEMENT(lock_unfinished,
          "select id from lab_jobs where lab = $1 and state in ('queued', 'running') "
          "order by id for no key update");

QueuedJob queue_add(Db *db, JobSpec spec) {
    json_t *seeds = arena_json(db_arena(db), lab_seeds_to_json(spec.seeds));
    int least_version = spec.least_version > spec.lab->oldest_version ? spec.least_version
                                                                      : spec.lab->oldest_version;
    Row job = db_row(db, &upsert_job, spec.lab->name, db_integer(db, spec.lab->version),
                     db_json(db, spec.params), db_json(db, seeds),
                     spec.lab->requires_gpu ? "gpu" : spec.device, db_boolean(spec.for_evidence),
                     spec.user_id, db_integer(db, least_version),
                     db_boolean(spec.lab->digest != NULL || spec.lab->requires_gpu));
    return (QueuedJob){row_text(job, "id"), row_boolean(job, "is_new")};
}

void queue_hasten(Db *db, const char *job_id) {
    db_run(db, &mark_awaited, job_id);
}

void queue_expect(Db *db, const char *job_id) {
    db_run(db, &mark_expected, job_id);
}

void queue_update_versions(Db *db) {
    LIST_EACH (lab, all_labs) {
        db_run(db, &raise_version, (*lab)->name, db_integer(db, (*lab)->version),
               db_integer(db, (*lab)->oldest_version));
    }
}

static Row move_job(Db *db, const char *id, AttemptEnd end) {
    switch (end.outcome) {
    case ATTEMPT_SUCCEEDED:
        results_add_from_job(db, id, end.result);
        return db_row(db, &finish_job, id, "succeeded", NULL,
                      db_integer(db, json_member_integer(end.result, "lab_version")));
    case ATTEMPT_CANCELLED:
        return db_row(db, &finish_job, id, "cancelled", end.reason, NULL);
    case ATTEMPT_LAB:
        return db_row(db, &finish_job, id, "failed", end.reason, NULL);
    case ATTEMPT_SHUTDOWN:
        return db_row(db, &requeue_job, id, "0");
    case ATTEMPT_INFRASTRUCTURE:
        break;
    }
    Row job = db_row(db, &requeue_job, id, "1");
    const char *reason = arena_printf(
        db_arena(db), "Gave up after " MAX_FAULTS " attempts. The last: %s", end.reason);
    return job.found ? job : db_row(db, &finish_job, id, "failed", reason, NULL);
}

const char *queue_end_attempt(Db *db, const char *job_id, AttemptEnd end) {
    const char *outcome = attempt_outcome_names[end.outcome];
    db_run(db, &close_attempt, job_id, outcome, end.reason, end.log);
    const char *state = row_text(move_job(db, job_id, end), "state");
    bool went_wrong = end.outcome == ATTEMPT_LAB || end.outcome == ATTEMPT_INFRASTRUCTURE;
    log_event(went_wrong ? LOG_WARNING : LOG_INFO, "an attempt ended", LOG_TEXT("job", job_id),
              LOG_TEXT("outcome", outcome), LOG_TEXT("state", state),
              LOG_TEXT("reason", end.reason));
    return state;
}

void queue_cancel_lab(Db *db, const char *lab, const char *reason) {
    Rows jobs = db_rows(db, &lock_unfinished, lab);
    for (size_t i = 0; i < jobs.count; i++) {
        queue_end_attempt(db, row_text(rows_at(jobs, i), "id"),
                          (AttemptEnd){ATTEMPT_CANCELLED, .reason = reason});
    }
}

void queue_expire_leases(Db *db) {
    Rows expired = db_rows(db, &lock_expired);
    for (size_t i = 0; i < expired.count; i++) {
        queue_end_attempt(db, row_text(rows_at(expired, i), "id"),
                          (AttemptEnd){ATTEMPT_INFRASTRUCTURE,
                                       .reason = "The runner went silent, and its lease ran out."});
    }
}
