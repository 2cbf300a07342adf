/* A POST with an Idempotency-Key takes effect once. The key commits with the effect, so a client
 * that never saw the reply can always send the request again. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

bool idempotency_applies(const Request *request);

/* Within a transaction: gives the first reply to this key, calling `handle` if there is none. */
Reply idempotency_run(Request *request, Reply (*handle)(Request *request));

/* The parts of that, for requests served together: to ask, as db_ask does, whether the key has been
 * seen, and to store a first reply. The first is false for a key that is not valid. */
bool idempotency_ask(Request *request, Rows *earlier);
void idempotency_store(Request *request, Reply reply);

/* Takes a deleted account's name out of the replies that are stored for these users. */
void idempotency_forget_name(Db *db, const Strings *user_ids, const char *username);

void idempotency_prune(Db *db);
