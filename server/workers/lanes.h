/* A pool's queue. The requests of one route and one cost wait in a lane, lanes take turns, and each
 * may hold only a share of the threads. So a flood on any route delays that route, and leaves
 * threads for the rest. The caller does the locking. */
#pragma once

#include <sys/queue.h>

#include "server/http/request.h"

typedef struct Lane Lane;

typedef struct {
    size_t threads;
    size_t capacity;
    bool is_single; /* all requests share one lane, and are served in the order that they came */
    size_t waiting;
    size_t limited_threads;   /* that are serving a lane which has only a share */
    TAILQ_HEAD(, Lane) turns; /* the lanes with a request that waits or is being served */
} Lanes;

void lanes_init(Lanes *lanes, size_t threads, size_t capacity, bool is_single);

/* False if the queue, or the request's lane, is full. */
bool lanes_add(Lanes *lanes, Request *request);

/* While a batch is being served, the next few requests of its lane wait for it to end, and so are
 * served together. They get another thread if it takes long, so this changes with the time. */
bool lanes_can_give(const Lanes *lanes, double now);

/* Adds to `batch` the next request and any that may be served with it, up to MAX_BATCH. Returns
 * their lane, for lanes_release once they are served; NULL if no lane may take a thread. */
Lane *lanes_take(Lanes *lanes, Batch *batch, double now);

void lanes_release(Lanes *lanes, Lane *lane);
