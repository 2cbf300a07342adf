#include "server/http/loop.h"

#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "common/clock.h"
#include "server/http/pace.h"
#include "server/http/parking.h"
#include "server/http/problem.h"

#define MAX_BUFFERED_BYTES ((size_t)256 << 20)   /* of bodies, over all connections */
#define KEPT_FOR_SMALL_BODIES ((size_t)48 << 20) /* so that uploads cannot crowd out answers */
#define MAX_HEADER_BYTES ((size_t)16 << 10)      /* which every connection holds */
#define GRACE_S 5.0                              /* for slow clients, once the server is stopping */
#define SOON_S 0.005

struct Loop {
    LoopOptions options;
    struct MHD_Daemon *daemon;
    Parking parking;
    Pace pace;
    size_t open_count;   /* exchanges that exist */
    size_t handed_count; /* those of them that a worker has */
    size_t buffered_bytes;
    bool stopping;
    bool must_turn_soon;

    /* Messages from other threads. */
    pthread_mutex_t mailbox_lock;
    int mailbox_fd;
    Exchange *finished;
    Buffer topics; /* each ends in a NUL */
};

/* Gives the exchange to a worker, or gives it a refusal as its reply. */
static bool hand_over(Loop *loop, Exchange *exchange) {
    arena_destroy(exchange->request.arena);
    exchange->request.arena = arena_create();
    exchange->request.caller = (Caller){0};
    exchange->notices_seen = loop->parking.notices;
    Reply refusal;
    if (!loop->options.hand_over(&exchange->request, &refusal, loop->options.context)) {
        exchange->request.reply = refusal;
        return false;
    }
    loop->handed_count++;
    return true;
}

static void drop_body(Loop *loop, Exchange *exchange) {
    loop->buffered_bytes -= exchange->request.body.length;
    buffer_free(&exchange->request.body);
}

static void take_body_piece(Loop *loop, Exchange *exchange, const char *piece, size_t size) {
    if (exchange->request.reply.status != 0) {
        return;
    }
    size_t length = exchange->request.body.length + size;
    size_t budget = MAX_BUFFERED_BYTES - (length > DEFAULT_BODY_LIMIT ? KEPT_FOR_SMALL_BODIES : 0);
    if (length > exchange->body_limit) {
        exchange->request.reply = exchange_body_too_large(exchange);
        drop_body(loop, exchange);
    } else if (loop->buffered_bytes + size > budget) {
        exchange->request.reply =
            problem(&exchange->request, PROBLEM_OVERLOADED,
                    "The server is receiving too much at once. Try again shortly.");
        drop_body(loop, exchange);
    } else {
        buffer_append_bytes(&exchange->request.body, piece, size);
        loop->buffered_bytes += size;
        pace_credit(exchange->connection, size);
    }
}

static enum MHD_Result send_reply(Exchange *exchange) {
    enum MHD_Result queued = exchange_send(exchange);
    pace_start(exchange->connection, exchange->request.reply.length);
    return queued;
}

/* Called for the headers, for each piece of the body, at its end, and after each resume. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *piece, size_t *piece_size, void **state) {
    (void)version;
    Loop *loop = context;
    Exchange *exchange = *state;
    if (exchange == NULL) {
        *state = exchange = exchange_receive(connection, method, path, &loop->options);
        loop->open_count++;
        pace_start(connection, 0);
        /* A reply this early closes the connection, so most wait for the last call. */
        return exchange_should_refuse_early(exchange) ? send_reply(exchange) : MHD_YES;
    }
    if (*piece_size > 0) {
        take_body_piece(loop, exchange, piece, *piece_size);
        *piece_size = 0;
        return MHD_YES;
    }
    if (exchange->request.reply.status == 0 && exchange->request.route->runs_on == RUNS_ON_LOOP) {
        exchange->request.reply = exchange->request.route->handle(&exchange->request);
    }
    if (exchange->request.reply.status == 0 && hand_over(loop, exchange)) {
        pace_pause(connection);
        MHD_suspend_connection(connection); /* in time: only this thread resumes */
        return MHD_YES;
    }
    if (loop->stopping) {
        reply_add_header(&exchange->request, &exchange->request.reply, "Connection", "close");
    }
    return send_reply(exchange);
}

static void on_completed(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode reason) {
    (void)reason;
    Loop *loop = context;
    pace_start(connection, 0);
    if (*state != NULL) {
        drop_body(loop, *state);
        exchange_destroy(*state);
        loop->open_count--;
        *state = NULL;
    }
}

static size_t keep_escapes(void *context, struct MHD_Connection *connection, char *text) {
    (void)context, (void)connection;
    return strlen(text);
}

