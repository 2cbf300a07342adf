/* The one thread that speaks HTTP. It never blocks: each request goes to a worker, whose reply
 * comes back as a message. */
#pragma once

#include "core/base/error.h"
#include "server/http/origin.h"
#include "server/http/request.h"

typedef struct Loop Loop;

typedef struct {
    int listener; /* the loop closes it */
    unsigned max_connections;
    unsigned patience_s;        /* with a client that keeps the server waiting */
    Networks proxies;           /* whose forwarded headers are believed */
    const Route *const *routes; /* NULL-terminated */
    const Route *fallback;      /* for any other path */
    /* Called on the loop's thread. If it returns true, some thread must call loop_finish later. If
     * not, it gives the reason as a reply. */
    bool (*hand_over)(Request *request, Reply *refusal, void *context);
    /* Called once every request that was ready has been handed over. If it returns true, it is
     * called again within a few milliseconds. */
    bool (*after_turn)(void *context);
    void *context;
} LoopOptions;

Loop *loop_create(LoopOptions options, Error *error);

/* Serves until `stop_fd` is readable, then finishes the requests that it has. */
void loop_run(Loop *loop, int stop_fd);

void loop_destroy(Loop *loop);

/* Any thread may call these two. */
void loop_finish(Loop *loop, Request *request); /* once it has its reply */
void loop_notify(Loop *loop, const char *topic);
