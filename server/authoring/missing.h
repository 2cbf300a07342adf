/* The questions that the server has and an import lacks. Starter questions never count. */
#pragma once

#include "core/bank/bank.h"
#include "server/db/db.h"

/* Lists the published ones, of one exam or of all. With `prune` it retires them, but one that
 * serves other exams than `exam` only leaves that one. A new reference. */
json_t *missing_list(Db *db, const Bank *bank, const char *exam, bool prune, const char *user_id);
