/* Why PostgreSQL gave no connection, and what an operator can do about it. */
#pragma once

#include <libpq-fe.h>

typedef struct {
    const char *cause; /* stable, for programs */
    const char *finding;
    const char *fix;
} ConnectionRefusal;

extern const ConnectionRefusal refusal_full;

/* For a connection that failed to open. It is tried once more, and may be open afterwards. */
const ConnectionRefusal *refusal_of(PGconn *connection);
