/* Whether a person may see a key now is decided by the SQL function withheld_keys(user_id) alone.
 * Every statement that could give a key away, or that picks questions to practise, consults it. */
#pragma once

#include "server/db/rows.h"
#include "server/http/request.h"

/* Whether a key may be shown, given a row whose `withheld_because` is that function's `reason` for
 * the question, or null. If not, gives a 409 that states the reason as the refusal. */
bool secrecy_allows(Request *request, Row row, Reply *refusal);
