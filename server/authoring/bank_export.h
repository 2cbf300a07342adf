/* The bank as a bank file in JSON. A draft behind a published version is left out. */
#pragma once

#include "server/db/db.h"

/* A set is left out if any of its questions is. */
typedef struct {
    const char *exam; /* NULL for the whole bank */
    bool published_only;
} ExportScope;

typedef struct {
    void (*write)(void *context, const char *text);
    void *context;
} ExportSink;

void bank_export(Db *db, ExportScope scope, ExportSink sink);
