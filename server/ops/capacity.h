/* Whether PostgreSQL allows as many connections as this server has threads for. */
#pragma once

#include <jansson.h>

#include "server/db/db.h"

/* `connection_shortage` in api/openapi.yaml, which the caller owns; NULL if there are enough. */
json_t *capacity_shortage(Db *db);

/* Logs any shortage. */
void capacity_check(Db *db);
