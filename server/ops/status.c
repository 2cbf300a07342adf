/* What `assay doctor` needs to know from inside. */
#include "server/jobs/status.h"

#include "server/db/migrate.h"
#include "server/http/request.h"
#include "server/ops/capacity.h"
#include "server/ops/routes.h"

STATEMENT(read_database,
          "select split_part(current_setting('server_version'), ' ', 1) as version,"
          "    current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off'"
          "        as durable,"
          "    current_setting('autovacuum') = 'on' as autovacuum,"
          "    (select sum(numbackends)::integer from pg_stat_database) as connections,"
          "    current_setting('max_connections')::integer as max_connections,"
          "    (select max(version) from schema_migrations) as schema_version");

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
