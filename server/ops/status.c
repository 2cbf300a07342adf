/* What `assay doctor` needs to know from inside. */
#include "server/ops/status.h"

#include "server/db/migrate.h"
#include "server/http/request.h"
#include "server/jobs/runners.h"
#include "server/ops/capacity.h"
#include "server/ops/routes.h"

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

STATEMENT(read_database,
          "select split_part(current_setting('server_version'), ' ', 1) as version,"
          "    current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off'"
          "        as durable,"
          "    current_setting('autovacuum') = 'on' as autovacuum,"
          "    (select sum(numbackends)::integer from pg_stat_database) as connections,"
          "    current_setting('max_connections')::integer as max_connections,"
          "    (select max(version) from schema_migrations) as schema_version");

Row status_of_labs(Db *db) {
    return db_row(db, &read_labs);
}

static Reply get_status(Request *request) {
    Row database = db_row(request->db, &read_database);
    Row labs = status_of_labs(request->db);
    return reply_json(request, 200,
                      json_pack("{s:s, s:i, s:o, s:o, s:o*}", "version", ASSAY_VERSION,
                                "schema_version", migrate_newest_version(), "database",
                                row_to_json(database), "labs", row_to_json(labs),
                                "connection_shortage", capacity_shortage(request->db)));
}

const Route status_routes[] = {
    {"GET", "/api/v1/admin/status", ROLE_ADMIN, .handle = get_status},
    {0},
};
