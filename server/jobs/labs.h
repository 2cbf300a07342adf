/* The labs on offer here: who may run each, and whether any runner can. */
#pragma once

#include "core/labs/lab.h"
#include "server/db/db.h"
#include "server/http/request.h"

/* Checks that an admin has not closed the lab to the caller's role. */
bool labs_check_role(Request *request, const Lab *lab, Reply *refusal);

/* Whether a runner with a GPU and that version of the lab could take a job now. */
bool labs_gpu_is_online(Db *db, const Lab *lab, int version);

/* `Lab` in api/openapi.yaml. A new reference. */
json_t *labs_describe(Db *db, const Lab *lab);
