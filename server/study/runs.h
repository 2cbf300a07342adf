#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

/* A run of the caller's, as `Run` in api/openapi.yaml. */
Reply run_reply(Request *request, unsigned status, const char *id);

/* Checks that the caller's run has this question, with no answer yet, and keeps it so until the
 * transaction ends. */
bool run_check_answer(Request *request, const char *run_id, const char *question_id,
                      Reply *refusal);

/* Ends a run, if it is not ended yet. It keeps the questions that it has at this moment, whatever
 * is retired or brought back later. */
void run_end(Request *request, const char *id);
