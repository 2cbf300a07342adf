#pragma once

#include "server/db/db.h"

/* Records what an author or an admin did, in the same transaction as the deed. `action` is a verb
 * such as "regrade". Takes the reference to `details`: NULL, or an object that holds no secret. */
void audit_record(Db *db, const char *user_id, const char *action, const char *subject,
                  json_t *details);
