/* A program whose whole family dies with it, and with us. A forked keeper stands between the two.
 * It adopts every orphan, so neither setsid nor a double fork gets away, and it kills them all when
 * the program ends or our end of its socket closes, which the kernel does even after SIGKILL. That
 * takes no privilege, as a cgroup or a PID namespace would. For a single-threaded program that has
 * no other children meanwhile. */
#pragma once

#include "common/child.h"

typedef struct {
    const char *scratch;
    pid_t pid; /* the keeper's; 0 once it has been stopped */
    pid_t program;
    int socket; /* becomes readable when the program and all its family have ended */
} Keeper;

/* The program gets the three descriptors of `options`, which must all be set, and no others.
 * `scratch`, unless it is NULL, is a folder to remove at the end. */
bool keeper_start(Keeper *keeper, const ChildOptions *options, const char *scratch, Error *error);

/* Once the socket is readable: how the program ended, as waitpid gives it. */
int keeper_read_status(const Keeper *keeper);

/* Kills whatever still runs, and waits for that. */
void keeper_stop(Keeper *keeper);
