/* Allowances that refill steadily. They are counted in the database, so all servers share them. */
#pragma once

#include "server/db/db.h"
#include "server/http/request.h"

typedef enum {
    LIMIT_GUESTS,               /* per address */
    LIMIT_SIGN_UPS,             /* per address */
    LIMIT_SIGN_INS,             /* per address */
    LIMIT_GUESSES_FROM_ADDRESS, /* per username and address */
    LIMIT_GUESSES,              /* per username */
    LIMIT_JOBS,                 /* per user */
    LIMIT_JOBS_FROM_ADDRESS,    /* per address */
    LIMIT_JOBS_OF_GUESTS,       /* one for them all */
    LIMIT_STARTS,               /* of runs and mocks, per user */
    LIMIT_REPORTS,              /* per user */
    LIMIT_REPORTS_FROM_ADDRESS, /* per address */
    LIMIT_EXPORTS,              /* per user */
    LIMIT_PASSWORD_CHANGES,     /* per user */
} RateLimit;

/* Takes one from the subject's allowance. If none is left, gives a 429 as the refusal. Within a
 * transaction it is given back if the request fails. */
bool rate_limit_take(Request *request, RateLimit limit, const char *subject, Reply *refusal);

/* Restores the subject's whole allowance. */
void rate_limit_reset(Db *db, RateLimit limit, const char *subject);

void rate_limit_prune(Db *db);
