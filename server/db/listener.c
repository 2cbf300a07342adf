#include "server/db/listener.h"

#include <poll.h>

#include "server/db/db.h"

enum {
    RECHECK_MS = 250, /* for a connection that is broken, or has gone to another thread */
};

STATEMENT(listen_to_all, "listen assay");

static void subscribe(Db *db, void *context) {
    (void)context;
    db_run(db, &listen_to_all);
}

void listener_run(const char *url, int stop_fd, void (*on_topic)(const char *topic, void *context),
                  void *context) {
    Db *db = db_create(url, 10);
    db_make_optional(db);
    struct pollfd watched[] = {{.fd = stop_fd, .events = POLLIN}, {.fd = -1, .events = POLLIN}};
    while (watched[0].revents == 0) {
        Arena *arena = arena_create();
        if (watched[1].fd < 0) {
            Error ignored; /* requests and housekeeping report an absent database */
            db_work(db, arena, subscribe, NULL, &ignored);
        }
        Strings topics = {0};
        watched[1].fd = db_take_notifications(db, arena, &topics);
        LIST_EACH (topic, topics) {
            on_topic(*topic, context);
        }
        arena_destroy(arena);
        poll(watched, COUNT_OF(watched), RECHECK_MS);
    }
    db_destroy(db);
}
