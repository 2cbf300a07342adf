/* A request and its reply on one libmicrohttpd connection. Private to server/http. */
#pragma once

#include <microhttpd.h>

#include "server/http/loop.h"

typedef struct Exchange {
    Request request; /* first, so that a worker's Request leads back here */
    Arena *arena;    /* owns the exchange and what was received; outlives request.arena */
    struct MHD_Connection *connection;
    double received_at;
    size_t body_limit;

    /* For long polls. */
    uint64_t notices_seen; /* how many notifications had come when the handler last began */
    double wake_at;

    struct Exchange *next; /* in the list of finished or of parked exchanges */
} Exchange;

/* Reads the request line and the headers, and finds the route. If that cannot be done, or the body
 * would be too large, the exchange has its reply already. */
Exchange *exchange_receive(struct MHD_Connection *connection, const char *method, const char *path,
                           const LoopOptions *options);

/* Whether a refusal should go out before the body has been read. */
bool exchange_should_refuse_early(const Exchange *exchange);

Reply exchange_body_too_large(Exchange *exchange);

/* Queues the reply and logs it. */
enum MHD_Result exchange_send(Exchange *exchange);

void exchange_destroy(Exchange *exchange);
