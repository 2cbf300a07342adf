#include "server/jobs/pruning.h"

#include "server/jobs/results.h"
#include "server/rules/settings.h"

#define LONG_AGO "now() - make_interval(days => $1)"

/* A question with no evidence keeps its last job, which says why. */
STATEMENT(delete_jobs, "delete from lab_jobs where id = any(array("
                       "    select id from lab_jobs j where finished_at < " LONG_AGO
                       "      and not exists (select from experiments"
                       "                      where latest_job_id = j.id and result_id is null)"
                       "      and not exists (select from lab_job_requests"
                       "                      where job_id = j.id and created_at > " LONG_AGO ")"
                       "    limit 5000 for update skip locked))");

/* What an admin has set stays, in case the runner comes back. */
STATEMENT(delete_runners, "delete from runners where last_seen_at < " LONG_AGO
                          " and not paused and device_memory_mb is null");

void pruning_delete_old_jobs(Db *db) {
    const char *days = db_integer(db, server_settings.job_days);
    db_run(db, &delete_jobs, days);
    results_prune(db);
    db_run(db, &delete_runners, days);
}
