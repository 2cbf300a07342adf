/* The time zones that a learner may choose. */
#pragma once

#include "server/db/db.h"

/* The zone's own spelling of a name that is given in any case, in the arena of `db`. NULL if there
 * is no such zone. Any worker may call it. */
const char *time_zone_find(Db *db, const char *wanted);
