#include "server/ops/capacity.h"

#include "common/log.h"
#include "core/base/json.h"
#include "server/db/seats.h"

/* The tightest one. A superuser is held only to the first, and may use its reserve. */
STATEMENT(
    find_limit,
    "select name, value, value - reserved as usable from pg_roles r, pg_database d, lateral ("
    "    values ('max_connections', current_setting('max_connections')::integer,"
    "            case when rolsuper then 0 else"
    "                current_setting('superuser_reserved_connections')::integer +"
    "                coalesce(current_setting('reserved_connections', true)::integer, 0) end),"
    "           (format('the CONNECTION LIMIT of the role %I', rolname),"
    "            case when not rolsuper then rolconnlimit end, 0),"
    "           (format('the CONNECTION LIMIT of the database %I', datname),"
    "            case when not rolsuper then datconnlimit end, 0)"
    ") as limits (name, value, reserved) "
    "where rolname = session_user and datname = current_database() and value >= 0 "
    "order by usable limit 1");

json_t *capacity_shortage(Db *db) {
    Arena *arena = db_arena(db);
    Row limit = db_row(db, &find_limit);
    SeatsState state = seats_state();
    int value = (int)row_integer(limit, "value");
    int usable = (int)row_integer(limit, "usable");
    const char *finding = "PostgreSQL has just refused this server a connection for want of room";
    const char *fix = refusal_full.fix;
    if (limit.found && usable < state.wanted) {
        const char *name = row_text(limit, "name");
        finding = arena_printf(arena, "%s is %d, which allows %d of this server's %d connections",
                               name, value, usable, state.wanted);
        /* With one over, for a backup. */
        fix = arena_printf(arena,
                           "Raise %s to %d, and by %d for each other server, or lower "
                           "ASSAY_DATABASE_THREADS.",
                           name, value - usable + state.wanted + 1, state.wanted);
    } else if (!state.is_short) {
        return NULL;
    }
    return json_pack("{s:s+, s:s}", "finding", finding, ", so requests take turns", "fix", fix);
}

void capacity_check(Db *db) {
    static bool was_short; /* only the housekeeping thread comes here */
    const json_t *shortage = arena_json(db_arena(db), capacity_shortage(db));
    if (shortage != NULL && !was_short) {
        log_event(LOG_WARNING, "too few database connections",
                  LOG_TEXT("cause", json_member_text(shortage, "finding")),
                  LOG_TEXT("fix", json_member_text(shortage, "fix")));
    }
    was_short = shortage != NULL;
}
