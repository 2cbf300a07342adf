#include "common/postgres.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/clock.h"
#include "common/cluster.h"
#include "common/file.h"
#include "common/owner.h"
#include "common/stop_signal.h"
#include "core/base/text.h"

/* A fatal error is followed by lines about the shutdown that it causes. */
static const char *last_words(Arena *arena, const Postgres *postgres) {
    const char *log = file_read_line(arena, postgres->log_path, &(Error){0});
    log = log != NULL && *log != '\0' ? log : "no message";
    const char *fatal = strstr(log, "FATAL:");
    const char *newline = strrchr(log, '\n');
    const char *last = newline != NULL ? newline + 1 : log;
    const char *line = fatal != NULL ? fatal : last;
    return arena_printf(arena, "%.*s (see %s)", (int)strcspn(line, "\n"), line, postgres->log_path);
}

static bool run_quietly(ChildOptions options, Error *error) {
    Buffer ignored = {0};
    bool succeeded = child_run(options, &ignored, error);
    buffer_free(&ignored);
    return succeeded;
}

/* Made under another name and then renamed, so that an interrupted first start leaves no trap. */
static bool create_cluster(Arena *arena, ChildOptions options, const char *programs,
                           const char *home, const char *home_for_child, Error *error) {
    const char *draft = arena_printf(arena, "%s/draft", home);
    const char *draft_for_child = arena_printf(arena, "%s/draft", home_for_child);
    options.arguments =
        ARGUMENTS(arena_printf(arena, "%s/initdb", programs), "--pgdata", draft_for_child,
                  "--encoding=UTF8", "--locale=C.UTF-8", "--username=assay", "--auth=trust");
    if (!file_remove_folder(draft, error) || !run_quietly(options, error)) {
        return false;
    }
    options.arguments = ARGUMENTS(arena_printf(arena, "%s/postgres", programs), "--single", "-D",
                                  draft_for_child, "-c", "exit_on_error=on", "postgres");
    options.input_fd = memfd_create("commands", MFD_CLOEXEC);
    dprintf(options.input_fd, "create database assay\n");
    lseek(options.input_fd, 0, SEEK_SET);
    bool created = run_quietly(options, error);
    close(options.input_fd);
    return created && (rename(draft, arena_printf(arena, "%s/data", home)) == 0 ||
                       error_set(error, "cannot rename %s: %s", draft, strerror(errno)));
}

static void remove_socket_folder(void *path) {
    file_remove_folder(path, &(Error){0});
}

/* Not in the data folder: a socket's path may have only 107 bytes. */
static const char *make_socket_folder(Arena *arena, const struct passwd *owner, Error *error) {
    char *folder = mkdtemp(arena_copy(arena, "/tmp/assay-XXXXXX"));
    if (folder == NULL) {
        error_set(error, "cannot make a folder in /tmp: %s", strerror(errno));
        return NULL;
    }
    arena_defer(arena, remove_socket_folder, folder);
    if (owner != NULL && chown(folder, owner->pw_uid, owner->pw_gid) != 0) {
        error_set(error, "cannot give %s to %s: %s", folder, owner->pw_name, strerror(errno));
        return NULL;
    }
    return folder;
}

static const char *home_in(Arena *arena, const char *data_dir) {
    return arena_printf(arena, "%s/postgres", data_dir);
}

/* One that is closed to us counts, so that the error is about that. */
bool postgres_exists(Arena *arena, const char *data_dir) {
    return access(arena_printf(arena, "%s/data/PG_VERSION", home_in(arena, data_dir)), F_OK) == 0 ||
           errno == EACCES;
}

static bool fail_with_cause(Arena *arena, const char *data_dir, const Postgres *postgres,
                            Error *error) {
    error_set(error, "%s: %s", arena_copy(arena, error->message), last_words(arena, postgres));
    cluster_explain(arena, home_in(arena, data_dir), postgres->service.child.user, error);
    return false;
}

