#include "server/db/seats.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <time.h>

#include "common/clock.h"
#include "core/base/arena.h"
#include "server/db/connection.h"
#include "server/db/statement.h"

#define ASK_AGAIN_S 5 /* after PostgreSQL was full */
#define SHORT_FOR_S 60
#define PATIENCE_S 10
#define PAUSE_NS 100000000
/* With none open there is no turn to wait for, but another thread may be just opening one, or
 * PostgreSQL may still count one that was just closed. */
#define PATIENCE_WITH_NONE_S 0.25

struct Seat {
    const char *url;
    bool is_optional;
    Connection *idle;
    Connection *handed;   /* to it while it waited, and so not for others to borrow */
    double waiting_since; /* 0 unless it is waiting for a turn */
    LIST_ENTRY(Seat) link;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* for the seats, and all below */
static pthread_cond_t handed_over = PTHREAD_COND_INITIALIZER;
static LIST_HEAD(, Seat) seats;
static int seat_count;
static int open_count;
static int waiting_count;
static double ask_again_at;
static double short_until;
static const ConnectionRefusal *last_refusal;

Seat *seats_join(const char *url) {
    Seat *seat = memory_require(calloc(1, sizeof(Seat)));
    seat->url = url;
    pthread_mutex_lock(&lock);
    LIST_INSERT_HEAD(&seats, seat, link);
    seat_count++;
    pthread_mutex_unlock(&lock);
    return seat;
}

void seats_leave(Seat *seat) {
    pthread_mutex_lock(&lock);
    LIST_REMOVE(seat, link);
    seat_count--;
    pthread_mutex_unlock(&lock);
    seats_close(seat->idle);
    free(seat);
}

void seats_make_optional(Seat *seat) {
    pthread_mutex_lock(&lock);
    seat->is_optional = true;
    pthread_mutex_unlock(&lock);
}

static Connection *take_idle(Seat *seat) {
    Connection *connection = seat->idle;
    seat->idle = NULL;
    return connection;
}

Connection *seats_take_own(Seat *seat) {
    pthread_mutex_lock(&lock);
    Connection *connection = take_idle(seat);
    pthread_mutex_unlock(&lock);
    return connection;
}

/* With no connection, `*refusal` says why. */
static Connection *open_new(const char *url, const ConnectionRefusal **refusal, Error *error) {
    PGconn *pg = connection_open(url);
    if (PQstatus(pg) != CONNECTION_OK) {
        error_set(error, "%s", PQerrorMessage(pg));
        *refusal = refusal_of(pg);
    }
    bool is_open = PQstatus(pg) == CONNECTION_OK;
    pthread_mutex_lock(&lock);
    open_count += is_open;
    last_refusal = is_open ? NULL : *refusal;
    if (last_refusal == &refusal_full) {
        ask_again_at = clock_seconds() + ASK_AGAIN_S;
        short_until = clock_seconds() + SHORT_FOR_S;
    }
    pthread_mutex_unlock(&lock);
    if (!is_open) {
        PQfinish(pg);
        return NULL;
    }
    Connection *connection =
        memory_require(calloc(1, sizeof(Connection) + statement_count() * sizeof(bool)));
    connection->pg = pg;
    return connection;
}

static Seat *find_lender(void) {
    Seat *lender = NULL;
    Seat *seat;
    LIST_FOREACH(seat, &seats, link) {
        if (seat->idle != NULL && (lender == NULL || lender->is_optional)) {
            lender = seat;
        }
    }
    return lender;
}

/* Waits for a short while. `*is_hopeless` is set if there is none, and it has waited enough. */
static Connection *borrow(Seat *seat, double since, bool *is_hopeless) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_sec += (until.tv_nsec + PAUSE_NS) / 1000000000;
    until.tv_nsec = (until.tv_nsec + PAUSE_NS) % 1000000000;
    pthread_mutex_lock(&lock);
    Seat *lender = find_lender();
    if (lender == NULL) {
        seat->waiting_since = since;
        waiting_count++;
        while (seat->waiting_since != 0 &&
               pthread_cond_clockwait(&handed_over, &lock, CLOCK_MONOTONIC, &until) == 0) {
        }
        waiting_count--;
        seat->waiting_since = 0;
    }
    Connection *connection = lender != NULL ? take_idle(lender) : seat->handed;
    seat->handed = NULL;
    *is_hopeless = clock_seconds() - since > (open_count > 0 ? PATIENCE_S : PATIENCE_WITH_NONE_S);
    pthread_mutex_unlock(&lock);
    if (connection != NULL) {
        connection->state = CONNECTION_IS_BORROWED;
    }
    return connection;
}

static bool is_worth_asking(void) {
    pthread_mutex_lock(&lock);
    bool is_worth = open_count == 0 || clock_seconds() >= ask_again_at;
    pthread_mutex_unlock(&lock);
    return is_worth;
}

Connection *seats_take(Seat *seat, Error *error) {
    Connection *connection = seats_take_own(seat);
    double since = clock_seconds();
    for (bool is_hopeless = false; connection == NULL && !is_hopeless;) {
        const ConnectionRefusal *refusal = &refusal_full;
        if (is_worth_asking()) {
            connection = open_new(seat->url, &refusal, error);
        } else {
            error_set(error, "%s", refusal->finding);
        }
        if (connection != NULL || refusal != &refusal_full || seat->is_optional) {
            break;
        }
        connection = borrow(seat, since, &is_hopeless);
    }
    return connection;
}

/* Whoever has waited longest gets it, or a busy thread would keep it for ever. */
void seats_put_back(Seat *seat, Connection *connection) {
    pthread_mutex_lock(&lock);
    Seat *heir = NULL;
    for (Seat *other = waiting_count > 0 ? LIST_FIRST(&seats) : NULL; other != NULL;
         other = LIST_NEXT(other, link)) {
        if (other->waiting_since != 0 &&
            (heir == NULL || other->waiting_since < heir->waiting_since)) {
            heir = other;
        }
    }
    if (heir != NULL) {
        heir->handed = connection;
        heir->waiting_since = 0;
        pthread_cond_broadcast(&handed_over);
    } else {
        seat->idle = connection;
    }
    pthread_mutex_unlock(&lock);
}

void seats_close(Connection *connection) {
    if (connection == NULL) {
        return;
    }
    PQfinish(connection->pg);
    free(connection);
    pthread_mutex_lock(&lock);
    open_count--;
    ask_again_at = 0;
    pthread_mutex_unlock(&lock);
}

SeatsState seats_state(void) {
    pthread_mutex_lock(&lock);
    SeatsState state = {seat_count, clock_seconds() < short_until, last_refusal};
    pthread_mutex_unlock(&lock);
    return state;
}
