/* What a dry run adds to its report, so that an author can see what an import would do. */
#pragma once

#include "core/bank/bank.h"
#include "server/db/db.h"

/* Call once the trial is undone, with the bank as import_bank left it. Gives the changes their
 * `before` and `after`, and the report its `exams_before` and its `lacking`: what is missing from
 * `exams`. */
void import_preview_add(Db *db, json_t *report, const Bank *bank, const Strings *exams);
