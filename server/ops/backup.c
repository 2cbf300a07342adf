/* assay-server backup */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/data_dir.h"
#include "common/owner.h"
#include "core/base/text.h"
#include "server/ops/commands.h"
#include "server/ops/locate.h"
#include "server/ops/pg_tools.h"
#include "server/rules/settings.h"

static bool dump_to(Arena *arena, int output, Error *error) {
    Target target;
    ChildOptions dump = {.output_fd = output};
    if (!pg_inspect_target(arena, &target, error)) {
        return false;
    }
    if (!target.is_assay) {
        return error_set(error, "the database holds no Assay, so there is nothing to back up");
    }
    if (!pg_find_tool(arena, &target, "pg_dump", &dump, error)) {
        return false;
    }
    strings_extend(arena, &dump.arguments, &ARGUMENTS("--format=custom", "--encoding=UTF8"));
    pg_add_connection(arena, &dump);
    return child_finish(child_start(&dump, error), &dump, error);
}

/* An older backup of that name stays until the new one is whole. */
static bool dump_to_file(Arena *arena, const char *path, Error *error) {
    struct stat existing;
    if (stat(path, &existing) == 0 && !S_ISREG(existing.st_mode)) {
        return error_set(error, "%s is not a file; name one, or - for standard output", path);
    }
    char *draft = arena_printf(arena, "%s.XXXXXX", path);
    int file = mkostemp(draft, O_CLOEXEC);
    if (file < 0) {
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    }
    bool is_whole =
        dump_to(arena, file, error) &&
        ((owner_pass_on(arena, file, path) && fsync(file) == 0 && rename(draft, path) == 0) ||
         error_set(error, "cannot write %s: %s", path, strerror(errno)));
    if (!is_whole) {
        unlink(draft);
    }
    close(file);
    return is_whole;
}

static ExitCode back_up(Arena *arena, const Strings *operands) {
    const char *path = operands->items[0];
    bool is_piped = text_equal(path, "-");
    if (is_piped && isatty(STDOUT_FILENO)) {
        return command_misuse("a terminal would garble the backup; redirect it to a file (and with "
                              "'docker compose exec', add -T)");
    }
    ExitCode located = locate_database(arena, false);
    if (located != EXIT_DONE) {
        return located;
    }
    Error error;
    if (!(is_piped ? dump_to(arena, 0, &error) : dump_to_file(arena, path, &error))) {
        return command_fail("no backup was made: %s", error.message);
    }
    fprintf(stderr, "Backed up to %s.\n", is_piped ? "standard output" : path);
    return EXIT_DONE;
}

const Command backup_command = {
    .name = "backup",
    .summary = "Writes all of a site to one file, or with - to standard output, while it runs.",
    .example = "assay-server backup assay.dump",
    .operand_names = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .settings = {database_settings, data_dir_settings},
    .run = back_up,
};
