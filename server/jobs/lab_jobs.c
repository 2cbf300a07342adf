/* A learner's side of the queue: asking for, watching and cancelling jobs. */
#include "server/jobs/lab_jobs.h"

#include "core/base/text.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/jobs/labs.h"
#include "server/jobs/queue.h"
#include "server/jobs/quota.h"
#include "server/jobs/routes.h"
#include "server/jobs/runners.h"
#include "server/jobs/site_labs.h"

enum {
    MAX_WAIT_S = 25,
    RECHECK_S = 5,
};

// clang-format off
STATEMENT(find_job,
          "select " JOB_SUMMARY_COLUMNS ", (select result from lab_results where id = j.id),"
          "    " JOB_HAS_RUNNER " as runner_online,"
          "    (select description->>'install' from plug_in_labs where name = j.lab) as install,"
          "    exists (select from lab_job_requests q"
          "            where q.job_id = j.id and q.user_id = $2 and not q.withdrawn) as requested,"
          "    case when j.state = 'queued' then ("
          "        select count(*)::integer from ("
          "            select j.*, " JOB_IS_PARKED " as is_parked"
          "            from lab_jobs j where j.state = 'queued') as other"
          "        where other.device in ('any', j.device)"
          "          and (other.lab = j.lab or not other.is_parked)"
          "          and (" JOB_ORDER("other") ") < (" JOB_ORDER("j") ")) end as jobs_ahead "
          "from lab_jobs j where j.id = $1");
// clang-format on

STATEMENT(list_own_page, "select q.number as _cursor, " JOB_SUMMARY_COLUMNS
                         ", not q.withdrawn as requested, q.created_at as requested_at "
                         "from lab_job_requests q join lab_jobs j on j.id = q.job_id "
                         "where q.user_id = $3 and ($1::bigint is null or q.number < $1)"
                         "  and ($4::text is null or j.lab = $4) "
                         "order by q.number desc limit $2");

STATEMENT(add_request,
          "insert into lab_job_requests (job_id, user_id) values ($1, $2) "
          "on conflict (job_id, user_id) do update set withdrawn = false, number = default,"
          "    created_at = now()");

STATEMENT(lock_job, "select id, state, for_evidence, lab, params, seeds, device "
                    "from lab_jobs where id = $1 for no key update");

STATEMENT(lock_unfinished_of,
          "select j.id, j.state, j.for_evidence "
          "from lab_jobs j join lab_job_requests q on q.job_id = j.id "
          "where q.user_id = $1 and not q.withdrawn and j.state in ('queued', 'running') "
          "order by j.id for no key update of j");

STATEMENT(withdraw_request, "update lab_job_requests set withdrawn = true "
                            "where job_id = $1 and user_id = $2 returning job_id");

STATEMENT(find_live_request,
          "select from lab_job_requests where job_id = $1 and not withdrawn limit 1");

Row lab_job_lock(Request *request) {
    return db_row(request->db, &lock_job, request_path_uuid(request));
}

bool lab_job_is_unfinished(Row job) {
    const char *state = row_text(job, "state");
    return text_equal(state, "queued") || text_equal(state, "running");
}

Reply lab_job_not_found(Request *request) {
    return problem(request, PROBLEM_NOT_FOUND, "There is no lab job with that id.");
}

Reply lab_job_reply(Request *request, unsigned status, const char *id) {
    return reply_json(request, status,
                      row_to_json(db_row(request->db, &find_job, id, request->caller.user_id)));
}

static Reply request_job(Request *request) {
    Error error;
    LabSeeds seeds;
    const char *device = input_text(request, "device");
    JobSpec spec = {.lab = site_labs_find(request->db, input_text(request, "lab"), &error),
                    .seeds = &seeds,
                    .device = device != NULL ? device : "any",
                    .user_id = request->caller.user_id};
    if (spec.lab == NULL) {
        return problem_in_field(request, "lab", error.message);
    }
    spec.params =
        lab_resolve_params(request->arena, spec.lab, input_json(request, "params"), &error);
    if (spec.params == NULL) {
        return problem_in_field(request, "params", error.message);
    }
    if (!lab_seeds_from_json(input_json(request, "seeds"), &seeds, &error)) {
        return problem_in_field(request, "seeds", error.message);
    }
    Reply refusal;
    if (!labs_check_role(request, spec.lab, &refusal)) {
        return refusal;
    }

    QueuedJob job = queue_add(request->db, spec);
    queue_hasten(request->db, job.id);
    db_run(request->db, &add_request, job.id, request->caller.user_id);
    /* Joining a job that exists costs the runners nothing, so only a new one is charged for. */
    if (job.is_new && !quota_charge(request, job.id, &refusal)) {
        return refusal;
    }
    return lab_job_reply(request, job.is_new ? 201 : 200, job.id);
}

