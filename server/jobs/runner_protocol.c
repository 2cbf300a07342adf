/* A runner's side of the queue. Each attempt has a token of its own, and every write needs it, so
 * a runner that was given up for lost cannot overwrite the work of the one that replaced it. */
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/result_check.h"
#include "server/http/problem.h"
#include "server/http/request.h"
#include "server/jobs/evidence.h"
#include "server/jobs/queue.h"
#include "server/jobs/routes.h"
#include "server/jobs/runners.h"
#include "server/jobs/site_labs.h"
#include "server/rules/settings.h"
#include "server/rules/token_secret.h"

enum {
    MAX_WAIT_S = 25,
    RECHECK_S = 2, /* also finds the jobs whose back-off has ended */
    MAX_LOG_LENGTH = 65536,
    RESULT_LIMIT = 2 << 20,
};

/* The subquery sees the table as it was before the statement. */
STATEMENT(
    upsert_runner,
    "insert into runners (user_id, name, backend, device, labs, digests) "
    "values ($1, $2, $3, $4, $5, coalesce($6::jsonb, '{}')) "
    "on conflict (user_id, name) do update set (backend, device, labs, digests, last_seen_at) ="
    "    (excluded.backend, excluded.device, excluded.labs, excluded.digests, now()) "
    "returning id, device_memory_mb, not exists ("
    "    select from runners r where (r.user_id, r.name, r.backend, r.labs) = ($1, $2, $3, $5)"
    "    and r.digests = coalesce($6::jsonb, '{}') and " RUNNER_IS_ONLINE ") as has_arrived");

/* Materialized, because a plain subquery may be run again and claim more rows than its limit. */
// clang-format off
STATEMENT(claim_next,
          "with next as materialized ("
          "    select j.id from lab_jobs j join runners r on r.id = $1"
          "    where j.state = 'queued' and j.run_after <= now() and not r.paused"
          "      and " RUNNER_CAN_DO_JOB
          "    order by " JOB_ORDER("j")
          "    limit 1 for update of j skip locked), "
          "claimed as ("
          "    update lab_jobs j set state = 'running', attempts = attempts + 1, token_hash = $2,"
          "        lease_expires_at = now() + make_interval(secs => $3)"
          "    from next where j.id = next.id"
          "    returning j.id, j.lab, j.params, j.seeds, j.attempts), "
          "recorded as ("
          "    insert into lab_job_attempts (job_id, number, runner_id, backend)"
          "    select c.id, c.attempts, r.id, r.backend from claimed c, runners r where r.id = $1) "
          "select id as job, lab, params, seeds, attempts as attempt from claimed");
// clang-format on

STATEMENT(lock_own_job, "select j.id, j.state, j.lab, j.params, j.seeds, j.least_version,"
                        "    a.runner_id, a.backend "
                        "from lab_jobs j "
                        "join lab_job_attempts a on (a.job_id, a.number) = (j.id, j.attempts) "
                        "where j.id = $1 and j.token_hash = $2 for no key update of j");

STATEMENT(renew_lease, "update lab_jobs set lease_expires_at = now() + make_interval(secs => $2),"
                       "    progress = coalesce($3, progress), note = coalesce($4, note) "
                       "where id = $1");

STATEMENT(touch_runner, "update runners set last_seen_at = now() where id = $1");

static bool are_versions(json_t *labs) {
    const char *name;
    const json_t *version;
    json_object_foreach (labs, name, version) {
        if (json_integer_value(version) < 1 || json_integer_value(version) > INT32_MAX) {
            return false;
        }
    }
    return true;
}

static bool are_digests(json_t *digests, const json_t *labs) {
    const char *name;
    const json_t *digest;
    json_object_foreach (digests, name, digest) {
        if (!json_is_string(digest) || json_object_get(labs, name) == NULL) {
            return false;
        }
    }
    return true;
}

/* A GPU may better any evidence, and a plug-in that failed may have been repaired. */
static void welcome(Request *request) {
    if (text_equal(input_text(request, "backend"), "cuda")) {
        evidence_refresh_all(request->db);
        return;
    }
    const char *name;
    const json_t *digest;
    json_object_foreach (input_json(request, "digests"), name, digest) {
        evidence_refresh_lab(request->db, name);
    }
}

static Reply claim_job(Request *request) {
    Db *db = request->db;
    if (!are_versions(input_json(request, "labs"))) {
        return problem_in_field(request, "labs", "'labs' must give each lab's version, from 1.");
    }
    json_t *digests = input_json(request, "digests");
    if (!are_digests(digests, input_json(request, "labs"))) {
        return problem_in_field(request, "digests",
                                "'digests' must give text, for labs in 'labs'.");
    }
    Row runner = db_row(db, &upsert_runner, request->caller.user_id, input_text(request, "name"),
                        input_text(request, "backend"), input_text(request, "device"),
                        db_json(db, input_json(request, "labs")),
                        digests != NULL ? db_json(db, digests) : NULL);
    if (row_boolean(runner, "has_arrived")) {
        welcome(request);
    }
    const char *token = token_make_secret(request->arena);
    Row job = db_row(db, &claim_next, row_text(runner, "id"), token_hash(db, token),
                     db_integer(db, server_settings.lease_seconds));
    if (!job.found) {
        double wait_s = (double)input_integer(request, "wait_s", MAX_WAIT_S);
        return reply_held(reply_no_content(), (Hold){TOPIC_QUEUE, wait_s, .recheck_s = RECHECK_S});
    }
    json_t *claim = row_to_json(job);
    json_object_set_new(claim, "attempt_token", json_string(token));
    json_object_set_new(claim, "lease_s", json_integer(server_settings.lease_seconds));
    json_object_set_new(claim, "device_memory_mb", row_value(runner, "device_memory_mb"));
    return reply_json(request, 201, claim);
}