static bool prepare(Arena *arena, const char *data_dir, Postgres *postgres, Error *error) {
    const char *home = home_in(arena, data_dir);
    ChildOptions *child = &postgres->service.child;
    *postgres = (Postgres){
        .service = {"PostgreSQL", .child.stop_signal = SIGINT}, /* SIGTERM would wait for clients */
        .log_path = arena_printf(arena, "%s/postgres.log", data_dir),
        .pid_file = arena_printf(arena, "%s/data/postmaster.pid", home),
    };
    const char *programs = cluster_claim(arena, home, &child->user, error)
                               ? cluster_find_programs(arena, home, error)
                               : NULL;
    if (programs == NULL) {
        return false;
    }
    int log = owner_open(arena, data_dir, "postgres.log", O_WRONLY | O_TRUNC | O_APPEND);
    if (log < 0) {
        return error_set(error, "cannot write %s: %s", postgres->log_path, strerror(errno));
    }
    child->output_fd = child->errors_fd = log;
    /* Another user may be barred from the folders above, such as /root, so it gets this open. */
    const char *home_for_child = home;
    if (child->user != NULL) {
        child->shared_fd = open(home, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        home_for_child = arena_printf(arena, "/proc/self/fd/%d", child->shared_fd);
    }

    if (!postgres_exists(arena, data_dir) &&
        !create_cluster(arena, *child, programs, home, home_for_child, error)) {
        error_wrap(error, "cannot create the database");
        return fail_with_cause(arena, data_dir, postgres, error);
    }
    const char *sockets = make_socket_folder(arena, child->user, error);
    if (sockets == NULL) {
        return false;
    }
    /* The port only names the socket. It is spelt out so that PGPORT cannot change it. */
    postgres->url = arena_printf(arena, "postgresql://assay@/assay?host=%s&port=5432", sockets);
    /* Terse errors leave out a refused row, which might hold a password's hash. */
    Strings arguments = ARGUMENTS(arena_printf(arena, "%s/postgres", programs), "-D",
                                  arena_printf(arena, "%s/data", home_for_child), "-k", sockets,
                                  "-p", "5432", "-c", "listen_addresses=", "-c",
                                  "log_error_verbosity=terse", "-c", "shared_buffers=512MB");
    strings_extend(arena, &child->arguments, &arguments);
    return true;
}

static bool is_ready(const Postgres *postgres) {
    Arena *arena = arena_create();
    /* Its first line is the process id, and its last the state. */
    const char *lines = file_read_line(arena, postgres->pid_file, &(Error){0});
    bool ready = lines != NULL && strtol(lines, NULL, 10) == postgres->service.pid &&
                 text_ends_with(lines, "\nready");
    arena_destroy(arena);
    return ready;
}

static bool is_in_use(const Postgres *postgres) {
    Arena *arena = arena_create();
    const char *lines = file_read_line(arena, postgres->pid_file, &(Error){0});
    const char *path =
        arena_printf(arena, "/proc/%ld/comm", lines != NULL ? strtol(lines, NULL, 10) : 0);
    bool in_use = text_equal(file_read_line(arena, path, &(Error){0}), "postgres");
    arena_destroy(arena);
    return in_use;
}

/* That of an `assay up` that was killed a moment ago may still be shutting down. */
static void wait_for_predecessor(const Postgres *postgres, int stop_fd) {
    double deadline = clock_seconds() + 20;
    while (is_in_use(postgres) && clock_seconds() < deadline && !stop_signal_wait(stop_fd, 0.05)) {
    }
}

bool postgres_start(Arena *arena, const char *data_dir, int stop_fd, Postgres *postgres,
                    Error *error) {
    if (!prepare(arena, data_dir, postgres, error)) {
        return false;
    }
    wait_for_predecessor(postgres, stop_fd);
    if (!service_start(&postgres->service, error)) {
        return false;
    }
    while (!is_ready(postgres)) {
        if (!service_keep_waiting(&postgres->service, stop_fd, error)) {
            return fail_with_cause(arena, data_dir, postgres, error);
        }
    }
    return file_write_secret(arena, arena_printf(arena, "%s/database.url", data_dir), postgres->url,
                             error);
}
