#include "common/postgres_programs.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/child.h"

static bool has_program(Arena *arena, const char *folder, const char *program) {
    return access(arena_printf(arena, "%s/%s", folder, program), X_OK) == 0;
}

long postgres_programs_version(Arena *arena, const char *folder, const char *program) {
    static const char before[] = "(PostgreSQL) ";
    Buffer output = {0};
    const char *path = arena_printf(arena, "%s/%s", folder, program);
    child_run((ChildOptions){.arguments = ARGUMENTS(path, "--version")}, &output, &(Error){0});
    const char *found = strstr(buffer_finish(&output, arena), before);
    return found != NULL ? strtol(found + strlen(before), NULL, 10) : 0;
}

static const char *find_on_path(Arena *arena, const char *program, long version) {
    Strings folders = child_folders_on_path(arena, program);
    LIST_EACH (folder, folders) {
        if (postgres_programs_version(arena, *folder, program) == version) {
            return *folder;
        }
    }
    return NULL;
}

const char *postgres_programs_find(Arena *arena, const char *program, const char *version) {
    long number = version != NULL ? strtol(version, NULL, 10) : 0;
    const char *folder = NULL;
    glob_t found = {0};
    const char *pattern = version != NULL ? arena_printf(arena, "lib/postgresql/%ld/bin", number)
                                          : "lib/postgresql/[1-9][0-9]/bin";
    glob(arena_printf(arena, "/usr/%s", pattern), 0, NULL, &found);
    glob(child_sibling_program(arena, arena_printf(arena, "../%s", pattern)), GLOB_APPEND, NULL,
         &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (has_program(arena, found.gl_pathv[i], program)) {
            folder = arena_copy(arena, found.gl_pathv[i]);
        }
    }
    globfree(&found);
    if (folder != NULL) {
        return folder;
    }
    return version != NULL ? find_on_path(arena, program, number)
                           : child_folder_on_path(arena, program);
}
