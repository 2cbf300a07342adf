/* The most that one account may store. An account that has reached a limit keeps all that it has,
 * and can add no more of that kind. docs/operator/limits.md states the same limits. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

typedef enum {
    STORING_RUN,
    STORING_MOCK,
    STORING_NOTE,
    STORING_REPORT,
} Storing;

/* Whether the caller may store one more. If not, gives a 409 as the refusal. */
bool storage_has_room(Request *request, Storing kind, Reply *refusal);

/* The same for answers, with no round trip, given how many the caller has. */
bool storage_has_room_for_answer(Request *request, int64_t stored, Reply *refusal);

/* Nobody should be refused for having too many sign-ins or stored replies, so the oldest go. */
void storage_trim_sign_ins(Db *db, const char *user_id);
void storage_trim_replies(Db *db); /* of the accounts that stored one in the last minute */
