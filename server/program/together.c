#include "server/program/together.h"

#include "core/base/text.h"
#include "server/accounts/access.h"
#include "server/rules/idempotency.h"

static bool has_caller(Batch batch, const Request *request) {
    for (size_t i = 0; i < batch.count; i++) {
        if (text_equal(batch.requests[i]->caller.user_id, request->caller.user_id)) {
            return true;
        }
    }
    return false;
}

/* Adds to `plain` those that are allowed, valid and new, and notes where each came from. */
static void pick_plain(Db *db, Batch all, bool writes, Batch *plain, size_t *origins) {
    bool is_plain[MAX_BATCH];
    Rows earlier[MAX_BATCH] = {0};
    access_check_all(all);
    for (size_t i = 0; i < all.count; i++) {
        Request *request = all.requests[i];
        is_plain[i] = all.replies[i].status == 0 && input_read(request, &all.replies[i]) &&
                      (!idempotency_applies(request) || idempotency_ask(request, &earlier[i]));
        all.replies[i] = (Reply){0};
    }
    db_wait(db);
    for (size_t i = 0; i < all.count; i++) {
        if (is_plain[i] && earlier[i].count == 0 &&
            !(writes && has_caller(*plain, all.requests[i]))) {
            origins[plain->count] = i;
            plain->requests[plain->count++] = all.requests[i];
        }
    }
}

static void serve(Db *db, void *context) {
    Batch all = *(Batch *)context;
    const Route *route = all.requests[0]->route;
    bool writes = !text_equal(route->method, "GET");
    Request *requests[MAX_BATCH];
    Reply replies[MAX_BATCH];
    size_t origins[MAX_BATCH];
    Batch plain = {requests, replies, 0};
    pick_plain(db, all, writes, &plain, origins);
    if (plain.count == 0) {
        return;
    }
    if (writes) {
        db_begin(db);
    }
    route->handle_together(plain);
    for (size_t i = 0; i < plain.count; i++) {
        if (replies[i].status >= 400) {
            continue;
        }
        all.replies[origins[i]] = replies[i];
        if (idempotency_applies(requests[i])) {
            idempotency_store(requests[i], replies[i]);
        }
    }
}

DbOutcome together_serve(Batch batch, Db *db, Error *error) {
    Arena *arena = arena_create();
    DbOutcome outcome = db_work(db, arena, serve, &batch, error);
    arena_destroy(arena);
    return outcome;
}
