#include "server/http/pace.h"

#include <math.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "common/clock.h"
#include "common/log.h"
#include "core/base/arena.h"

#define LEAST_BYTES_PER_S 4000.0
#define LONGEST_REPLY_S 1800.0 /* or a dripping reader could keep a large export for days */
#define PATIENCE_WHEN_FULL_S 3 /* others are waiting to connect */

typedef struct PacedClient {
    TAILQ_ENTRY(PacedClient) link;
    int socket;
    /* Counted in ticks and not by the clock, so that a stalled server blames no client. */
    double behind_s;
} PacedClient;

static PacedClient *client_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

void pace_init(Pace *pace, unsigned capacity, unsigned patience_s) {
    *pace = (Pace){.capacity = capacity, .patience_s = patience_s};
    TAILQ_INIT(&pace->clients);
}

void pace_on_connection(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_ConnectionNotificationCode event) {
    Pace *pace = context;
    PacedClient *client = *state;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *state = client = memory_require(calloc(1, sizeof(PacedClient)));
        client->socket =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        TAILQ_INSERT_TAIL(&pace->clients, client, link);
        pace->count++;
    } else {
        TAILQ_REMOVE(&pace->clients, client, link);
        pace->count--;
        free(client);
    }
}

void pace_start(struct MHD_Connection *connection, size_t reply_bytes) {
    client_of(connection)->behind_s =
        -fmin((double)reply_bytes / LEAST_BYTES_PER_S, LONGEST_REPLY_S);
}

/* A quick start buys no right to drip afterwards. */
void pace_credit(struct MHD_Connection *connection, size_t bytes) {
    PacedClient *client = client_of(connection);
    client->behind_s = fmax(client->behind_s - (double)bytes / LEAST_BYTES_PER_S, 0);
}

void pace_pause(struct MHD_Connection *connection) {
    client_of(connection)->behind_s = -INFINITY;
}

bool pace_is_full(const Pace *pace) {
    return pace->count >= pace->capacity;
}

void pace_enforce(Pace *pace) {
    double now = clock_seconds();
    if (now < pace->next_tick) {
        return;
    }
    pace->next_tick = now + 1;
    bool is_full = pace_is_full(pace);
    int dropped = 0;
    PacedClient *client;
    TAILQ_FOREACH(client, &pace->clients, link) {
        if (++client->behind_s > (is_full ? PATIENCE_WHEN_FULL_S : pace->patience_s)) {
            shutdown(client->socket, SHUT_RDWR); /* libmicrohttpd sees that, and closes it */
            dropped++;
        }
    }
    if (is_full && dropped > 0) {
        log_event(LOG_WARNING, "out of connections, so slow and idle ones were closed",
                  LOG_NUMBER("closed", dropped));
    }
}
