#include "common/cluster.h"

#include <errno.h>
#include <fts.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "common/owner.h"
#include "common/postgres_programs.h"
#include "core/base/text.h"

/* Whom root runs a new cluster as, since Postgres refuses root. In a user's data folder it is that
 * user, so that they can run the site too. */
static const struct passwd *user_for_new(Arena *arena, const char *home) {
    /* For a system with no such users. A cluster runs without a name, though initdb wants one. */
    static const struct passwd unlisted = {.pw_uid = 65534, .pw_gid = 65534};
    struct stat folder;
    bool is_users = stat(dirname(arena_copy(arena, home)), &folder) == 0 && folder.st_uid != 0;
    const struct passwd *user = is_users ? getpwuid(folder.st_uid) : NULL;
    user = user != NULL ? user : getpwnam("postgres");
    user = user != NULL ? user : getpwnam("nobody");
    user = user != NULL ? user : &unlisted;
    return owner_account(arena, user->pw_uid, user->pw_gid);
}

static bool make_home(Arena *arena, const char *home, Error *error) {
    if (mkdir(home, 0700) != 0) {
        return errno == EEXIST || error_set(error, "cannot make %s: %s", home, strerror(errno));
    }
    const struct passwd *user = geteuid() == 0 ? user_for_new(arena, home) : NULL;
    if (user != NULL && lchown(home, user->pw_uid, user->pw_gid) != 0) {
        error_set(error, "cannot give %s to %s: %s", home, user->pw_name, strerror(errno));
        rmdir(home);
        return false;
    }
    return true;
}

bool cluster_claim(Arena *arena, const char *home, const struct passwd **user, Error *error) {
    *user = NULL;
    if (!make_home(arena, home, error)) {
        return false;
    }
    const char *data = arena_printf(arena, "%s/data", home);
    bool exists = access(data, F_OK) == 0;
    const char *path = exists ? data : home;
    struct stat found;
    if (stat(path, &found) != 0) {
        return error_set(error, "cannot read %s: %s", path, strerror(errno));
    }
    if (geteuid() == 0 && found.st_uid == 0) {
        const char *name = user_for_new(arena, home)->pw_name;
        return error_set(error,
                         "%s belongs to root, and PostgreSQL does not run as root. Hand it to "
                         "%s:\n  chown -R %s %s/",
                         path, name, name, text_quote_for_shell(arena, home));
    }
    if (geteuid() == 0) {
        /* Not the folder's group, which may be root's after a chown of the user alone. */
        const struct passwd *listed = getpwuid(found.st_uid);
        *user = owner_account(arena, found.st_uid, listed != NULL ? listed->pw_gid : found.st_gid);
    } else if (exists && found.st_uid != geteuid()) {
        return owner_explain(arena, dirname(arena_copy(arena, home)), path, geteuid(), error);
    }
    return !exists || (found.st_mode & (S_IWGRP | S_IRWXO)) == 0 ||
           error_set(error,
                     "%s is open to other users (its mode is %04o), and PostgreSQL refuses that. "
                     "Close it:\n  chmod -R go= %s",
                     data, found.st_mode & 07777, text_quote_for_shell(arena, home));
}

const char *cluster_find_programs(Arena *arena, const char *home, Error *error) {
    const char *version =
        file_read_line(arena, arena_printf(arena, "%s/data/PG_VERSION", home), &(Error){0});
    const char *folder = postgres_programs_find(arena, "initdb", version);
    if (folder != NULL) {
        return folder;
    }
    if (version == NULL) {
        error_set(error, "cannot find PostgreSQL's initdb; install the package postgresql");
        return NULL;
    }
    const char *other = postgres_programs_find(arena, "initdb", NULL);
    long installed = other != NULL ? postgres_programs_version(arena, other, "initdb") : 0;
    const char *word = text_quote_for_shell(arena, dirname(arena_copy(arena, home)));
    const char *upgrade = arena_printf(arena,
                                       " With it there, these move the site to %ld:\n"
                                       "  assay-server backup assay.dump --data-dir %s\n"
                                       "  assay-server restore assay.dump --data-dir NEW-FOLDER",
                                       installed, word);
    error_set(error,
              "the database in %s was made by PostgreSQL %s, and no other version can open it%s. "
              "Install the package postgresql-%s, or add the folder of that version's programs to "
              "the end of the PATH.%s",
              home, version, installed > 0 ? arena_printf(arena, "; %ld is here", installed) : "",
              version, installed > strtol(version, NULL, 10) ? upgrade : "");
    return NULL;
}

static bool is_closed_to(uid_t user, const FTSENT *entry) {
    mode_t needed = S_IRUSR | S_IWUSR | (S_ISDIR(entry->fts_statp->st_mode) ? S_IXUSR : 0);
    return entry->fts_statp->st_uid != user || (entry->fts_statp->st_mode & needed) != needed;
}

void cluster_explain(Arena *arena, const char *home, const struct passwd *user, Error *error) {
    uid_t id = user != NULL ? user->pw_uid : geteuid();
    FTS *walk = memory_require(fts_open((char *[]){arena_copy(arena, home), NULL},
                                        FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL));
    for (const FTSENT *entry; (entry = fts_read(walk)) != NULL;) {
        if (entry->fts_info != FTS_NS && is_closed_to(id, entry)) {
            Error cause;
            owner_explain(arena, home, entry->fts_path, id, &cause);
            error_set(error, "%s\n%s", arena_copy(arena, error->message), cause.message);
            break;
        }
    }
    fts_close(walk);
}
