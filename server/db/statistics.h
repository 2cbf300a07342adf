/* The statistics that PostgreSQL plans its statements by. */
#pragma once

#include "server/db/db.h"

/* For the end of a transaction that may have written much. Analyses each table that it has changed
 * much, since autovacuum would take a minute or more to come. Until then every
 * statement would be planned for the table as it was, and some would run past their time limit. */
void statistics_refresh(Db *db);
