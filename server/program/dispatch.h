/* Serves a batch so that what goes wrong for one of its requests does not harm the others. */
#pragma once

#include "server/db/db.h"
#include "server/http/loop.h"

/* On a worker's thread. Gives each request back to the loop as soon as it has its reply. There are
 * several only if their route has `handle_together`. */
void dispatch(Batch batch, Db *db, Loop *loop);