static Reply get_job(Request *request) {
    Row job = db_row(request->db, &find_job, request_path_uuid(request), request->caller.user_id);
    if (!job.found) {
        return lab_job_not_found(request);
    }
    Reply reply = reply_json(request, 200, row_to_json(job));
    if (!lab_job_is_unfinished(job) ||
        input_integer(request, "revision", -1) != row_integer(job, "revision")) {
        return reply;
    }
    if (row_boolean(job, "for_evidence") && text_equal(row_text(job, "state"), "queued")) {
        queue_hasten(request->db, row_text(job, "id"));
    }
    return reply_held(reply,
                      (Hold){.topic = arena_printf(request->arena, TOPIC_JOB, row_text(job, "id")),
                             .wait_s = (double)input_integer(request, "wait_s", MAX_WAIT_S),
                             .recheck_s = RECHECK_S});
}

static Reply list_own_jobs(Request *request) {
    Rows rows =
        page_rows(request, &list_own_page, request->caller.user_id, input_text(request, "lab"));
    return page_reply(request, rows, row_to_json);
}

/* The job is locked. False if the user never asked for it. */
static bool withdraw(Db *db, Row job, const char *user_id) {
    const char *id = row_text(job, "id");
    if (!db_row(db, &withdraw_request, id, user_id).found) {
        return false;
    }
    if (lab_job_is_unfinished(job) && !row_boolean(job, "for_evidence") &&
        !db_row(db, &find_live_request, id).found) {
        queue_end_attempt(db, id, (AttemptEnd){.outcome = ATTEMPT_CANCELLED});
    }
    return true;
}

void lab_jobs_withdraw_all(Db *db, const char *user_id) {
    Rows jobs = db_rows(db, &lock_unfinished_of, user_id);
    for (size_t i = 0; i < jobs.count; i++) {
        withdraw(db, rows_at(jobs, i), user_id);
    }
}

static Reply cancel_job(Request *request) {
    Row job = lab_job_lock(request);
    if (!job.found) {
        return lab_job_not_found(request);
    }
    if (!withdraw(request->db, job, request->caller.user_id)) {
        return problem(request, PROBLEM_FORBIDDEN, "You did not ask for this job.");
    }
    return lab_job_reply(request, 200, row_text(job, "id"));
}

static const Field job_fields[] = {
    {"lab", FIELD_TEXT, .required = true, .minimum = 1, .maximum = 200},
    {"params", .type = FIELD_OBJECT},
    {"seeds", .type = FIELD_ARRAY},
    {"device", FIELD_TEXT, .choices = CHOICES("any", "gpu")},
    {0},
};

static const Field watch_fields[] = {
    {"revision", FIELD_INTEGER, .maximum = INT32_MAX},
    {"wait_s", FIELD_INTEGER, .maximum = MAX_WAIT_S},
    {0},
};

static const Field list_fields[] = {
    {"lab", FIELD_TEXT, .maximum = 200},
    PAGE_FIELDS,
    {0},
};

const Route lab_job_routes[] = {
    {"POST", "/api/v1/lab-jobs", LEARNERS, request_job, .body = job_fields},
    {"GET", "/api/v1/lab-jobs/{id}", VISITORS, get_job, .query = watch_fields},
    {"POST", "/api/v1/lab-jobs/{id}/cancel", LEARNERS, .handle = cancel_job},
    {"GET", "/api/v1/me/lab-jobs", LEARNERS, list_own_jobs, .query = list_fields},
    {0},
};
