#include "common/input_paths.h"

#include <dirent.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "common/file.h"
#include "core/bank/limits.h"
#include "core/base/text.h"
#include "core/formats/evidence_file.h"

static bool may_hold_questions(const char *name) {
    static const char *const endings[] = {".yaml", ".yml", ".json", ".md",  ".markdown", ".txt",
                                          ".gift", ".xml", ".zip",  ".csv", ".tsv",      ".xlsx"};
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending != NULL && i < COUNT_OF(endings); i++) {
        if (strcasecmp(ending, endings[i]) == 0) {
            return !text_starts_with(name, "~$"); /* Excel's lock file */
        }
    }
    return false;
}

static bool is_evidence(const char *path) {
    if (!text_ends_with(path, ".json")) {
        return false;
    }
    Arena *arena = arena_create();
    size_t length;
    const char *bytes = file_read(arena, path, EVIDENCE_MAX_FILE_BYTES, &length, &(Error){0});
    bool found = bytes != NULL && evidence_file_recognise(bytes, length);
    arena_destroy(arena);
    return found;
}

static void add_folder(Arena *arena, const char *folder, Strings *files) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) {
        strings_add(arena, files, folder); /* reading it will say what is wrong */
        return;
    }
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const char *path =
            arena_printf(arena, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
        struct stat status;
        if (name[0] != '.' && lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
            add_folder(arena, path, files);
        } else if (name[0] != '.' && may_hold_questions(name) && !is_evidence(path)) {
            strings_add(arena, files, path);
        }
        free(entries[i]);
    }
    free(entries);
}

Strings input_paths_expand(Arena *arena, const Strings *paths) {
    Strings files = {0};
    LIST_EACH (path, *paths) {
        struct stat status;
        if (stat(*path, &status) == 0 && S_ISDIR(status.st_mode)) {
            add_folder(arena, *path, &files);
        } else {
            strings_add(arena, &files, *path);
        }
    }
    return files;
}

static const char *resolve(Arena *arena, const char *path) {
    char *real = realpath(path, NULL);
    arena_defer(arena, free, real);
    return real;
}

/* Someone else's file must not be able to publish a picture from elsewhere on this machine. */
const char *input_paths_read_beside(Arena *arena, const char *file_name, const char *path,
                                    size_t *length) {
    const char *folder = resolve(arena, dirname(arena_copy(arena, file_name)));
    const char *real =
        folder != NULL ? resolve(arena, arena_printf(arena, "%s/%s", folder, path)) : NULL;
    struct stat status;
    if (real == NULL || !text_starts_with(real, arena_printf(arena, "%s/", folder)) ||
        stat(real, &status) != 0 || !S_ISREG(status.st_mode)) {
        return NULL;
    }
    return file_read(arena, real, BANK_MAX_FILE_BYTES, length, &(Error){0});
}
