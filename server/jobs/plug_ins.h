/* Publishing and withdrawing the descriptions of plug-in labs. */
#pragma once

#include "server/db/db.h"

/* Gives the site this release's descriptions of the plug-ins that ship with it. */
void plug_ins_load_shipped(Db *db);
