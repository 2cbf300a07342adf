#include "server/db/connection.h"

#include <string.h>

#include "core/base/text.h"

bool connection_url_is_valid(const char *url) {
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    bool valid = options != NULL;
    for (const PQconninfoOption *part = options; valid && part->keyword != NULL; part++) {
        bool is_place = text_equal(part->keyword, "host") || text_equal(part->keyword, "dbname");
        if (part->val != NULL && is_place) {
            valid = strchr(part->val, '@') == NULL;
        } else if (part->val != NULL && text_equal(part->keyword, "port")) {
            valid = part->val[strspn(part->val, "0123456789,")] == '\0';
        }
    }
    PQconninfoFree(options);
    return valid;
}

static void ignore_notice(void *context, const char *message) {
    (void)context, (void)message;
}

PGconn *connection_open(const char *url) {
    /* What the URL says overrides the keywords before it, but not the one after. */
    const char *keywords[] = {"connect_timeout",
                              "keepalives_idle",
                              "tcp_user_timeout",
                              "application_name",
                              "dbname",
                              "client_encoding",
                              NULL};
    const char *values[] = {"5", "30", "30000", "assay-server", url, "UTF8", NULL};
    PGconn *connection = PQconnectdbParams(keywords, values, true);
    PQsetNoticeProcessor(connection, ignore_notice, NULL);
    return connection;
}

/* All that would change what a statement does, or how its result is written. Durability and memory
 * are left to the operator. GMT is UTC, and the one zone that needs no time zone files. */
#define FIXED_SETTINGS                                                                             \
    "set lock_timeout = 0; set default_transaction_isolation = 'read committed'; "                 \
    "set default_transaction_read_only = on; set default_transaction_deferrable = off; "           \
    "set timezone = 'GMT'; set datestyle = 'ISO, MDY'; set intervalstyle = 'postgres'; "           \
    "set extra_float_digits = 1; set bytea_output = 'hex'; set array_nulls = on; "                 \
    "set standard_conforming_strings = on; set transform_null_equals = off; "                      \
    "set gin_fuzzy_search_limit = 0; set exit_on_error = off; "                                    \
    "set client_min_messages = warning; "

/* The busy statements rely on keeping one plan, and those with optional filters on being planned
 * for the filters that are given. Only `auto` allows both. Compiling a plan takes longer than any
 * of ours takes to run, and the cost that a forbidden scan is given would always set it off. */
#define PLANNER_SETTINGS "set plan_cache_mode = auto; set jit = off; "

/* Those that not every PostgreSQL has. LZ4 packs a question far quicker than the default does. */
#define OPTIONAL_SETTINGS                                                                          \
    "select set_config(name, wanted, false) from pg_settings join (values"                         \
    "    ('default_toast_compression', 'lz4'), ('idle_session_timeout', '0'),"                     \
    "    ('transaction_timeout', '0')) as ours (name, wanted) using (name) "                       \
    "where enumvals is null or wanted = any(enumvals); "

/* The search path chooses the schema of a new site. After that the site is found where it is, or a
 * change of the path would put an empty one in its place. A path in the URL is taken as it is,
 * since that is how one role keeps several sites in a database. */
#define FIND_SCHEMA                                                                                \
    "select set_config('search_path', concat_ws(', ', quote_ident(coalesce(("                      \
    "    select nspname from pg_class c join pg_namespace n on n.oid = c.relnamespace"             \
    "    where relname = 'question_versions' and relkind = 'r'"                                    \
    "      and (nspname = current_schema() or pg_get_userbyid(relowner) = current_user)"           \
    "    order by array_position(current_schemas(false), nspname), n.oid limit 1),"                \
    "    current_schema(), 'public')), nullif(setting, '')), false) "                              \
    "from pg_settings where name = 'search_path' and source <> 'client'; "

/* A request reads a few rows by an index, with a plan that its connection keeps. One that was made
 * while the table was small would scan it, and go on doing so as it grew, until autovacuum came. So
 * scans are forbidden, except in bulk work, which needs them and renews its plans as it goes. */
const char *connection_use_settings(Arena *arena, ConnectionUse use) {
    return arena_printf(arena,
                        "set statement_timeout = '%ds'; "
                        "set idle_in_transaction_session_timeout = '%ds'; "
                        "set enable_seqscan = %s; ",
                        use.time_limit_s, use.time_limit_s * 2, use.is_bulk ? "on" : "off");
}

const char *connection_settings(Arena *arena, ConnectionUse use) {
    return arena_printf(arena, "%s" FIXED_SETTINGS PLANNER_SETTINGS OPTIONAL_SETTINGS FIND_SCHEMA,
                        connection_use_settings(arena, use));
}