Loop *loop_create(LoopOptions options, Error *error) {
    Loop *loop = memory_require(calloc(1, sizeof(Loop)));
    loop->options = options;
    pace_init(&loop->pace, options.max_connections, options.patience_s);
    pthread_mutex_init(&loop->mailbox_lock, NULL);
    loop->mailbox_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    /* No internal thread: in 0.9.75 it stalls when exactly 128 sockets are ready at once. */
    // clang-format off
    loop->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, loop,
        MHD_OPTION_LISTEN_SOCKET, options.listener,
        MHD_OPTION_CONNECTION_LIMIT, options.max_connections,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, MAX_HEADER_BYTES,
        MHD_OPTION_CONNECTION_TIMEOUT, options.patience_s,
        MHD_OPTION_NOTIFY_CONNECTION, pace_on_connection, &loop->pace,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, loop,
        MHD_OPTION_UNESCAPE_CALLBACK, keep_escapes, NULL,
        MHD_OPTION_END);
    // clang-format on
    if (loop->daemon == NULL || loop->mailbox_fd < 0) {
        error_set(error, "cannot start libmicrohttpd");
        loop_destroy(loop);
        return NULL;
    }
    return loop;
}

void loop_destroy(Loop *loop) {
    MHD_stop_daemon(loop->daemon);
    close(loop->mailbox_fd);
    buffer_free(&loop->topics);
    pthread_mutex_destroy(&loop->mailbox_lock);
    free(loop);
}

void loop_finish(Loop *loop, Request *request) {
    Exchange *exchange = (Exchange *)request;
    pthread_mutex_lock(&loop->mailbox_lock);
    bool was_empty = loop->finished == NULL;
    exchange->next = loop->finished;
    loop->finished = exchange;
    pthread_mutex_unlock(&loop->mailbox_lock);
    if (was_empty) {
        eventfd_write(loop->mailbox_fd, 1);
    }
}

void loop_notify(Loop *loop, const char *topic) {
    pthread_mutex_lock(&loop->mailbox_lock);
    buffer_append_bytes(&loop->topics, topic, strlen(topic) + 1);
    pthread_mutex_unlock(&loop->mailbox_lock);
    eventfd_write(loop->mailbox_fd, 1);
}

static void read_mailbox(Loop *loop) {
    eventfd_read(loop->mailbox_fd, &(eventfd_t){0});
    pthread_mutex_lock(&loop->mailbox_lock);
    Exchange *finished = loop->finished;
    Buffer topics = loop->topics;
    loop->finished = NULL;
    loop->topics = (Buffer){0};
    pthread_mutex_unlock(&loop->mailbox_lock);

    for (size_t at = 0; at < topics.length; at += strlen(topics.data + at) + 1) {
        parking_note(&loop->parking, topics.data + at);
    }
    buffer_free(&topics);
    for (Exchange *next; finished != NULL; finished = next) {
        next = finished->next;
        loop->handed_count--;
        if (finished->request.reply.hold.changes_lane) {
            finished->request.cost = COST_GREAT;
            if (!hand_over(loop, finished)) {
                MHD_resume_connection(finished->connection);
            }
        } else if (!parking_admit(&loop->parking, finished)) {
            MHD_resume_connection(finished->connection);
        }
    }
}

static void wake_parked(Loop *loop) {
    Exchange *due = parking_take_due(&loop->parking, loop->stopping);
    for (Exchange *next; due != NULL; due = next) {
        next = due->next;
        if (loop->stopping || !parking_is_wanted(due) || !hand_over(loop, due)) {
            MHD_resume_connection(due->connection);
        }
    }
}

/* Waits for something to do, at most until `deadline`, and does it. True if `stop_fd` is ready. */
static bool turn(Loop *loop, int stop_fd, double deadline) {
    MHD_UNSIGNED_LONG_LONG patience_ms;
    if (MHD_get_timeout(loop->daemon, &patience_ms) == MHD_YES) {
        deadline = fmin(deadline, clock_seconds() + (double)patience_ms / 1000);
    }
    deadline = fmin(deadline, fmin(parking_next_due(&loop->parking), loop->pace.next_tick));
    if (loop->must_turn_soon) {
        deadline = fmin(deadline, clock_seconds() + SOON_S);
    }
    struct pollfd watched[] = {
        {stop_fd, POLLIN, 0},
        {loop->mailbox_fd, POLLIN, 0},
        {MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
    };
    poll(watched, COUNT_OF(watched), clock_milliseconds_until(deadline));
    if (watched[1].revents != 0) {
        read_mailbox(loop);
    }
    wake_parked(loop);
    bool was_full = pace_is_full(&loop->pace);
    MHD_run(loop->daemon);
    if (was_full && !pace_is_full(&loop->pace)) {
        MHD_run(loop->daemon); /* it listens again only on the run after the one that made room */
    }
    loop->must_turn_soon = loop->options.after_turn(loop->options.context);
    pace_enforce(&loop->pace);
    return watched[0].revents != 0;
}

void loop_run(Loop *loop, int stop_fd) {
    while (!loop->stopping) {
        loop->stopping = turn(loop, stop_fd, INFINITY);
    }
    close(MHD_quiesce_daemon(loop->daemon));
    /* libmicrohttpd aborts if it is stopped with a connection suspended, so workers are waited
     * for however long they take. Their statements have time limits. */
    double grace_ends = clock_seconds() + GRACE_S;
    while (loop->handed_count > 0 || (loop->open_count > 0 && clock_seconds() < grace_ends)) {
        turn(loop, -1, clock_seconds() + 0.02);
    }
}
