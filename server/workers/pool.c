#include "server/workers/pool.h"

#include <sys/queue.h>
#include <sys/resource.h>

#include "common/clock.h"
#include "common/thread.h"
#include "server/workers/lanes.h"

typedef struct Worker {
    Pool *pool;
    pthread_t thread;
    pthread_cond_t wakes;
    bool is_idle;
    Lane *lane; /* of what it is serving */
    SLIST_ENTRY(Worker) link;
} Worker;

struct Pool {
    Arena *arena;
    PoolOptions options;
    Worker *workers;

    pthread_mutex_t lock;
    Lanes lanes;
    /* A stack, so that a quiet site keeps using one connection, whose caches are warm. */
    SLIST_HEAD(, Worker) idle;
    bool closing;
};

/* False once the pool is closing and has nothing more for this worker. */
static bool take_requests(Worker *worker, Batch *batch) {
    Pool *pool = worker->pool;
    batch->count = 0;
    pthread_mutex_lock(&pool->lock);
    if (worker->lane != NULL) {
        lanes_release(&pool->lanes, worker->lane);
    }
    while ((worker->lane = lanes_take(&pool->lanes, batch, clock_seconds())) == NULL &&
           !pool->closing) {
        worker->is_idle = true;
        SLIST_INSERT_HEAD(&pool->idle, worker, link);
        while (worker->is_idle && !pool->closing) {
            pthread_cond_wait(&worker->wakes, &pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    pool_wake(pool); /* another worker, for what is left */
    return batch->count > 0;
}

static void *work(void *context) {
    Worker *worker = context;
    Pool *pool = worker->pool;
    /* On Linux this is the calling thread's alone. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + pool->options.niceness);
    Db *db = db_create(pool->options.database_url, pool->options.statement_limit_s);
    if (pool->options.is_bulk) {
        db_make_bulk(db);
    }
    Batch batch;
    while (take_requests(worker, &batch)) {
        pool->options.serve(batch, db, pool->options.context);
    }
    db_destroy(db);
    return NULL;
}

Pool *pool_create(PoolOptions options) {
    Arena *arena = arena_create();
    Pool *pool = ARENA_NEW(arena, Pool);
    pool->arena = arena;
    pool->options = options;
    pool->workers = ARENA_ARRAY(arena, Worker, options.threads);
    lanes_init(&pool->lanes, options.threads, options.queue_size, !options.has_lanes);
    pthread_mutex_init(&pool->lock, NULL);
    for (size_t i = 0; i < options.threads; i++) {
        Worker *worker = &pool->workers[i];
        worker->pool = pool;
        pthread_cond_init(&worker->wakes, NULL);
        worker->thread = thread_start(work, worker);
    }
    return pool;
}

bool pool_submit(Pool *pool, Request *request) {
    pthread_mutex_lock(&pool->lock);
    bool has_room = lanes_add(&pool->lanes, request);
    pthread_mutex_unlock(&pool->lock);
    return has_room;
}

bool pool_wake(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    bool has_waiting = pool->options.has_lanes && pool->lanes.waiting > 0;
    Worker *worker =
        lanes_can_give(&pool->lanes, clock_seconds()) ? SLIST_FIRST(&pool->idle) : NULL;
    if (worker != NULL) {
        SLIST_REMOVE_HEAD(&pool->idle, link);
        worker->is_idle = false;
    }
    pthread_mutex_unlock(&pool->lock);
    if (worker != NULL) {
        pthread_cond_signal(&worker->wakes);
    }
    return has_waiting;
}

PoolLoad pool_load(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    PoolLoad load = {pool->options.threads, 0, pool->lanes.waiting, pool->options.queue_size};
    for (size_t i = 0; i < pool->options.threads; i++) {
        load.busy += !pool->workers[i].is_idle;
    }
    pthread_mutex_unlock(&pool->lock);
    return load;
}

void pool_destroy(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    SLIST_INIT(&pool->idle);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->options.threads; i++) {
        pthread_cond_signal(&pool->workers[i].wakes);
        pthread_join(pool->workers[i].thread, NULL);
    }
    for (size_t i = 0; i < pool->options.threads; i++) {
        pthread_cond_destroy(&pool->workers[i].wakes);
    }
    pthread_mutex_destroy(&pool->lock);
    arena_destroy(pool->arena);
}
