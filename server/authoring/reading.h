/* Reading what an author sent, and telling them what is wrong with it. */
#pragma once

#include "core/bank/diagnostics.h"
#include "server/db/db.h"
#include "server/http/request.h"

enum {
    READING_QUESTION_LIMIT = 8 << 20, /* in bytes, for a body that holds one */
};

/* Reads one "question", "exam" or "set" in the bank file's shape, through the same rules as a file.
 * The bank has it unless it has an error. */
Bank reading_one_part(Db *db, const char *kind, json_t *source, Diagnostics *diagnostics);

/* The errors or the warnings, as an array of `Diagnostic` in api/openapi.yaml. A new reference. */
json_t *reading_problems(const Diagnostics *diagnostics, bool errors);

/* 422, listing the errors. */
Reply reading_refusal(Request *request, const Diagnostics *diagnostics);
