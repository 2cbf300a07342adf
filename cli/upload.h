/* Files on their way to POST /admin/imports, for `import` and `diff`. Each step that fails has
 * said why on standard error. */
#pragma once

#include "cli/remote.h"
#include "core/bank/diagnostics.h"

typedef struct {
    Remote remote;
    Labs labs; /* the server's */
    Bank bank;
    Diagnostics diagnostics;
    Strings blueprints; /* the ids of the starter exams that were added to the bank */
    bool skips_invalid;
    size_t skipped; /* how many errors were passed over */
} Upload;

/* With `skip_invalid`, an error in a file becomes a warning and its part is left out, whether it
 * is found here or by the server. */
bool upload_read(Arena *arena, const Strings *paths, bool skip_invalid, Upload *upload);

/* Sends the bank, narrowed by --exam, and prints the diagnostics. An ImportReport, or NULL. */
json_t *upload_send(Upload *upload, const char *query);

/* Shows the counts of the regrade that `query`, a dry run, asks for. Warnings wait for upload_send.
 */
bool upload_announce_regrade(Upload *upload, const char *query);
