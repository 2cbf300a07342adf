#include "common/owner.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/text.h"

const struct passwd *owner_account(Arena *arena, uid_t user, gid_t group) {
    const struct passwd *listed = getpwuid(user);
    struct passwd *account = ARENA_NEW(arena, struct passwd);
    account->pw_name =
        listed != NULL ? arena_copy(arena, listed->pw_name) : arena_printf(arena, "%u", user);
    account->pw_uid = user;
    account->pw_gid = group;
    return account;
}

static bool give(int file, const struct stat *heir) {
    return heir->st_uid == 0 || fchown(file, heir->st_uid, heir->st_gid) == 0;
}

bool owner_pass_on(Arena *arena, int file, const char *path) {
    const char *folder = dirname(arena_copy(arena, path));
    struct stat place;
    struct stat found;
    /* In a folder such as /tmp anyone could have put a file of that name, to be given a secret. */
    if (geteuid() != 0 || stat(folder, &place) != 0 || (place.st_mode & S_ISVTX)) {
        return true;
    }
    bool has_heir =
        lstat(path, &found) == 0 || (lstat(arena_printf(arena, "%s/lock", folder), &found) == 0 &&
                                     found.st_uid == place.st_uid);
    return !has_heir || give(file, &found);
}

int owner_open(Arena *arena, const char *folder, const char *name, int flags) {
    const char *path = arena_printf(arena, "%s/%s", folder, name);
    struct stat place;
    if (geteuid() != 0 || stat(folder, &place) != 0 || place.st_uid == 0) {
        return open(path, flags | O_CREAT | O_CLOEXEC, 0600);
    }
    int file = open(path, flags | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) {
        /* The user's link must not lead root to write elsewhere. */
        return errno == EEXIST ? open(path, flags | O_NOFOLLOW | O_CLOEXEC) : -1;
    }
    if (!give(file, &place)) {
        int failure = errno;
        close(file);
        unlink(path);
        errno = failure;
        return -1;
    }
    return file;
}

bool owner_explain(Arena *arena, const char *folder, const char *path, uid_t user, Error *error) {
    const char *word = text_quote_for_shell(arena, folder);
    const char *name = owner_account(arena, user, 0)->pw_name;
    struct stat found;
    if (stat(path, &found) != 0 || found.st_uid == user) {
        return error_set(error, "the permissions of %s keep %s out. Run:\n  chmod -R u+rwX %s",
                         path, name, word);
    }
    return error_set(error,
                     "%s belongs to %s, so %s cannot use it. %sIf this is the data of a site that "
                     "%s is to run, hand it over:\n  sudo chown -R %s %s",
                     path, owner_account(arena, found.st_uid, 0)->pw_name, name,
                     geteuid() != 0 ? "Use another's site as that user, or with sudo. " : "", name,
                     name, word);
}
