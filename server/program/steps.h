/* The steps that every request takes, whether it is alone or in a batch. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

/* Work for db_work, whose context is a Batch. Gives each request its reply, but for a caller's
 * second write, which must see what the first did and so is left for a later call. */
void steps_take(Db *db, void *batch);
