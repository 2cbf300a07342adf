/* A route says who may call it, what it reads and where it runs. Its handler does the rest. */
#pragma once

#include "server/http/batch.h"
#include "server/http/input.h"
#include "server/http/reply.h"

typedef enum {
    ROLE_ANONYMOUS = 1 << 0,
    ROLE_GUEST = 1 << 1,
    ROLE_LEARNER = 1 << 2,
    ROLE_AUTHOR = 1 << 3,
    ROLE_ADMIN = 1 << 4,
    ROLE_RUNNER = 1 << 5,

    AUTHORS = ROLE_AUTHOR | ROLE_ADMIN,
    LEARNERS = ROLE_GUEST | ROLE_LEARNER | AUTHORS,
    VISITORS = ROLE_ANONYMOUS | LEARNERS,
    EVERYONE = VISITORS | ROLE_RUNNER,
} Roles;

typedef enum {
    RUNS_ON_DATABASE, /* in a transaction, unless it is a GET */
    RUNS_ON_PASSWORD, /* slow hashing; the handler begins a transaction once that is done */
    RUNS_ON_BULK,     /* like DATABASE, but one at a time and with a long time limit */
    RUNS_ON_LOOP,     /* at once, with no caller and no database; must not block */
} RunsOn;

/* Decides how many of the ordinary pool's threads a route's requests may hold. */
typedef enum {
    COST_USUAL,
    COST_SLIGHT, /* about that of reading one question, whatever is asked */
    COST_GREAT,  /* it grows with the bank, or with all that an account holds */
} Cost;

/* A table of routes ends with a zeroed row. */
typedef struct Route {
    const char *method;
    const char *path; /* a "{name}" segment matches anything */
    Roles roles;
    Reply (*handle)(Request *request);
    /* If set, the path's first value names a thing that must be the caller's. */
    const struct Owner *owner;
    const Field *query;
    const Field *body;   /* NULL: the body is not parsed */
    unsigned body_limit; /* in bytes; 0 means DEFAULT_BODY_LIMIT */
    RunsOn runs_on;
    Cost cost;
    bool issues_token; /* its reply holds a secret, so it is never stored for Idempotency-Key */
    bool is_open_when_private; /* to those with no account, who are otherwise refused then */
    /* If set, serves everyone in place of `handle` while the bank is private. */
    Reply (*when_private)(Request *request);
    /* In place of `handle`, for the busiest routes. Requests that are waiting at the same time then
     * share each statement and the commit. It sets each one's `reply`, in that one's own arena, and
     * writes nothing for one that it refuses. Unless the route is a GET, the callers all differ.
     * One of several that it leaves with no reply is served again alone. */
    void (*handle_together)(Batch batch);
    /* If set, sees a stored success before it is sent again, and returns it or another reply. */
    Reply (*replay)(Request *request, Reply first);
    /* If set, makes the reply that is sent in place of any problem. Called on the loop. */
    Reply (*on_problem)(Request *request, Reply problem);
} Route;

enum {
    DEFAULT_BODY_LIMIT = 256 * 1024,
};

/* The names of the roles in the set, as the API spells them. */
Strings roles_to_names(Arena *arena, Roles roles);

/* The role with that name, or none. */
Roles role_from_name(const char *name);

/* Finds the route for the request's method and path among `tables` (NULL-terminated), and fills in
 * its `route` and `path_values`. Otherwise lists the methods that the path does have. */
bool route_match(const Route *const *tables, Request *request, Strings *other_methods);
