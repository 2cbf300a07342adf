/* A POST with an Idempotency-Key takes effect once. The key commits with the effect, so a client
 * that never saw the reply can always send the request again. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

/* Gives each request whose key has been seen its first reply again. Calls `serve` for the others,
 * and stores their replies in the same transaction. */
void idempotency_run(Db *db, Batch batch, void (*serve)(Db *db, Batch batch));

/* Takes a deleted account's name out of the replies that are stored for these users. */
void idempotency_forget_name(Db *db, const Strings *user_ids, const char *username);

void idempotency_prune(Db *db);
