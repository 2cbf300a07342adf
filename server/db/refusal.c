#include "server/db/refusal.h"

#include <string.h>

#include "core/base/macros.h"

const ConnectionRefusal refusal_full = {
    "full", "PostgreSQL is running, but has no connection to spare.",
    "Raise its max_connections, or the CONNECTION LIMIT of Assay's role or database, or stop other "
    "clients. A lower ASSAY_DATABASE_THREADS needs fewer."};

static const ConnectionRefusal down = {
    "down", "PostgreSQL does not answer.",
    "Start PostgreSQL, or correct the host and port in the server's ASSAY_DATABASE_URL."};

static const ConnectionRefusal password = {
    "password", "PostgreSQL refuses the server's password, or wants one.",
    "Correct the user and password in the server's ASSAY_DATABASE_URL, and restart the server."};

static const ConnectionRefusal not_allowed = {
    "not_allowed", "PostgreSQL does not let the server's role in.",
    "See that the role in ASSAY_DATABASE_URL exists, has LOGIN and CONNECT, and is admitted by "
    "pg_hba.conf."};

static const ConnectionRefusal no_database = {
    "no_database", "PostgreSQL is running, but has no database of that name.",
    "Create the database, or correct its name in the server's ASSAY_DATABASE_URL."};

static const ConnectionRefusal starting = {"starting",
                                           "PostgreSQL is starting, recovering or stopping.",
                                           "Wait for it. Its log says how far it is."};

static const ConnectionRefusal other = {"other",
                                        "PostgreSQL is running, but refuses the connection.",
                                        "The server's log has PostgreSQL's own words."};

/* By SQLSTATE, as libpq prints it after the severity. */
static const struct {
    const char *state;
    const ConnectionRefusal *refusal;
} states[] = {
    {":  53300", &refusal_full}, {":  28P01", &password},    {":  28000", &not_allowed},
    {":  42501", &not_allowed},  {":  3D000", &no_database}, {":  57P03", &starting},
};

/* PostgreSQL's words may be in any language, and libpq shows their SQLSTATE only if it was asked to
 * beforehand, which takes a connection that exists. Hence the second try. */
const ConnectionRefusal *refusal_of(PGconn *connection) {
    if (PQconnectionNeedsPassword(connection)) {
        return &password;
    }
    if (strstr(PQerrorMessage(connection), ":  ") == NULL) {
        return &down;
    }
    PGVerbosity usual = PQsetErrorVerbosity(connection, PQERRORS_SQLSTATE);
    PQreset(connection);
    PQsetErrorVerbosity(connection, usual);
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        if (strstr(PQerrorMessage(connection), states[i].state) != NULL) {
            return states[i].refusal;
        }
    }
    return &other;
}
