#include "server/rules/owner.h"

#include "server/http/problem.h"

void owner_check(Request *request) {
    const Owner *owner = request->route->owner;
    if (owner == NULL) {
        return;
    }
    const Statement *statement = request_is_read(request) ? owner->find : owner->lock;
    if (!db_row(request->db, statement, owner->read_id(request), request->caller.user_id).found) {
        request->reply =
            problem(request, PROBLEM_NOT_FOUND, "You have no %s with that id.", owner->thing);
    }
}
