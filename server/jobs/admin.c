/* An admin's view of the runners and the queue. */
#include "core/base/text.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/jobs/evidence.h"
#include "server/jobs/lab_jobs.h"
#include "server/jobs/queue.h"
#include "server/jobs/routes.h"
#include "server/jobs/runners.h"
#include "server/jobs/site_labs.h"

#define RUNNER_COLUMNS                                                                             \
    "r.id, r.name, r.backend, r.device, r.labs, " RUNNER_IS_ONLINE " as online, r.paused,"         \
    " r.device_memory_mb, r.last_seen_at,"                                                         \
    " (select coalesce(json_agg(p.name order by p.name), '[]') from plug_in_labs p"                \
    "  where r.labs ? p.name and " COPY_DIFFERS ") as differing_labs,"                             \
    " (select coalesce(json_agg(own order by own), '[]') from jsonb_object_keys(r.digests) as own" \
    "  where own not in (select name from plug_in_labs where not withdrawn)) as unpublished_labs," \
    " (select max(job_id::text) from lab_job_attempts a"                                           \
    "  where a.runner_id = r.id and a.ended_at is null) as job"

STATEMENT(list_runner_page, "select r.id as _cursor, " RUNNER_COLUMNS " from runners r "
                            "where r.id > coalesce($1::bigint, 0) order by r.id limit $2");

STATEMENT(update_controls, "update runners r set paused = coalesce($2, paused),"
                           "    device_memory_mb = nullif(coalesce($3, device_memory_mb), 0) "
                           "where id = $1 returning " RUNNER_COLUMNS);

STATEMENT(list_job_page, "select j.number as _cursor, " JOB_SUMMARY_COLUMNS " from lab_jobs j "
                         "where ($1::bigint is null or j.number < $1)"
                         "  and ($3::text is null or j.state = $3) "
                         "order by j.number desc limit $2");

STATEMENT(list_attempt_page,
          "select a.number as _cursor, a.number, r.name as runner, a.started_at, a.ended_at,"
          "       a.outcome, a.reason, a.log "
          "from lab_job_attempts a left join runners r on r.id = a.runner_id "
          "where a.job_id = $3 and a.number > coalesce($1::bigint, 0) order by a.number limit $2");

STATEMENT(find_job, "select from lab_jobs where id = $1");

static Reply list_runners(Request *request) {
    return page_reply(request, page_rows(request, &list_runner_page), row_to_json);
}

static Reply update_runner(Request *request) {
    Row runner = db_row(request->db, &update_controls, request_path_number(request),
                        input_param(request, "paused"), input_param(request, "device_memory_mb"));
    if (!runner.found) {
        return problem(request, PROBLEM_NOT_FOUND, "There is no runner with that id.");
    }
    if (!row_boolean(runner, "paused") && text_equal(row_text(runner, "backend"), "cuda")) {
        evidence_refresh_all(request->db);
    }
    return reply_json(request, 200, row_to_json(runner));
}

static Reply list_jobs(Request *request) {
    return page_reply(request, page_rows(request, &list_job_page, input_text(request, "state")),
                      row_to_json);
}

static Reply list_attempts(Request *request) {
    const char *id = request_path_uuid(request);
    return db_row(request->db, &find_job, id).found
               ? page_reply(request, page_rows(request, &list_attempt_page, id), row_to_json)
               : lab_job_not_found(request);
}

static Reply cancel_job(Request *request) {
    Row job = lab_job_lock(request);
    if (lab_job_is_unfinished(job)) {
        queue_end_attempt(request->db, row_text(job, "id"),
                          (AttemptEnd){ATTEMPT_CANCELLED, .reason = "An admin cancelled it."});
    }
    return job.found ? lab_job_reply(request, 200, row_text(job, "id"))
                     : lab_job_not_found(request);
}

/* Under the lab's current version, since no runner may have the old one. */
static Reply retry_job(Request *request) {
    Row old = lab_job_lock(request);
    if (!old.found) {
        return lab_job_not_found(request);
    }
    Error error;
    LabSeeds seeds;
    JobSpec spec = {.device = row_text(old, "device"),
                    .seeds = &seeds,
                    .for_evidence = row_boolean(old, "for_evidence"),
                    .lab = site_labs_find(request->db, row_text(old, "lab"), &error)};
    if (spec.lab != NULL && lab_seeds_from_json(row_json(old, "seeds"), &seeds, &error)) {
        spec.params = lab_resolve_params(request->arena, spec.lab, row_json(old, "params"), &error);
    }
    if (spec.params == NULL) {
        return problem_in_field(request, "params", error.message);
    }
    QueuedJob job = queue_add(request->db, spec);
    evidence_follow(request->db, row_text(old, "id"), job.id);
    return lab_job_reply(request, job.is_new ? 201 : 200, job.id);
}

static const Field runner_fields[] = {
    {"paused", .type = FIELD_BOOLEAN},
    {"device_memory_mb", FIELD_INTEGER, .maximum = 10000000},
    {0},
};

static const Field job_list_fields[] = {
    {"state", FIELD_TEXT,
     .choices = CHOICES("queued", "running", "succeeded", "failed", "cancelled")},
    PAGE_FIELDS,
    {0},
};

const Route queue_admin_routes[] = {
    {"GET", "/api/v1/admin/runners", ROLE_ADMIN, list_runners, .query = page_fields},
    {"PATCH", "/api/v1/admin/runners/{id}", ROLE_ADMIN, update_runner, .body = runner_fields},
    {"GET", "/api/v1/admin/lab-jobs", ROLE_ADMIN, list_jobs, .query = job_list_fields},
    {"GET", "/api/v1/admin/lab-jobs/{id}/attempts", ROLE_ADMIN, list_attempts,
     .query = page_fields},
    {"POST", "/api/v1/admin/lab-jobs/{id}/cancel", ROLE_ADMIN, .handle = cancel_job},
    {"POST", "/api/v1/admin/lab-jobs/{id}/retry", ROLE_ADMIN, .handle = retry_job},
    {0},
};
