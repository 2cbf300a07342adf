/* Secrets are 256 random bits, so a fast hash is enough to keep them safe in the database. */
#pragma once

#include "server/db/db.h"

const char *token_make_secret(Arena *arena);

/* The hash of a secret, as a statement's parameter. */
const char *token_hash(Db *db, const char *secret);
