#include "common/data_dir.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/file.h"
#include "common/owner.h"

static const char *data_dir;

const Setting data_dir_settings[] = {
    {.name = "data-dir",
     .placeholder = "DIR",
     .help = "Where 'assay up' keeps its data. Default: ~/.local/share/assay.",
     .check = setting_check_folder,
     .text = &data_dir},
    {0},
};

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (home != NULL && *home != '\0') {
        return home;
    }
    const struct passwd *user = getpwuid(getuid());
    return user != NULL ? user->pw_dir : ".";
}

bool data_dir_is_given(void) {
    return data_dir != NULL && *data_dir != '\0';
}

const char *data_dir_path(Arena *arena) {
    if (data_dir_is_given()) {
        return data_dir;
    }
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home != NULL && *data_home == '/') {
        return arena_printf(arena, "%s/assay", data_home);
    }
    return arena_printf(arena, "%s/.local/share/assay", home_folder());
}

static bool check_access(Arena *arena, const char *folder, Error *error) {
    static const char *const names[] = {"",
                                        "/lock",
                                        "/admin.token",
                                        "/runner.token",
                                        "/postgres.log",
                                        "/postgres/data",
                                        "/postgres/data/PG_VERSION"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *path = arena_printf(arena, "%s%s", folder, names[i]);
        if (access(path, R_OK | W_OK) != 0 && errno == EACCES) {
            /* It may be a folder above that is closed. */
            while (access(path, F_OK) != 0 && strlen(path) > strlen(folder)) {
                *strrchr(path, '/') = '\0';
            }
            return owner_explain(arena, folder, path, geteuid(), error);
        }
    }
    return true;
}

bool data_dir_claim(Arena *arena, Error *error) {
    const char *folder = data_dir_path(arena);
    if (!file_make_folder(arena, folder, error) || !check_access(arena, folder, error)) {
        return false;
    }
    int lock = owner_open(arena, folder, "lock", O_RDWR);
    if (lock < 0) {
        return error_set(error, "cannot write in %s: %s", folder, strerror(errno));
    }
    return flock(lock, LOCK_EX | LOCK_NB) == 0 ||
           error_set(error, "another 'assay up' is already using %s; stop it, or give --data-dir",
                     folder);
}

bool data_dir_is_claimed(Arena *arena) {
    int lock = open(arena_printf(arena, "%s/lock", data_dir_path(arena)), O_RDONLY | O_CLOEXEC);
    if (lock < 0) {
        return false;
    }
    bool is_claimed = flock(lock, LOCK_SH | LOCK_NB) != 0;
    close(lock);
    return is_claimed;
}
