/* assay-server restore. One psql session gets the whole script, and is told to commit only once
 * pg_restore has read the backup to its end. So a restore happens whole or not at all. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "common/data_dir.h"
#include "core/base/text.h"
#include "server/db/connection.h"
#include "server/db/migrate.h"
#include "server/ops/commands.h"
#include "server/ops/locate.h"
#include "server/ops/pg_tools.h"
#include "server/rules/privacy.h"
#include "server/rules/settings.h"

static bool replace;

static const char clearing[] =
    "do $$ declare part text; begin foreach part in array array("
    "    select format('table if exists %I', tablename) from pg_tables"
    "    where schemaname = current_schema()"
    "    union all select 'routine if exists ' || oid::regprocedure from pg_proc"
    "    where pronamespace = quote_ident(current_schema())::regnamespace"
    "      and pg_get_userbyid(proowner) = current_user"
    "      and oid not in (select objid from pg_depend where deptype = 'e')"
    "    union all select 'text search dictionary ' || oid::regdictionary from pg_ts_dict"
    "    where dictnamespace = quote_ident(current_schema())::regnamespace"
    "      and dictname = 'every_english_stem') "
    "loop execute 'drop ' || part || ' cascade'; end loop; end $$;\n";

/* A backup empties the search path, so the session is set up again. */
#define CLOSING                                                                                    \
    "reset search_path; %s do $$ begin"                                                            \
    "    if to_regclass('question_versions') is null then"                                         \
    "        raise 'this is a backup of something other than Assay'; end if;"                      \
    "    if (select max(version) from schema_migrations) > %d then"                                \
    "        raise 'the backup was made by a newer Assay; restore it with that one'; end if; "     \
    "end $$;\n%scommit; set client_min_messages = error; analyze;\n"

static bool check_target(const Target *target, Error *error) {
    if (target->other_connections > 0) {
        return error_set(error, "an Assay server is using the database; stop every one first");
    }
    if (target->has_tables && !target->is_assay) {
        return error_set(error, "the database holds tables that are not Assay's; use an empty one");
    }
    return !target->has_tables || replace ||
           error_set(error, "the database holds a site already; --replace puts the backup in its "
                            "place, so back that up first");
}

static bool run_script(Arena *arena, ChildOptions *session, ChildOptions *reader, Error *error) {
    const char *settings = connection_settings(arena, (ConnectionUse){.is_bulk = true});
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return error_set(error, "cannot make a pipe: %s", strerror(errno));
    }
    session->input_fd = ends[0];
    reader->output_fd = ends[1];
    pid_t psql = child_start(session, error);
    close(ends[0]);
    /* A server that starts now waits for the lock, and then finds the restored schema. */
    bool was_read = psql > 0 &&
                    dprintf(ends[1], "%sbegin read write; %s\n%s%s", settings, migrate_lock_script,
                            privacy_before_restore, clearing) > 0 &&
                    child_finish(child_start(reader, error), reader, error);
    if (was_read) {
        dprintf(ends[1], CLOSING, settings, migrate_newest_version(), privacy_after_restore);
    }
    close(ends[1]);
    return child_finish(psql, session, error) && was_read;
}

static bool restore_from(Arena *arena, int input, Error *error) {
    Target target;
    ChildOptions session = {0};
    ChildOptions reader = {.input_fd = input};
    if (!pg_inspect_target(arena, &target, error) || !check_target(&target, error) ||
        !pg_find_tool(arena, &target, "psql", &session, error) ||
        !pg_find_tool(arena, &target, "pg_restore", &reader, error)) {
        return false;
    }
    strings_extend(arena, &session.arguments,
                   &ARGUMENTS("--no-psqlrc", "--quiet", "--output=/dev/null",
                              "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"));
    pg_add_connection(arena, &session);
    strings_extend(arena, &reader.arguments,
                   &ARGUMENTS("--no-owner", "--no-privileges", "--file=-"));
    return run_script(arena, &session, &reader, error);
}

static ExitCode restore(Arena *arena, const Strings *operands) {
    const char *path = operands->items[0];
    int input = text_equal(path, "-") ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 1)
                                      : open(path, O_RDONLY | O_CLOEXEC);
    if (input < 0) {
        return command_fail("cannot read %s: %s", path, strerror(errno));
    }
    signal(SIGPIPE, SIG_IGN);
    Error error;
    ExitCode code = locate_database(arena, true);
    if (code == EXIT_DONE && !restore_from(arena, input, &error)) {
        code = command_fail("nothing was changed: %s", error.message);
    } else if (code == EXIT_DONE) {
        fputs("Restored. The server will migrate the schema, if it is older, as it starts.\n",
              stderr);
    }
    close(input);
    return code;
}

static const Setting restore_settings[] = {
    {.name = "replace",
     .help = "Discard the site that the database holds now.",
     .flag_only = true,
     .toggle = &replace},
    {0},
};

const Command restore_command = {
    .name = "restore",
    .summary = "Loads a backup, or with - one from standard input, while no server runs.",
    .example = "assay-server restore assay.dump --data-dir ~/.local/share/assay",
    .operand_names = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .settings = {restore_settings, database_settings, data_dir_settings},
    .run = restore,
};
