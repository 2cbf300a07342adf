/* Serves requests that were waiting at the same time in one transaction, which shares out what
 * PostgreSQL spends on starting a statement and on a commit. No request waits for company. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

/* Replies only to those that succeed. Any other, such as a refusal or a repeat, has had no effect
 * and keeps a status of 0, to be served alone. */
DbOutcome together_serve(Batch batch, Db *db, Error *error);
