/* All that is stored about a user, but for hashes and whatever would reveal a key of a mock that
 * they have open. */
#pragma once

#include "server/db/db.h"
#include "server/http/download.h"

/* An object with `account`, and an array for each other kind of record. */
void export_json(Db *db, const char *user_id, Download *file);

/* The same records as one table, whose first column says which kind each is. */
void export_csv(Db *db, const char *user_id, Download *file);
