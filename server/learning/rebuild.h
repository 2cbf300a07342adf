#pragma once

#include "server/db/db.h"

typedef struct {
    size_t answers;
    bool differed;
} Rebuilt;

/* Replays a learner's answers, and stores the result if it is not what is there. Call it in a
 * transaction, after changing their answers' marks, their owner or their time zone. */
Rebuilt rebuild_learner(Db *db, const char *user_id);

/* Rebuild the learners whom a migration has listed in `pending_rebuilds`: a few, in a transaction;
 * or one, in a transaction that it begins if need be. */
void rebuild_some_pending(Db *db);
void rebuild_if_pending(Db *db, const char *user_id);
