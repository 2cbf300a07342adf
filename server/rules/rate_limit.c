#include "server/rules/rate_limit.h"

#include <math.h>
#include <string.h>

#include "server/http/problem.h"
#include "server/rules/settings.h"

/* The allowances per address admit a classroom of 100, several times over. */
static const struct {
    const char *what;
    int count;
    int minutes;
} limits[] = {
    [LIMIT_GUESTS] = {"new guests from one address", 300, 60},
    [LIMIT_SIGN_UPS] = {"sign-ups from one address", 300, 60},
    [LIMIT_SIGN_INS] = {"sign-ins from one address", 400, 30},
    [LIMIT_GUESSES_FROM_ADDRESS] = {"wrong passwords for one username from one address", 10, 15},
    [LIMIT_GUESSES] = {"wrong passwords for one username", 100, 60},
    [LIMIT_JOBS] = {"new lab jobs from one learner", 30, 60},
    [LIMIT_JOBS_FROM_ADDRESS] = {"new lab jobs from one address", 600, 60},
    [LIMIT_JOBS_OF_GUESTS] = {"new lab jobs from all guests together", 300, 60},
    [LIMIT_STARTS] = {"new runs and mocks from one learner", 300, 60},
    [LIMIT_REPORTS] = {"reports from one learner", 60, 60},
    [LIMIT_REPORTS_FROM_ADDRESS] = {"reports from one address", 600, 60},
    [LIMIT_EXPORTS] = {"downloads of one learner's data", 20, 60},
    [LIMIT_PASSWORD_CHANGES] = {"changes of one account's password", 20, 60},
};

#define PERIOD "make_interval(mins => $3)"
#define SHARE PERIOD " / $2"

/* No use puts it further off than the period, so the clock has been set back since. */
#define IS_VOID "old.full_at > clock_timestamp() + " PERIOD

/* Each use pushes back the moment when the allowance is full again by one share of the period. It
 * is spent when that moment is a whole period away. */
REPEATABLE_STATEMENT(take_one,
                     "insert into rate_limits as old (bucket, full_at) values ($1, now() + " SHARE
                     ") "
                     "on conflict (bucket) do update set full_at = " SHARE " +"
                     "    case when " IS_VOID " then now() else greatest(old.full_at, now()) end "
                     "where old.full_at + " SHARE " <= clock_timestamp() + " PERIOD " or " IS_VOID
                     " "
                     "returning true");

STATEMENT(find_wait, "select ceil(date_part('epoch',"
                     "    full_at + " SHARE " - " PERIOD " - clock_timestamp())) as seconds "
                     "from rate_limits where bucket = $1");

STATEMENT(delete_bucket, "delete from rate_limits where bucket = $1");

STATEMENT(delete_full_buckets, "delete from rate_limits where full_at < now()");

/* Hashed, since people type passwords into the username box. */
static const char *bucket_of(Db *db, RateLimit limit, const char *subject) {
    const char *name = arena_printf(db_arena(db), "%s: %s", limits[limit].what, subject);
    return db_hash(db, name, strlen(name));
}

bool rate_limit_take(Request *request, RateLimit limit, const char *subject, Reply *refusal) {
    Db *db = request->db;
    int count = limits[limit].count;
    int minutes = limits[limit].minutes;
    if (!server_settings.rate_limits) {
        return true;
    }
    const char *params[] = {bucket_of(db, limit, subject), db_integer(db, count),
                            db_integer(db, minutes)};
    if (db_fetch(db, &take_one, params, COUNT_OF(params)).count > 0) {
        return true;
    }
    Row wait = rows_at(db_fetch(db, &find_wait, params, COUNT_OF(params)), 0);
    int wait_s = (int)fmax(row_real(wait, "seconds"), 1);
    *refusal = problem(request, PROBLEM_RATE_LIMITED,
                       "The limit is %d %s in %d minutes. Try again in %d second%s.", count,
                       limits[limit].what, minutes, wait_s, wait_s == 1 ? "" : "s");
    reply_add_header(request, refusal, "Retry-After", db_integer(db, wait_s));
    return false;
}

void rate_limit_reset(Db *db, RateLimit limit, const char *subject) {
    db_run(db, &delete_bucket, bucket_of(db, limit, subject));
}

void rate_limit_prune(Db *db) {
    db_run(db, &delete_full_buckets);
}
