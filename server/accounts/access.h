#pragma once

#include "server/http/request.h"

/* Fills in request->caller from the bearer token or the cookie, and request->bank_is_private.
 * Checks that this caller may use the route and that no other site forged the request. */
bool access_check(Request *request, Reply *refusal);

/* The same for several at once. The reply of one that may go on is left with a status of 0. */
void access_check_all(Batch batch);
