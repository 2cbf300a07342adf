/* The questions that the server has and an import lacks. Starter questions never count. */
#pragma once

#include "core/bank/bank.h"
#include "server/db/db.h"

/* Adds the published ones, of one exam or of all, to an import's report. With `prune` it retires
 * them, but one that serves other exams than `exam` only leaves that one. */
void missing_report(Db *db, json_t *report, const Bank *bank, const char *exam, bool prune,
                    const char *user_id);
