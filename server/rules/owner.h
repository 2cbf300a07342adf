/* A route may say that the thing in its path belongs to someone. Anyone else is told that there is
 * no such thing, and the handler runs only for its owner. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

typedef struct Owner {
    const char *thing;                              /* such as "mock" */
    const char *(*read_id)(const Request *request); /* such as request_path_uuid */
    const Statement *find; /* a row, if the thing whose id is $1 belongs to the user $2 */
    const Statement *lock; /* the same for a write, which holds the row until it commits */
} Owner;

/* Sets the reply to a 404 if the route has an owner, and the caller is not that. */
void owner_check(Request *request);
