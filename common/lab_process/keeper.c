#include "common/lab_process/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/file.h"
#include "common/lab_process/tree.h"

enum {
    KILL_WAIT_S = 5,
    /* The keeper's descriptors, after the three standard ones. */
    INPUT_FD = 3,
    SOCKET_FD,
    DESCRIPTOR_COUNT,
};

typedef struct {
    pid_t program; /* -1 if it could not start */
    Error error;
} Started;

/* The owner's other descriptors may be its connection to the server or its lock on a GPU. */
static bool keep_only(const ChildOptions *options, int socket) {
    int kept[DESCRIPTOR_COUNT] = {options->input_fd, options->output_fd, options->errors_fd,
                                  options->input_fd, socket};
    for (int i = 0; i < DESCRIPTOR_COUNT; i++) {
        kept[i] = fcntl(kept[i], F_DUPFD, DESCRIPTOR_COUNT);
    }
    for (int i = 0; i < DESCRIPTOR_COUNT; i++) {
        if (dup3(kept[i], i, i >= INPUT_FD ? O_CLOEXEC : 0) < 0) {
            return false;
        }
    }
    closefrom(DESCRIPTOR_COUNT);
    return true;
}

/* If memory runs out between two checks, the kernel should kill the lab and not the database. */
static void offer_to_oom_killer(pid_t program) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/oom_score_adj", (int)program);
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file >= 0) {
        dprintf(file, "1000");
        close(file);
    }
}

/* Until the program ends or the owner goes. Orphans are reaped as they end. */
static int await_end(pid_t program) {
    sigset_t ends;
    sigemptyset(&ends);
    sigaddset(&ends, SIGCHLD);
    struct pollfd watched[] = {{SOCKET_FD, POLLIN, 0},
                               {signalfd(-1, &ends, SFD_NONBLOCK), POLLIN, 0}};
    while (watched[0].revents == 0) {
        struct signalfd_siginfo unused;
        while (read(watched[1].fd, &unused, sizeof unused) > 0) {
        }
        int status;
        for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == program) {
                return status;
            }
        }
        poll(watched, COUNT_OF(watched), 1000);
    }
    return W_EXITCODE(0, SIGKILL);
}

static void keep(ChildOptions options, const char *scratch, int socket) {
    /* What is aimed at the owner, by its group or its name, must not take the keeper too. */
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setsid();
    prctl(PR_SET_NAME, "lab-keeper");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (!keep_only(&options, socket)) {
        return;
    }
    options.input_fd = INPUT_FD;
    options.output_fd = 0;
    options.errors_fd = 0;
    Started started = {0};
    started.program = child_start(&options, &started.error);
    send(SOCKET_FD, &started, sizeof started, MSG_NOSIGNAL);
    int status = 0;
    if (started.program > 0) {
        offer_to_oom_killer(started.program);
        status = await_end(started.program);
        kill(-started.program, SIGKILL);
        process_tree_end(KILL_WAIT_S);
    }
    if (scratch != NULL) {
        file_remove_folder(scratch, &started.error);
    }
    send(SOCKET_FD, &status, sizeof status, MSG_NOSIGNAL);
}

bool keeper_start(Keeper *keeper, const ChildOptions *options, const char *scratch, Error *error) {
    *keeper = (Keeper){.scratch = scratch, .socket = -1};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return error_set(error, "cannot make a socket: %s", strerror(errno));
    }
    signal(SIGCHLD, SIG_DFL);         /* if our own parent ignored it, no status would be kept */
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* in case the keeper is killed */
    pid_t pid = fork();
    if (pid == 0) {
        keep(*options, scratch, ends[1]);
        _exit(0);
    }
    Started started = {.program = -1};
    error_set(&started.error, "cannot start a process: %s",
              pid < 0 ? strerror(errno) : "its keeper ended");
    close(ends[1]);
    *keeper = (Keeper){.scratch = scratch, .pid = pid > 0 ? pid : 0, .socket = ends[0]};
    recv(keeper->socket, &started, sizeof started, 0);
    if (started.program <= 0) {
        *error = started.error;
        keeper_stop(keeper);
        return false;
    }
    keeper->program = started.program;
    return true;
}

int keeper_read_status(const Keeper *keeper) {
    int status;
    return recv(keeper->socket, &status, sizeof status, 0) == sizeof status
               ? status
               : W_EXITCODE(0, SIGKILL);
}

void keeper_stop(Keeper *keeper) {
    if (keeper->socket >= 0) {
        close(keeper->socket);
    }
    int status = 0;
    if (keeper->pid > 0 && (!child_wait(keeper->pid, KILL_WAIT_S + 1, &status) || status != 0)) {
        process_tree_end(KILL_WAIT_S);
    }
    if (keeper->scratch != NULL) {
        file_remove_folder(keeper->scratch, &(Error){0}); /* if the keeper did not live to */
    }
    keeper->scratch = NULL;
    keeper->pid = 0;
    keeper->socket = -1;
}
