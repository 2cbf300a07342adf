#include "server/program/housekeeping.h"

#include <malloc.h>

#include "common/clock.h"
#include "common/log.h"
#include "common/stop_signal.h"
#include "server/accounts/invitations.h"
#include "server/accounts/removal.h"
#include "server/accounts/tokens.h"
#include "server/jobs/pruning.h"
#include "server/jobs/queue.h"
#include "server/learning/difficulties.h"
#include "server/learning/rebuild.h"
#include "server/mocks/grading.h"
#include "server/ops/capacity.h"
#include "server/ops/future_times.h"
#include "server/rules/idempotency.h"
#include "server/rules/rate_limit.h"
#include "server/rules/settings.h"
#include "server/rules/storage.h"

#define TRIM_EVERY_S 3

typedef struct {
    const char *name;
    double every_s;
    void (*run)(Db *db);
} Chore;

static const Chore chores[] = {
    {"take back lost jobs", 1, queue_expire_leases},
    {"grade mocks whose time is up", 0.5, grading_finish_overdue},
    {"update the shared difficulties", 1, difficulties_update},
    {"bring back times that are ahead of the clock", 5, future_times_mend},
    {"count the connections", 10, capacity_check},
    {"trim stored replies", 5, storage_trim_replies},
    {"rebuild learners after an upgrade", 1, rebuild_some_pending},
    {"delete idle guests", 30, removal_expire_guests},
    {"prune tokens", 600, tokens_prune},
    {"prune invitations", 600, invitations_prune},
    {"prune jobs", 600, pruning_delete_old_jobs},
    {"prune idempotency keys", 600, idempotency_prune},
    {"prune rate limits", 600, rate_limit_prune},
};

static void run_in_transaction(Db *db, void *context) {
    const Chore *chore = context;
    db_begin(db);
    chore->run(db);
}

/* Logs only the start and the end of a run of failures. */
static bool do_chore(Db *db, Chore chore, bool was_failing) {
    Arena *arena = arena_create();
    Error error;
    bool failing = db_work(db, arena, run_in_transaction, &chore, &error) != DB_OK;
    arena_destroy(arena);
    if (failing != was_failing) {
        log_event(failing ? LOG_WARNING : LOG_INFO,
                  failing ? "housekeeping failed" : "housekeeping works again",
                  LOG_TEXT("chore", chore.name), LOG_TEXT("cause", failing ? error.message : NULL));
    }
    return failing;
}

void housekeeping_run(int stop_fd) {
    Db *db = db_create(server_settings.database_url, 60);
    double due[COUNT_OF(chores)] = {0};
    bool failing[COUNT_OF(chores)] = {false};
    double trim_due = 0;
    do {
        if (clock_seconds() >= trim_due) {
            malloc_trim(0); /* a large request leaves megabytes free between blocks in use */
            trim_due = clock_seconds() + TRIM_EVERY_S;
        }
        for (size_t i = 0; i < COUNT_OF(chores); i++) {
            if (clock_seconds() >= due[i]) {
                failing[i] = do_chore(db, chores[i], failing[i]);
                due[i] = clock_seconds() + chores[i].every_s;
            }
        }
    } while (!stop_signal_wait(stop_fd, 0.5));
    db_destroy(db);
}
