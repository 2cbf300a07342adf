/* The whole bank as a bank file in JSON. A draft behind a published version is left out. */
#pragma once

#include "server/db/db.h"
#include "server/http/download.h"

void bank_export(Db *db, Download *file);
