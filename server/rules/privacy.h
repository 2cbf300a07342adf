/* Whether the bank is private. That is stored with the site and read with each request, so it
 * outlasts a restart and holds for every server at once. */
#pragma once

#include "server/db/db.h"

bool privacy_is_on(Db *db);

/* Records a change in the audit log. */
void privacy_set(Db *db, bool is_private);

/* Scripts for the start and the end of a restore's transaction. A backup from when the bank was
 * public must not open one that is private now. */
extern const char privacy_before_restore[];
extern const char privacy_after_restore[];
