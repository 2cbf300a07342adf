#include "server/program/dispatch.h"

#include "common/clock.h"
#include "common/log.h"
#include "server/accounts/access.h"
#include "server/http/download.h"
#include "server/http/problem.h"
#include "server/ops/health.h"
#include "server/program/steps.h"

#define LOCK_PATIENCE_S 10.0 /* as long as a lone request's statement may wait */

static void check_access_again(Db *db, void *batch) {
    access_check(db, *(Batch *)batch);
}

/* A handler takes its caller's rows for granted, so it may fail in any way if the account is
 * deleted under it. That is no fault of the server's: the reply is the one that a later request
 * would get. */
static bool caller_has_gone(Request *request) {
    Batch alone = batch_of(request);
    return request->caller.user_id != NULL &&
           db_work(request->db, request->arena, check_access_again, &alone, &(Error){0}) == DB_OK &&
           request->reply.status != 0;
}

static Reply failure(Request *request, DbOutcome outcome, const Error *error) {
    log_event(outcome == DB_FAULT ? LOG_ERROR : LOG_WARNING, "a request failed in the database",
              LOG_TEXT("request_id", request->id), LOG_TEXT("cause", error->message));
    if (outcome == DB_FAULT) {
        return problem(request, PROBLEM_INTERNAL,
                       "The database refused this request, and nothing was changed. The server's "
                       "log has the cause, under request %s.",
                       request->id);
    }
    if (outcome == DB_BUSY || outcome == DB_LOCKED) {
        return problem(request, PROBLEM_DATABASE_UNAVAILABLE,
                       "The database is too busy, or out of space. Try again shortly.");
    }
    return health_database_is_away(request,
                                   "The server cannot reach its database. Try again shortly.");
}

/* A lone request's reply may point into its rows, so they go in its own arena. */
static DbOutcome take_steps(Batch batch, Db *db, Error *error) {
    Arena *shared = batch.count > 1 ? arena_create() : NULL;
    Arena *arena = shared != NULL ? shared : batch.requests[0]->arena;
    DbOutcome outcome = db_work(db, arena, steps_take, &batch, error);
    arena_destroy(shared);
    return outcome;
}

/* Finishes the requests that it can, and adds the rest to `left`. */
static void try_serving(Batch batch, Db *db, Loop *loop, bool is_overdue, Batch *left) {
    Error error;
    db_set_impatient(db, batch.count + left->count > 1 || is_overdue);
    DbOutcome outcome = take_steps(batch, db, &error);
    /* Only one of them may be to blame for a lock or a fault. A broken connection may have
     * committed, and a busy database would only keep each waiting in turn. */
    bool deserves_another_try =
        outcome == DB_LOCKED ? !is_overdue : outcome == DB_FAULT && batch.count > 1;
    for (size_t i = 0; i < batch.count; i++) {
        Request *request = batch.requests[i];
        if (outcome == DB_OK ? request->reply.status == 0 : deserves_another_try) {
            batch_add(left, request);
            continue;
        }
        if (outcome != DB_OK && !(outcome == DB_FAULT && caller_has_gone(request))) {
            request->reply = failure(request, outcome, &error);
        }
        request->reply = download_detach(request, request->reply);
        loop_finish(loop, request);
    }
}

/* Those that could not be served together take turns alone. One that meets a held lock goes to the
 * back, and only the last that is left waits for a lock. */
void dispatch(Batch batch, Db *db, Loop *loop) {
    double deadline = clock_seconds() + LOCK_PATIENCE_S;
    for (size_t i = 0; i < batch.count; i++) {
        batch.requests[i]->db = db;
    }
    Batch left = {0};
    try_serving(batch, db, loop, false, &left);
    while (left.count > 0) {
        Request *next = batch_take_first(&left);
        try_serving(batch_of(next), db, loop, clock_seconds() > deadline, &left);
    }
}
