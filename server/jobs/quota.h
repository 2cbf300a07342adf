#pragma once

#include "server/http/request.h"

/* Charges the caller for a new job, once their request for it is recorded. Refuses with a 429 if
 * that is more than they, or all guests together, may have. Authors and admins have no quota. */
bool quota_charge(Request *request, const char *job_id, Reply *refusal);
