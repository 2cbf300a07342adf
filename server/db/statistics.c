#include "server/db/statistics.h"

/* The threshold is autovacuum's default, but capped: a new exam may be a small part of a large
 * bank, and would be planned for as if it had one question. The order prevents a deadlock. */
STATEMENT(list_changed_tables,
          "select string_agg(c.oid::regclass::text, ', ' order by c.oid) as names "
          "from pg_stat_xact_user_tables s join pg_class c on c.oid = s.relid "
          "where s.schemaname = current_schema()"
          "  and n_tup_ins + n_tup_upd + n_tup_del > 0"
          "  and n_tup_ins + n_tup_upd + n_tup_del + pg_stat_get_mod_since_analyze(c.oid)"
          "      > least(50 + 0.1 * c.reltuples, 500)");

void statistics_refresh(Db *db) {
    const char *names = row_text(db_row(db, &list_changed_tables), "names");
    if (names != NULL) {
        db_script(db, arena_printf(db_arena(db), "analyze %s", names));
    }
}
