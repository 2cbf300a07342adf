#pragma once

#include "server/db/db.h"

/* Waits for the database, saying so, and migrates it. Then does `work`, as db_work would. Gives up
 * on a fault that waiting cannot cure, after `patience_s`, or when `stop_fd` is readable. */
bool startup_prepare(void (*work)(Db *db, void *context), void *context, Arena *arena,
                     double patience_s, int stop_fd, Error *error);
