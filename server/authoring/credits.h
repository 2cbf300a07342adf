#pragma once

#include "server/db/db.h"

/* Takes the username of an account that is about to be deleted off every version that names it as
 * the author or the reviewer, and out of the stored replies that show those. It does nothing for
 * an account that never could sign a question: anyone may sign up under a name that files credit.
 */
void credits_forget(Db *db, const char *user_id, const char *username);
