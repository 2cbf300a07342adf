/* Child processes that cannot outlive their parent. For single-threaded programs. */
#pragma once

#include <pwd.h>
#include <sys/types.h>

#include "core/base/buffer.h"
#include "core/base/error.h"
#include "core/base/list.h"

typedef struct {
    Strings arguments;   /* the first is the program's path */
    Strings environment; /* "NAME=VALUE" to set, or "NAME" to remove */
    const char *folder;  /* if not NULL, where it starts */
    /* 0 gives /dev/null as the input, and the parent's own output and errors. */
    int input_fd;
    int output_fd;
    int errors_fd;
    int shared_fd;             /* if not 0, stays open in the child under the same number */
    const struct passwd *user; /* if not NULL, whom to run as */
    int niceness;
    int stop_signal; /* what makes it exit; also sent when the parent dies */
} ChildOptions;

/* The process id, or -1. The child has a session of its own, so Ctrl-C reaches only the parent. */
pid_t child_start(const ChildOptions *options, Error *error);

/* Waits up to `seconds` for the child to end, and reaps it. */
bool child_wait(pid_t child, double seconds, int *status);

/* Sends `signal`, then SIGKILL if the child outlasts `grace_s`. Reaps it. */
void child_stop(pid_t child, int signal, double grace_s);

/* Waits for what child_start returned, and reaps it. False unless it exits with 0. */
bool child_finish(pid_t child, const ChildOptions *options, Error *error);

/* Runs a child to its end, appending its standard output. False unless it exits with 0. */
bool child_run(ChildOptions options, Buffer *output, Error *error);

/* "exited with code 3", "was killed by signal 9 (Killed)" */
const char *child_describe_end(Arena *arena, int status);

/* The path of another of Assay's programs, which are installed side by side. */
const char *child_sibling_program(Arena *arena, const char *name);

/* An argument list from its strings. */
#define ARGUMENTS(...)                                                                             \
    ((Strings){.items = (const char *[]){__VA_ARGS__},                                             \
               .count = COUNT_OF(((const char *[]){__VA_ARGS__}))})

/* The folders on the PATH that have the program; and the first of them, or NULL. */
Strings child_folders_on_path(Arena *arena, const char *program);
const char *child_folder_on_path(Arena *arena, const char *program);
