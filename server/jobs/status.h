#pragma once

#include "server/db/db.h"

/* The state of the queue and the runners: `Status.labs` in api/openapi.yaml. */
Row status_of_labs(Db *db);
