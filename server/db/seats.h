/* The connections of this process. Each thread has a seat, and normally keeps a connection of its
 * own there. When PostgreSQL has no more to give, the threads take turns with those that are open.
 * Any thread may call these, each with its own seat. */
#pragma once

#include "core/base/error.h"
#include "server/db/refusal.h"

typedef struct Seat Seat;

typedef struct {
    PGconn *pg;
    enum {
        CONNECTION_IS_NEW,
        CONNECTION_IS_BORROWED,
        CONNECTION_IS_SET_UP
    } state;
    bool has_bulk_plans;
    bool is_prepared[]; /* by statement_number */
} Connection;

Seat *seats_join(const char *url);
void seats_leave(Seat *seat);

/* For work that can do without. The seat never borrows, and lends only when no other can. */
void seats_make_optional(Seat *seat);

/* The seat's own connection, or a new one, or another seat's, for which it may wait; or NULL. */
Connection *seats_take(Seat *seat, Error *error);

/* The seat's own, if it still has one. */
Connection *seats_take_own(Seat *seat);

/* What was taken goes to one of these. It is put back only outside a transaction. */
void seats_put_back(Seat *seat, Connection *connection);
void seats_close(Connection *connection);

typedef struct {
    int wanted;                       /* one for each seat */
    bool is_short;                    /* PostgreSQL was full in the last minute */
    const ConnectionRefusal *refusal; /* NULL if the last try to connect succeeded */
} SeatsState;

SeatsState seats_state(void);
