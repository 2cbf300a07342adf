#include "server/ops/locate.h"

#include "common/data_dir.h"
#include "common/file.h"
#include "common/postgres.h"
#include "server/rules/settings.h"

static void stop_postgres(void *postgres) {
    service_stop(&((Postgres *)postgres)->service);
}

static const char *open_private_database(Arena *arena, const char *data_dir, Error *error) {
    if (data_dir_is_claimed(arena)) {
        return file_read_line(arena, arena_printf(arena, "%s/database.url", data_dir), error);
    }
    Postgres *postgres = ARENA_NEW(arena, Postgres);
    bool started =
        data_dir_claim(arena, error) && postgres_start(arena, data_dir, -1, postgres, error);
    arena_defer(arena, stop_postgres, postgres);
    return started ? postgres->url : NULL;
}

ExitCode locate_database(Arena *arena, bool may_create) {
    Error error;
    if (server_settings.database_url != NULL) {
        return EXIT_DONE;
    }
    const char *data_dir = data_dir_path(arena);
    if (!postgres_exists(arena, data_dir) && !(may_create && data_dir_is_given())) {
        return command_misuse(
            "set ASSAY_DATABASE_URL (or --database-url), or give the --data-dir of "
            "an 'assay up'; there is no database in %s",
            data_dir);
    }
    server_settings.database_url = open_private_database(arena, data_dir, &error);
    return server_settings.database_url != NULL ? EXIT_DONE : command_fail("%s", error.message);
}
