/* The labs that a site has: the built-in ones, and the plug-ins in its database. They are read
 * afresh each time, so every server sees a change at once. The database's arena owns them. */
#pragma once

#include "core/labs/lab.h"
#include "server/db/db.h"

const Labs *site_labs(Db *db);

/* For a transaction that stores what it checked against them: none changes until it ends. */
const Labs *site_labs_held(Db *db);

/* One of them, held likewise. NULL if there is no such lab; the error then lists those there are.
 */
const Lab *site_labs_find(Db *db, const char *name, Error *error);

/* Waits for the transactions that hold the labs, and keeps others out until this one ends. */
void site_labs_lock(Db *db);
