#include "server/ops/startup.h"

#include "common/clock.h"
#include "common/log.h"
#include "common/stop_signal.h"
#include "server/db/migrate.h"
#include "server/db/seats.h"
#include "server/rules/settings.h"

#define RETRY_S 0.25
#define REMINDER_S 30

bool startup_prepare(void (*work)(Db *db, void *context), void *context, Arena *arena,
                     double patience_s, int stop_fd, Error *error) {
    Db *db = db_create(server_settings.database_url, 0); /* a migration may take long */
    db_make_bulk(db);
    double deadline = clock_seconds() + patience_s;
    double next_reminder = 0;
    DbOutcome outcome;
    do {
        outcome = migrate(db, error);
        if (outcome == DB_OK) {
            outcome = db_work(db, arena, work, context, error);
        }
        if (outcome == DB_OK || outcome == DB_FAULT || clock_seconds() >= deadline) {
            break;
        }
        if (clock_seconds() >= next_reminder) {
            const ConnectionRefusal *refusal = seats_state().refusal;
            log_event(LOG_WARNING, "waiting for the database", LOG_TEXT("cause", error->message),
                      LOG_TEXT("fix", refusal != NULL ? refusal->fix : NULL));
            next_reminder = clock_seconds() + REMINDER_S;
        }
    } while (!stop_signal_wait(stop_fd, RETRY_S));
    db_destroy(db);
    return outcome == DB_OK;
}
