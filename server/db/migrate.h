#pragma once

#include "server/db/db.h"

/* A script that takes the lock on the schema, until the transaction ends. */
extern const char migrate_lock_script[];

int migrate_newest_version(void);

/* Brings the schema up to date, in one transaction and under a lock, so that servers can start
 * together and a crash leaves the old schema whole. DB_FAULT if the schema is newer than this
 * program. */
DbOutcome migrate(Db *db, Error *error);
