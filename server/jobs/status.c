#include "server/jobs/status.h"

#include "server/jobs/runners.h"

STATEMENT(
    read_labs,
    "select * from ("
    "    select count(*) filter (where not is_parked)::integer as queued,"
    "        coalesce(date_part('epoch', now() - min(created_at) filter (where not is_parked)), 0)"
    "            as oldest_queued_s,"
    "        count(*) filter (where not is_parked and not has_runner)::integer as stranded,"
    "        count(*) filter (where is_parked)::integer as parked"
    "    from (select created_at, " JOB_IS_PARKED " as is_parked, " JOB_HAS_RUNNER " as has_runner"
    "          from lab_jobs j where state = 'queued') as jobs) as waiting, ("
    "    select count(*)::integer as running from lab_jobs where state = 'running') as busy, ("
    "    select count(*) filter (where not paused and backend = 'cpu')::integer as cpu_runners,"
    "        count(*) filter (where not paused and backend = 'cuda')::integer as gpu_runners,"
    "        count(*) filter (where paused)::integer as paused_runners"
    "    from runners r where " RUNNER_IS_ONLINE ") as online, ("
    "    select count(*)::integer as failed_evidence"
    "    from experiments e join lab_jobs j on j.id = e.latest_job_id"
    "    where j.state = 'failed'"
    "      and exists (select from questions where experiment_id = e.id)) as failed");

Row status_of_labs(Db *db) {
    return db_row(db, &read_labs);
}
