/* A request, as a handler sees it. It belongs to one thread at a time: the loop's, then a
 * worker's, then the loop's again. All its text is valid UTF-8 with no NUL, but for `body`. */
#pragma once

#include <sys/queue.h>

#include "core/base/buffer.h"
#include "server/http/route.h"

typedef struct {
    Roles role;
    const char *user_id; /* NULL for an anonymous caller */
    const char *token_id;
} Caller;

/* NULL where the header was not sent. */
typedef struct {
    const char *authorization;
    const char *session_cookie;
    const char *csrf;
    const char *fetch_site;
    const char *origin;
    const char *host;
    const char *idempotency_key;
    const char *accept_encoding;
    const char *user_agent;
} RequestHeaders;

struct Request {
    Arena *arena; /* lasts until the reply is sent, or the handler runs again */
    char id[17];
    const char *method;  /* HEAD arrives as GET */
    const char *path;    /* as sent, not decoded */
    Strings segments;    /* decoded */
    const char *address; /* the client's; for IPv6, its /64 network */
    bool is_https;       /* so a trusted proxy says */
    RequestHeaders headers;
    json_t *query; /* names to strings */
    Buffer body;

    const Route *route;
    const char *path_values[2]; /* the segments that matched "{...}" */
    Cost cost;
    STAILQ_ENTRY(Request) in_lane;

    /* Set before the handler runs, unless it runs on the loop. */
    Caller caller;
    bool bank_is_private;
    json_t *input; /* the declared fields of the query and the body, checked */
    struct Db *db;

    Reply reply; /* its status is 0 until there is one */
};

bool request_is_read(const Request *request);
bool request_is_by_author(const Request *request); /* or by an admin */

/* The first path value if it could be that kind of id. Otherwise NULL, which as a parameter of a
 * statement matches no row. */
const char *request_path_uuid(const Request *request);
const char *request_path_number(const Request *request);
