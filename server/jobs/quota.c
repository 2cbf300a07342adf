#include "server/jobs/quota.h"

#include "server/http/problem.h"
#include "server/jobs/runners.h"
#include "server/rules/rate_limit.h"
#include "server/rules/settings.h"

enum {
    MAX_UNFINISHED = 10,
    /* Anyone can be any number of guests, so they share one allowance. It admits a classroom. */
    MAX_UNFINISHED_OF_GUESTS = 120,
};

/* Jobs that are parked and jobs that are not each have an allowance of their own. */
STATEMENT(count_unfinished,
          "select count(*) filter (where q.user_id = $1) as own,"
          "       count(distinct j.id) filter (where u.username is null) as of_guests "
          "from lab_jobs j join lab_job_requests q on q.job_id = j.id and not q.withdrawn "
          "join users u on u.id = q.user_id "
          "where j.state in ('queued', 'running') and not j.for_evidence"
          "  and " JOB_IS_PARKED " = (select " JOB_IS_PARKED " from lab_jobs j where j.id = $2)");

bool quota_charge(Request *request, const char *job_id, Reply *refusal) {
    if (!server_settings.rate_limits || (request->caller.role & AUTHORS)) {
        return true;
    }
    /* Each of these locks its row, so the counts below cannot miss a request made at once. */
    bool is_guest = request->caller.role == ROLE_GUEST;
    if (!rate_limit_take(request, LIMIT_JOBS, request->caller.user_id, refusal) ||
        !rate_limit_take(request, LIMIT_JOBS_FROM_ADDRESS, request->address, refusal) ||
        (is_guest && !rate_limit_take(request, LIMIT_JOBS_OF_GUESTS, "", refusal))) {
        return false;
    }
    Row unfinished = db_row(request->db, &count_unfinished, request->caller.user_id, job_id);
    if (row_integer(unfinished, "own") > MAX_UNFINISHED) {
        *refusal = problem(request, PROBLEM_QUOTA_EXCEEDED,
                           "You have %d lab jobs unfinished, which is the limit. Wait for one, or "
                           "cancel it.",
                           MAX_UNFINISHED);
    } else if (is_guest && row_integer(unfinished, "of_guests") > MAX_UNFINISHED_OF_GUESTS) {
        *refusal = problem(request, PROBLEM_QUOTA_EXCEEDED,
                           "Guests together have %d lab jobs unfinished, which is their limit. "
                           "Wait, or sign up for an allowance of your own.",
                           MAX_UNFINISHED_OF_GUESTS);
    } else {
        return true;
    }
    reply_add_header(request, refusal, "Retry-After", "30");
    return false;
}
