/* Hangs up on clients that keep the server waiting. libmicrohttpd's own timeout is for silence, so
 * a byte now and then outlives it. Only the loop's thread calls these. Private to server/http. */
#pragma once

#include <microhttpd.h>
#include <stdbool.h>
#include <sys/queue.h>

typedef struct {
    TAILQ_HEAD(, PacedClient) clients;
    unsigned count;
    unsigned capacity;
    unsigned patience_s;
    double next_tick;
} Pace;

void pace_init(Pace *pace, unsigned capacity, unsigned patience_s);

/* For MHD_OPTION_NOTIFY_CONNECTION, with the Pace as its context. */
void pace_on_connection(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_ConnectionNotificationCode event);

/* It is the client's turn: to take this many bytes of reply, or, given 0, to send a request. */
void pace_start(struct MHD_Connection *connection, size_t reply_bytes);

/* The client has sent this much more of a body. */
void pace_credit(struct MHD_Connection *connection, size_t bytes);

/* It is the server's turn, until the next pace_start. */
void pace_pause(struct MHD_Connection *connection);

bool pace_is_full(const Pace *pace);

/* Does nothing until `next_tick`. */
void pace_enforce(Pace *pace);
