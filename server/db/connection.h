/* How the server connects to PostgreSQL, and how it sets a session up. */
#pragma once

#include <libpq-fe.h>
#include <stdbool.h>

#include "core/base/arena.h"

/* Whether libpq can make sense of `url`, and would not take part of a password for a host, a port
 * or a database, which its messages repeat. */
bool connection_url_is_valid(const char *url);

/* The caller checks its status, and finishes it either way. */
PGconn *connection_open(const char *url);

typedef struct {
    int time_limit_s; /* for each statement; 0 means no bound */
    bool is_bulk;
} ConnectionUse;

/* The script that starts each session, so that no default of the database or the role matters. */
const char *connection_settings(Arena *arena, ConnectionUse use);

/* The part of that script that depends on the use. */
const char *connection_use_settings(Arena *arena, ConnectionUse use);
