#include "server/jobs/status.h"

#include "server/jobs/runners.h"

STATEMENT(
    read_labs,
    "select * from ("
    "    select count(*)::integer as queued,"
    "        coalesce(date_part('epoch', now() - min(created_at)), 0) as oldest_queued_s,"
    "        count(*) filter (where not exists (select from runners r where"
    "            " RUNNER_IS_AVAILABLE " and " RUNNER_CAN_DO_JOB "))::integer as stranded"
    "    from lab_jobs j where state = 'queued') as waiting, ("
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
