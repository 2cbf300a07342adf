/* A fixed number of worker threads behind a bounded queue. Each worker has a database connection
 * of its own, so slow work in one pool takes nothing from another. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

typedef struct Pool Pool;

typedef struct {
    size_t threads;
    size_t queue_size;
    bool has_lanes; /* see server/workers/lanes.h; otherwise requests are served as they came */
    bool is_bulk;   /* see db_make_bulk */
    const char *database_url;
    int statement_limit_s;
    int niceness;                                      /* added to its threads' */
    void (*serve)(Batch batch, Db *db, void *context); /* on a worker's thread */
    void *context;
} PoolOptions;

Pool *pool_create(PoolOptions options);

/* Never blocks. False if the queue is full. */
bool pool_submit(Pool *pool, Request *request);

/* Call it after submitting all that is at hand, so that a worker finds those together. If it
 * returns true, call it again soon: a lane may be holding requests back (lanes_can_give). */
bool pool_wake(Pool *pool);

typedef struct {
    size_t threads;
    size_t busy;
    size_t waiting;
    size_t queue_size;
} PoolLoad;

PoolLoad pool_load(Pool *pool);

/* Serves what is queued, then joins the workers. */
void pool_destroy(Pool *pool);
