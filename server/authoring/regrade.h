/* Carries a corrected key back to a question's earlier versions.
 *
 * A version's words and options never change, but the key that grades it can. Marks and mock scores
 * are derived from that key, so they are worked out again here, and an open mock meets the new key
 * when it is graded. */
#pragma once

#include "server/db/db.h"

/* Within a transaction that holds publish_lock. `questions` is a list of ids, or NULL for all.
 * Returns `RegradeReport` of api/openapi.yaml, in the database's arena. After a `dry_run` the
 * caller must undo the work. */
json_t *regrade(Db *db, const char *user_id, const Strings *questions, bool dry_run);
