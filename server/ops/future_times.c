#include "server/ops/future_times.h"

#include "server/rules/settings.h"

/* Beyond a retry's longest delay, and beyond any small step of the clock. */
#define AHEAD "clock_timestamp() + interval '1 minute'"

/* All move by the same amount, and so keep their order in the queue. */
STATEMENT(mend_turns,
          "update lab_jobs set created_at = created_at - ahead.by, turn_at = turn_at - ahead.by,"
          "    awaited_at = awaited_at - ahead.by, watched_at = watched_at - ahead.by "
          "from (select max(created_at) - now() as by from lab_jobs where state = 'queued') ahead "
          "where state = 'queued' and created_at > " AHEAD);

STATEMENT(mend_retries,
          "update lab_jobs set run_after = now() where state = 'queued' and run_after > " AHEAD);

STATEMENT(mend_leases,
          "update lab_jobs set lease_expires_at = now() + make_interval(secs => $1) "
          "where state = 'running' and lease_expires_at - make_interval(secs => $1) > " AHEAD);

STATEMENT(mend_runners, "update runners set last_seen_at = now() where last_seen_at > " AHEAD);

/* How much of its time was used is not known, so the learner has all of it. */
STATEMENT(mend_mocks,
          "update mocks set started_at = now(), deadline = now() + (deadline - started_at) "
          "where finished_at is null and deadline > now() and started_at > " AHEAD);

/* A summary is kept for a millisecond for each question, which is far short of an hour. */
STATEMENT(expire_difficulties, "update exam_difficulties set kept_till = now() "
                               "where kept_till > now() + interval '1 hour'");

void future_times_mend(Db *db) {
    db_run(db, &mend_turns);
    db_run(db, &mend_retries);
    db_run(db, &mend_leases, db_integer(db, server_settings.lease_seconds));
    db_run(db, &mend_runners);
    db_run(db, &mend_mocks);
    db_run(db, &expire_difficulties);
}
