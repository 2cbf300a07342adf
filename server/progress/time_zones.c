#include "server/progress/time_zones.h"

#include <pthread.h>
#include <strings.h>

#include "common/clock.h"

/* PostgreSQL opens every zone's file to list them, so the list is kept. It changes only when the
 * database's host gets new zone files. */
enum {
    KEPT_S = 60 * 60
};

/* PostgreSQL also lists the system's own files, which no browser knows. And it reads CET and its
 * like as fixed offsets, with no summer time. */
STATEMENT(list_names, "select name from pg_timezone_names "
                      "where name !~ '^(posix.*|localtime|Factory|[CEMW]ET)$'");

static struct {
    pthread_mutex_t lock;
    Arena *arena;
    Strings names;
    double read_at;
} known = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* If the statement fails, whatever was known stays. */
static void read_names(Db *db) {
    Rows rows = db_rows(db, &list_names);
    if (rows.count == 0) {
        return;
    }
    if (known.arena != NULL) {
        arena_destroy(known.arena);
    }
    known.arena = arena_create();
    known.names = (Strings){0};
    known.read_at = clock_seconds();
    for (size_t i = 0; i < rows.count; i++) {
        strings_add(known.arena, &known.names,
                    arena_copy(known.arena, row_text(rows_at(rows, i), "name")));
    }
}

const char *time_zone_find(Db *db, const char *wanted) {
    const char *found = NULL;
    pthread_mutex_lock(&known.lock);
    if (known.arena == NULL || clock_seconds() > known.read_at + KEPT_S) {
        read_names(db);
    }
    for (size_t i = 0; i < known.names.count && found == NULL; i++) {
        if (strcasecmp(known.names.items[i], wanted) == 0) {
            found = arena_copy(db_arena(db), known.names.items[i]);
        }
    }
    pthread_mutex_unlock(&known.lock);
    return found;
}
