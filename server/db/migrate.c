#include "server/db/migrate.h"

#include "common/log.h"
#include "core/base/embedded.h"
#include "core/base/text.h"

/* Sorted by name, so that the Nth file is version N. */
extern const EmbeddedFiles embedded_migrations;

const char migrate_lock_script[] = "select pg_advisory_xact_lock(hashtext('assay: migrations'));";

STATEMENT(create_log, "create table if not exists schema_migrations ("
                      "    version    integer primary key,"
                      "    name       text not null,"
                      "    applied_at timestamptz not null default now())");

STATEMENT(read_version, "select coalesce(max(version), 0) as version,"
                        "       current_setting('server_encoding') as encoding "
                        "from schema_migrations");

STATEMENT(record_version, "insert into schema_migrations (version, name) values ($1, $2)");

typedef struct {
    bool refused;
    Error reason;
} Refusal;

static void apply_missing(Db *db, void *context) {
    Refusal *refusal = context;
    db_begin(db);
    db_script(db, migrate_lock_script);
    db_run(db, &create_log);
    Row schema = db_row(db, &read_version);
    size_t version = (size_t)row_integer(schema, "version");
    if (version > embedded_migrations.count) {
        refusal->refused = true;
        error_set(&refusal->reason,
                  "the database's schema (version %zu) is newer than this program's (version %zu); "
                  "run the newer Assay that wrote it",
                  version, embedded_migrations.count);
    } else if (schema.found && !text_equal(row_text(schema, "encoding"), "UTF8")) {
        refusal->refused = true;
        error_set(&refusal->reason, "the database's encoding is %s; create it with ENCODING 'UTF8'",
                  row_text(schema, "encoding"));
    }
    if (refusal->refused) {
        db_rollback(db);
        return;
    }
    for (; version < embedded_migrations.count && !db_has_failed(db); version++) {
        const EmbeddedFile *migration = &embedded_migrations.items[version];
        log_event(LOG_INFO, "migrating", LOG_TEXT("migration", migration->name));
        db_script(db, migration->data);
        db_run(db, &record_version, db_integer(db, (int64_t)version + 1), migration->name);
    }
}

int migrate_newest_version(void) {
    return (int)embedded_migrations.count;
}

DbOutcome migrate(Db *db, Error *error) {
    Arena *arena = arena_create();
    Refusal refusal = {0};
    DbOutcome outcome = db_work(db, arena, apply_missing, &refusal, error);
    arena_destroy(arena);
    if (refusal.refused) {
        *error = refusal.reason;
        return DB_FAULT;
    }
    if (outcome == DB_FAULT) {
        error_wrap(error, "cannot migrate the database");
    }
    return outcome;
}
