/* The steps that every request takes, whether it is alone or in a batch. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

/* Work for db_work, whose context is a Batch. Of several requests it may leave some with no reply,
 * such as a caller's second write, which must see what the first did. */
void steps_take(Db *db, void *batch);
