/* A clock that ran fast leaves times in the future. Once it is corrected, whatever waits for one of
 * them would wait for as long as the clock was wrong. */
#pragma once

#include "server/db/db.h"

/* Brings them back to the present. Learners' history stays as it was recorded. */
void future_times_mend(Db *db);
