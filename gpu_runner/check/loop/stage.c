#include "gpu_runner/check/loop/stage.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/child.h"
#include "common/cluster.h"
#include "common/file.h"

typedef struct {
    mode_t mode;
    const struct passwd *owner; /* NULL for ourselves */
} Access;

static bool copy_file(const char *from, const char *to) {
    int source = open(from, O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        return false;
    }
    int target = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    ssize_t copied = target < 0 ? -1 : 1;
    while (copied > 0) {
        copied = sendfile(target, source, NULL, INT_MAX);
    }
    close(source);
    return target >= 0 && close(target) == 0 && copied == 0;
}

static bool copy_entry(const FTSENT *entry, const char *to, Access access) {
    errno = entry->fts_errno;
    bool made = entry->fts_info == FTS_D
                    ? mkdir(to, 0700) == 0
                    : entry->fts_info == FTS_F && copy_file(entry->fts_path, to);
    return made && chmod(to, access.mode) == 0 &&
           (access.owner == NULL || chown(to, access.owner->pw_uid, access.owner->pw_gid) == 0);
}

static bool copy_tree(Arena *arena, const char *name, const char *to, Access access, Error *error) {
    char *from = arena_copy(arena, child_sibling_program(arena, name));
    FTS *walk = memory_require(fts_open((char *[]){from, NULL}, FTS_LOGICAL, NULL));
    bool copied = true;
    for (const FTSENT *entry; copied && (entry = fts_read(walk)) != NULL;) {
        const char *copy = arena_printf(arena, "%s%s", to, entry->fts_path + strlen(from));
        copied =
            entry->fts_info == FTS_DP || copy_entry(entry, copy, access) ||
            error_set(error, "cannot copy %s to %s: %s", entry->fts_path, copy, strerror(errno));
    }
    fts_close(walk);
    return copied;
}

static void remove_copy(void *path) {
    file_remove_folder(path, &(Error){0});
}

const char *stage_folder(Arena *arena, Error *error) {
    const char *parent = getenv("TMPDIR");
    parent = parent != NULL && *parent == '/' ? parent : "/tmp";
    char *copy = mkdtemp(arena_printf(arena, "%s/assay-loop-XXXXXX", parent));
    if (copy == NULL) {
        error_set(error, "cannot make a folder in %s: %s", parent, strerror(errno));
        return NULL;
    }
    arena_defer(arena, remove_copy, copy);
    chmod(copy, 0755);
    static const char *const programs[] = {"bin", "lib", "share"};
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        if (!copy_tree(arena, programs[i], arena_printf(arena, "%s/%s", copy, programs[i]),
                       (Access){0755, NULL}, error)) {
            return NULL;
        }
    }
    /* Where `assay up` keeps its cluster. */
    const char *home = arena_printf(arena, "%s/data/postgres", copy);
    const struct passwd *user;
    bool copied = file_make_folder(arena, arena_printf(arena, "%s/data", copy), error) &&
                  cluster_claim(arena, home, &user, error) &&
                  copy_tree(arena, "cluster", arena_printf(arena, "%s/data", home),
                            (Access){0700, user}, error);
    return copied ? copy : NULL;
}
