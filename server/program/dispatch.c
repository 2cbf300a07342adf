#include "server/program/dispatch.h"

#include "common/log.h"
#include "core/base/text.h"
#include "server/accounts/access.h"
#include "server/db/statistics.h"
#include "server/http/problem.h"
#include "server/ops/health.h"
#include "server/program/together.h"
#include "server/rules/idempotency.h"

typedef struct {
    Request *request;
    Reply reply;
    bool is_refused;
} Call;

static Reply run_handler(Request *request) {
    if (request->bank_is_private && request->route->when_private != NULL) {
        return request->route->when_private(request);
    }
    Reply reply;
    if (!input_read(request, &reply)) {
        return reply;
    }
    if (request->route->handle == NULL) {
        request->route->handle_together((Batch){&request, &reply, 1});
        return reply;
    }
    reply = request->route->handle(request);
    if (request->route->runs_on == RUNS_ON_BULK && !text_equal(request->method, "GET") &&
        reply.status < 400 && !input_boolean(request, "dry_run", false)) {
        statistics_refresh(request->db);
    }
    return reply;
}

static void serve_call(Db *db, void *context) {
    Call *call = context;
    Request *request = call->request;
    if (!access_check(request, &call->reply)) {
        return;
    }
    if (!text_equal(request->method, "GET") && request->route->runs_on != RUNS_ON_PASSWORD) {
        db_begin(db);
    }
    if (idempotency_applies(request)) {
        call->reply = idempotency_run(request, run_handler);
        return;
    }
    call->reply = run_handler(request);
    if (call->reply.status >= 400) {
        db_rollback(db);
    }
}

static void check_access_again(Db *db, void *context) {
    (void)db;
    Call *call = context;
    call->is_refused = !access_check(call->request, &call->reply);
}

/* A handler takes its caller's rows for granted, so it may fail in any way if the account is
 * deleted under it. That is no fault of the server's: the reply is the one that a later request
 * would get. */
static bool caller_has_gone(Call *call) {
    Request *request = call->request;
    return request->caller.user_id != NULL &&
           db_work(request->db, request->arena, check_access_again, call, &(Error){0}) == DB_OK &&
           call->is_refused;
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
    if (outcome == DB_BUSY) {
        return problem(request, PROBLEM_DATABASE_UNAVAILABLE,
                       "The database is too busy, or out of space. Try again shortly.");
    }
    return health_database_is_away(request,
                                   "The server cannot reach its database. Try again shortly.");
}

static Reply serve_alone(Request *request) {
    Call call = {.request = request};
    Error error;
    DbOutcome outcome = db_work(request->db, request->arena, serve_call, &call, &error);
    return outcome == DB_OK || (outcome == DB_FAULT && caller_has_gone(&call))
               ? call.reply
               : failure(request, outcome, &error);
}

void dispatch(Batch batch, Db *db) {
    for (size_t i = 0; i < batch.count; i++) {
        batch.requests[i]->db = db;
        batch.replies[i] = (Reply){0};
    }
    Error error;
    DbOutcome outcome = batch.count > 1 ? together_serve(batch, db, &error) : DB_OK;
    /* One request may have caused a fault, so each is tried alone. A broken connection may have
     * committed, and a busy database would only keep each waiting in turn. */
    for (size_t i = 0; i < batch.count; i++) {
        if (outcome == DB_UNREACHABLE || outcome == DB_BUSY) {
            batch.replies[i] = failure(batch.requests[i], outcome, &error);
        } else if (outcome == DB_FAULT || batch.replies[i].status == 0) {
            batch.replies[i] = serve_alone(batch.requests[i]);
        }
    }
}
