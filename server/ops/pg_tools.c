#include "server/ops/pg_tools.h"

#include <stdlib.h>
#include <string.h>

#include "common/postgres_programs.h"
#include "core/base/text.h"
#include "server/db/db.h"
#include "server/rules/settings.h"

STATEMENT(inspect,
          "select current_setting('server_version_num')::integer / 10000 as version,"
          "    exists (select from pg_tables where schemaname = current_schema()) as has_tables,"
          "    to_regclass('schema_migrations') is not null"
          "        and to_regclass('question_versions') is not null as is_assay,"
          "    (select count(*) from pg_stat_activity where application_name = 'assay-server'"
          "     and datname = current_database() and pid <> pg_backend_pid()) as others");

static void read_target(Db *db, void *target) {
    Row row = db_row(db, &inspect);
    *(Target *)target = (Target){row_text(row, "version"), row_boolean(row, "has_tables"),
                                 row_boolean(row, "is_assay"), row_integer(row, "others")};
}

bool pg_inspect_target(Arena *arena, Target *target, Error *error) {
    Db *db = db_create(server_settings.database_url, 10);
    DbOutcome outcome = db_work(db, arena, read_target, target, error);
    db_destroy(db);
    return outcome == DB_OK;
}

bool pg_find_tool(Arena *arena, const Target *target, const char *name, ChildOptions *options,
                  Error *error) {
    const char *folder = postgres_programs_find(arena, name, target->version);
    /* A newer one does as well. */
    Strings others = child_folders_on_path(arena, name);
    const char *newest = postgres_programs_find(arena, name, NULL);
    if (newest != NULL) {
        strings_add(arena, &others, newest);
    }
    LIST_EACH (other, others) {
        if (folder == NULL &&
            postgres_programs_version(arena, *other, name) >= strtol(target->version, NULL, 10)) {
            folder = *other;
        }
    }
    if (folder == NULL) {
        return error_set(
            error, "cannot find %s, version %s or later; install the package postgresql-client-%s",
            name, target->version, target->version);
    }
    strings_add(arena, &options->arguments, arena_printf(arena, "%s/%s", folder, name));
    return true;
}

static void append_keyword(Buffer *words, const char *keyword, const char *value) {
    buffer_printf(words, "%s='", keyword);
    for (; *value != '\0'; value++) {
        buffer_printf(words, "%s%c", strchr("'\\", *value) != NULL ? "\\" : "", *value);
    }
    buffer_append(words, "' ");
}

void pg_add_connection(Arena *arena, ChildOptions *options) {
    PQconninfoOption *parts = memory_require(PQconninfoParse(server_settings.database_url, NULL));
    Buffer flag = {0};
    buffer_append(&flag, "--dbname=");
    for (const PQconninfoOption *part = parts; part->keyword != NULL; part++) {
        if (part->val != NULL && text_equal(part->keyword, "password")) {
            strings_add(arena, &options->environment,
                        arena_printf(arena, "PGPASSWORD=%s", part->val));
        } else if (part->val != NULL) {
            append_keyword(&flag, part->keyword, part->val);
        }
    }
    PQconninfoFree(parts);
    strings_add(arena, &options->arguments, "--no-password");
    strings_add(arena, &options->arguments, buffer_finish(&flag, arena));
}
