#include "server/program/steps.h"

#include "core/base/text.h"
#include "server/accounts/access.h"
#include "server/db/statistics.h"
#include "server/rules/idempotency.h"
#include "server/rules/owner.h"

static Batch first_of_each_caller(Batch batch) {
    Batch firsts = {0};
    for (size_t i = 0; i < batch.count; i++) {
        const char *user_id = batch.requests[i]->caller.user_id;
        size_t first = 0;
        while (first < i && !text_equal(batch.requests[first]->caller.user_id, user_id)) {
            first++;
        }
        if (first == i) {
            batch_add(&firsts, batch.requests[i]);
        }
    }
    return firsts;
}

static void check_before_handler(Request *request) {
    if (request->bank_is_private && request->route->when_private != NULL) {
        request->reply = request->route->when_private(request);
    } else if (input_read(request, &request->reply)) {
        owner_check(request);
    }
}

static void call_handler(Request *request) {
    request->reply = request->route->handle(request);
    if (request_is_read(request)) {
        owner_check(request); /* a read takes no lock, so the thing may have gone meanwhile */
    } else if (request->route->runs_on == RUNS_ON_BULK && request->reply.status < 400 &&
               !input_boolean(request, "dry_run", false)) {
        statistics_refresh(request->db);
    }
}

/* For requests that are allowed, and are not repeats. */
static void serve_afresh(Db *db, Batch batch) {
    for (size_t i = 0; i < batch.count; i++) {
        check_before_handler(batch.requests[i]);
    }
    Batch valid = batch_unanswered(batch);
    if (valid.count > 0 && valid.requests[0]->route->handle_together != NULL) {
        valid.requests[0]->route->handle_together(valid);
    } else if (valid.count > 0) {
        call_handler(valid.requests[0]);
    }
    for (size_t i = 0; i < batch.count; i++) {
        if (batch.requests[i]->reply.status < 400) {
            return;
        }
    }
    db_rollback(db); /* all were refused */
}

void steps_take(Db *db, void *batch) {
    Batch all = *(Batch *)batch;
    access_check(db, all);
    Batch allowed = batch_unanswered(all);
    if (allowed.count == 0) {
        return;
    }
    const Request *first = allowed.requests[0];
    if (!request_is_read(first) && first->route->runs_on != RUNS_ON_PASSWORD) {
        allowed = first_of_each_caller(allowed);
        db_begin(db);
    }
    idempotency_run(db, allowed, serve_afresh);
}
