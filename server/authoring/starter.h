#pragma once

#include "server/db/db.h"

/* Within a transaction: loads the bank and the evidence in content/, unless it is hidden or this
 * edition of it was the last loaded. Whatever an author has edited or removed stays so. */
void starter_load(Db *db);