/* Runs `write` if the attempt is still the job's own and the job is running. A job that this
 * attempt has ended, or that was cancelled under it, only reports its state. */
static Reply write_to_attempt(Request *request, const char *(*write)(Request *request, Row job)) {
    Db *db = request->db;
    Row job = db_row(db, &lock_own_job, request_path_uuid(request),
                     token_hash(db, input_text(request, "attempt_token")));
    if (!job.found) {
        return problem(request, PROBLEM_STALE_ATTEMPT,
                       "This attempt is over, or never was; the job may be with another runner.");
    }
    const char *state = row_text(job, "state");
    if (text_equal(state, "running")) {
        state = write(request, job);
    }
    db_run(db, &touch_runner, row_text(job, "runner_id"));
    return reply_json(request, 200, json_pack("{s:s?}", "state", state));
}

static const char *write_progress(Request *request, Row job) {
    db_run(request->db, &renew_lease, row_text(job, "id"),
           db_integer(request->db, server_settings.lease_seconds), input_param(request, "progress"),
           input_text(request, "note"));
    return "running";
}

static bool check_result(Db *db, Row job, const json_t *result, Error *error) {
    LabSeeds seeds;
    const Lab *lab = site_labs_find(db, row_text(job, "lab"), error);
    if (lab == NULL || !lab_seeds_from_json(row_json(job, "seeds"), &seeds, error) ||
        !lab_result_check(lab, row_json(job, "params"), &seeds, result, error)) {
        return false;
    }
    if (json_member_integer(result, "lab_version") < row_integer(job, "least_version")) {
        return error_set(error, "lab_version must be at least %s for this job",
                         row_text(job, "least_version"));
    }
    const char *backend = json_member_text(json_object_get(result, "provenance"), "backend");
    /* Such labs may have no use for their runner's card. */
    return text_equal(backend, row_text(job, "backend")) ||
           ((lab->digest != NULL || lab->runs_on_host) && text_equal(backend, "cpu")) ||
           error_set(error, "it says that it ran on %s, but its runner's back end is %s", backend,
                     row_text(job, "backend"));
}

static const char *write_result(Request *request, Row job) {
    const char *id = row_text(job, "id");
    json_t *result = input_json(request, "result");
    AttemptEnd end = {ATTEMPT_SUCCEEDED, .log = input_text(request, "log"), .result = result};
    Error error;
    if (!check_result(request->db, job, result, &error)) {
        end.outcome = ATTEMPT_LAB;
        end.reason = arena_printf(request->arena, "The result was refused: %s", error.message);
    }
    const char *state = queue_end_attempt(request->db, id, end);
    if (end.outcome == ATTEMPT_SUCCEEDED) {
        evidence_reconsider(request->db, &(Strings){&id, .count = 1});
    }
    return state;
}

static const char *write_failure(Request *request, Row job) {
    AttemptEnd end = {.reason = input_text(request, "reason"), .log = input_text(request, "log")};
    while (!text_equal(attempt_outcome_names[end.outcome], input_text(request, "cause"))) {
        end.outcome++;
    }
    return queue_end_attempt(request->db, row_text(job, "id"), end);
}

static Reply post_progress(Request *request) {
    return write_to_attempt(request, write_progress);
}

static Reply post_result(Request *request) {
    return write_to_attempt(request, write_result);
}

static Reply post_failure(Request *request) {
    return write_to_attempt(request, write_failure);
}

static const Field claim_fields[] = {
    {"name", FIELD_TEXT, .required = true, .minimum = 1, .maximum = 200},
    {"backend", FIELD_TEXT, .required = true, .choices = CHOICES("cpu", "cuda")},
    {"device", FIELD_TEXT, .required = true, .minimum = 1, .maximum = 200},
    {"labs", FIELD_OBJECT, .required = true},
    {"digests", .type = FIELD_OBJECT},
    {"wait_s", FIELD_INTEGER, .maximum = MAX_WAIT_S},
    {0},
};

static const Field progress_fields[] = {
    {"attempt_token", FIELD_TEXT, .required = true, .maximum = 200},
    {"progress", FIELD_NUMBER, .maximum = 1},
    {"note", FIELD_TEXT, .maximum = 200},
    {0},
};

static const Field result_fields[] = {
    {"attempt_token", FIELD_TEXT, .required = true, .maximum = 200},
    {"result", FIELD_OBJECT, .required = true},
    {"log", FIELD_TEXT, .maximum = MAX_LOG_LENGTH},
    {0},
};

static const Field failure_fields[] = {
    {"attempt_token", FIELD_TEXT, .required = true, .maximum = 200},
    {"cause", FIELD_TEXT, .required = true,
     .choices = CHOICES("lab", "infrastructure", "shutdown")},
    {"reason", FIELD_TEXT, .required = true, .minimum = 1, .maximum = 2000},
    {"log", FIELD_TEXT, .maximum = MAX_LOG_LENGTH},
    {0},
};

const Route runner_routes[] = {
    {"POST", "/api/v1/runner/claims", ROLE_RUNNER, claim_job, .body = claim_fields,
     .issues_token = true},
    {"POST", "/api/v1/runner/jobs/{id}/progress", ROLE_RUNNER, post_progress,
     .body = progress_fields},
    {"POST", "/api/v1/runner/jobs/{id}/result", ROLE_RUNNER, post_result, .body = result_fields,
     .body_limit = RESULT_LIMIT},
    {"POST", "/api/v1/runner/jobs/{id}/failure", ROLE_RUNNER, post_failure, .body = failure_fields,
     .body_limit = RESULT_LIMIT},
    {0},
};
