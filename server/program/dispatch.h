/* What every route has done for it: access, a transaction, idempotency and its input. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

/* On a worker's thread. Fills in a reply for each request. There are several only if their route
 * has `handle_together`. */
void dispatch(Batch batch, Db *db);
