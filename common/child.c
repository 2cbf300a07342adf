#include "common/child.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "common/clock.h"

static bool redirect(const ChildOptions *options) {
    int input =
        options->input_fd != 0 ? options->input_fd : open("/dev/null", O_RDONLY | O_CLOEXEC);
    return dup2(input, STDIN_FILENO) >= 0 &&
           (options->output_fd == 0 || dup2(options->output_fd, STDOUT_FILENO) >= 0) &&
           (options->errors_fd == 0 || dup2(options->errors_fd, STDERR_FILENO) >= 0) &&
           (options->shared_fd == 0 || fcntl(options->shared_fd, F_SETFD, 0) == 0);
}

static bool become(const struct passwd *user) {
    return user == NULL || (chdir("/") == 0 && setgroups(0, NULL) == 0 &&
                            setgid(user->pw_gid) == 0 && setuid(user->pw_uid) == 0);
}

/* In the child. Returns only on failure, with errno set. */
static void execute(const ChildOptions *options, pid_t parent) {
    sigset_t none;
    sigemptyset(&none);
    setsid();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + options->niceness);
    LIST_EACH (entry, options->environment) {
        if (strchr(*entry, '=') != NULL) {
            putenv((char *)*entry);
        } else {
            unsetenv(*entry);
        }
    }
    /* Changing user clears the parent-death signal, so that is set last. */
    if (!redirect(options) || !become(options->user) ||
        (options->folder != NULL && chdir(options->folder) != 0) ||
        prctl(PR_SET_PDEATHSIG, options->stop_signal != 0 ? options->stop_signal : SIGKILL) != 0 ||
        getppid() != parent) {
        return;
    }
    char **words = memory_require(calloc(options->arguments.count + 1, sizeof(char *)));
    memcpy(words, options->arguments.items, options->arguments.count * sizeof(char *));
    execv(words[0], words);
    free(words);
}

pid_t child_start(const ChildOptions *options, Error *error) {
    signal(SIGCHLD, SIG_DFL); /* if our own parent ignored it, no exit status would be kept */
    /* The child writes its errno here if it cannot start; a successful exec just closes it. */
    int report[2];
    int failure = pipe2(report, O_CLOEXEC) == 0 ? 0 : errno;
    pid_t child = -1;
    if (failure == 0) {
        pid_t parent = getpid();
        child = fork();
        if (child == 0) {
            execute(options, parent);
            _exit(write(report[1], &errno, sizeof errno) < 0 ? 126 : 127);
        }
        failure = child < 0 ? errno : 0;
        close(report[1]);
        if (child > 0 && read(report[0], &failure, sizeof failure) > 0) {
            waitpid(child, NULL, 0);
        }
        close(report[0]);
    }
    if (failure != 0) {
        error_set(error, "cannot run %s: %s", options->arguments.items[0], strerror(failure));
        return -1;
    }
    return child;
}

bool child_wait(pid_t child, double seconds, int *status) {
    double deadline = clock_seconds() + seconds;
    while (waitpid(child, status, WNOHANG) == 0) {
        if (clock_seconds() >= deadline) {
            return false;
        }
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    }
    return true;
}

void child_stop(pid_t child, int signal, double grace_s) {
    int status;
    kill(child, signal);
    if (!child_wait(child, grace_s, &status)) {
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
    }
}

bool child_run(ChildOptions options, Buffer *output, Error *error) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return error_set(error, "cannot make a pipe: %s", strerror(errno));
    }
    options.output_fd = ends[1];
    pid_t child = child_start(&options, error);
    close(ends[1]);
    char piece[4096];
    for (ssize_t length; (length = read(ends[0], piece, sizeof piece)) > 0;) {
        buffer_append_bytes(output, piece, (size_t)length);
    }
    close(ends[0]);
    return child_finish(child, &options, error);
}

bool child_finish(pid_t child, const ChildOptions *options, Error *error) {
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) < 0) {
        return error_set(error, "cannot tell how %s ended: %s",
                         basename(options->arguments.items[0]), strerror(errno));
    }
    if (child < 0 || status == 0) {
        return child > 0;
    }
    Arena *arena = arena_create();
    error_set(error, "%s %s", basename(options->arguments.items[0]),
              child_describe_end(arena, status));
    arena_destroy(arena);
    return false;
}

const char *child_describe_end(Arena *arena, int status) {
    return WIFSIGNALED(status) ? arena_printf(arena, "was killed by signal %d (%s)",
                                              WTERMSIG(status), strsignal(WTERMSIG(status)))
                               : arena_printf(arena, "exited with code %d", WEXITSTATUS(status));
}

const char *child_sibling_program(Arena *arena, const char *name) {
    char self[PATH_MAX] = "";
    const char *slash =
        readlink("/proc/self/exe", self, sizeof self - 1) > 0 ? strrchr(self, '/') : NULL;
    return slash != NULL ? arena_printf(arena, "%.*s/%s", (int)(slash - self), self, name) : name;
}

Strings child_folders_on_path(Arena *arena, const char *program) {
    Strings folders = {0};
    const char *search_path = getenv("PATH");
    char *rest = arena_copy(arena, search_path != NULL ? search_path : "");
    for (const char *folder; (folder = strsep(&rest, ":")) != NULL;) {
        if (access(arena_printf(arena, "%s/%s", folder, program), X_OK) == 0) {
            strings_add(arena, &folders, folder);
        }
    }
    return folders;
}

const char *child_folder_on_path(Arena *arena, const char *program) {
    Strings folders = child_folders_on_path(arena, program);
    return folders.count > 0 ? folders.items[0] : NULL;
}
