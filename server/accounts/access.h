#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

/* Fills in each request's `caller`, from the bearer token or the cookie, and `bank_is_private`.
 * Sets its reply to a refusal if that caller may not use the route or another site forged the
 * request, and otherwise to none. */
void access_check(Db *db, Batch batch);
