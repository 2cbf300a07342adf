#include "server/http/parking.h"

#include <math.h>
#include <poll.h>

#include "common/clock.h"

/* libmicrohttpd walks every suspended connection on each resume, so parked ones slow the rest. */
#define MAX_PARKED 512

static size_t slot_of(const char *topic) {
    size_t hash = 0;
    for (; *topic != '\0'; topic++) {
        hash = hash * 31 + (unsigned char)*topic;
    }
    return hash % PARKING_SLOTS;
}

static double deadline_of(const Exchange *exchange) {
    return exchange->received_at + exchange->request.reply.hold.wait_s;
}

void parking_note(Parking *parking, const char *topic) {
    parking->latest_notice[slot_of(topic)] = ++parking->notices;
}

bool parking_admit(Parking *parking, Exchange *exchange) {
    double now = clock_seconds();
    if (exchange->request.reply.hold.topic == NULL || now >= deadline_of(exchange) ||
        parking->count == MAX_PARKED) {
        return false;
    }
    exchange->wake_at = fmin(now + exchange->request.reply.hold.recheck_s, deadline_of(exchange));
    exchange->next = parking->parked;
    parking->parked = exchange;
    parking->count++;
    return true;
}

Exchange *parking_take_due(Parking *parking, bool take_all) {
    double now = clock_seconds();
    Exchange *due = NULL;
    for (Exchange **link = &parking->parked; *link != NULL;) {
        Exchange *exchange = *link;
        uint64_t latest = parking->latest_notice[slot_of(exchange->request.reply.hold.topic)];
        if (take_all || now >= exchange->wake_at || latest > exchange->notices_seen) {
            *link = exchange->next;
            exchange->next = due;
            due = exchange;
            parking->count--;
        } else {
            link = &exchange->next;
        }
    }
    return due;
}

double parking_next_due(const Parking *parking) {
    double next = INFINITY;
    for (const Exchange *exchange = parking->parked; exchange != NULL; exchange = exchange->next) {
        next = fmin(next, exchange->wake_at);
    }
    return next;
}

bool parking_is_wanted(const Exchange *exchange) {
    /* libmicrohttpd does not watch a suspended socket, and a job claimed for a runner that has
     * left would sit out a whole lease. */
    struct pollfd client = {
        .fd = MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CONNECTION_FD)
                  ->connect_fd,
        .events = POLLRDHUP,
    };
    return clock_seconds() < deadline_of(exchange) && poll(&client, 1, 0) == 0;
}
