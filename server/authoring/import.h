#pragma once

#include "core/bank/diagnostics.h"
#include "server/authoring/publish.h"

typedef struct {
    json_t *report;  /* `ImportReport` of api/openapi.yaml, as far as publishing goes */
    Strings own_ids; /* of its questions, less those that it only shares with other exams */
} Imported;

/* Within a transaction: checks `bank` against what is stored, publishes it and queues its labs. Its
 * questions are left with their stored ids. The result is in the database's arena. It has no report
 * if `diagnostics` holds an error; the caller then rolls back. */
Imported import_bank(Db *db, Publisher publisher, Bank *bank, bool accepts_guesses,
                     Diagnostics *diagnostics);

/* Adds an error for each question that a set lists, and that is neither stored nor in `bank`. */
void import_check_sets(Db *db, const Bank *bank, Diagnostics *diagnostics);
