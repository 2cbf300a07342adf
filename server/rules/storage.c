#include "server/rules/storage.h"

#include "server/http/problem.h"

#define MAX_SIGN_INS "1000"
#define MAX_REPLY_BYTES "200000000"
#define REPLY_BYTES "octet_length(body) + octet_length(key)"

#define START_AGAIN "Nothing has been lost. To go on, download your data and use a new account."

static const struct {
    Storing kind;
    const char *column;
    int64_t most;
    const char *stated;
    const char *advice;
} limits[] = {
    {STORING_RUN, "runs", 50000, "50,000 runs", START_AGAIN},
    {STORING_RUN, "questions", 500000, "500,000 questions in its runs", START_AGAIN},
    {STORING_MOCK, "mocks", 10000, "10,000 mocks", START_AGAIN},
    {STORING_MOCK, "questions", 200000, "200,000 questions in its mocks", START_AGAIN},
    /* Every answer is checked against each of these. */
    {STORING_MOCK, "open", 100, "100 open mocks", "Submit or discard one first."},
    {STORING_NOTE, "bytes", 20000000, "20 MB of notes", "Shorten or delete some first."},
    {STORING_REPORT, "reports", 5000, "5,000 reports", START_AGAIN},
};

STATEMENT(measure_runs,
          "select count(*) as runs,"
          "       sum((select count(*) from run_items where run_id = r.id)) as questions "
          "from runs r where user_id = $1");

STATEMENT(measure_mocks,
          "select count(*) as mocks, count(*) filter (where finished_at is null) as open,"
          "       sum((select max(position) from mock_items where mock_id = m.id)) as questions "
          "from mocks m where user_id = $1");

STATEMENT(measure_notes,
          "select sum(octet_length(note)) as bytes from saved_questions where user_id = $1");

STATEMENT(measure_reports, "select count(*) as reports from reports where user_id = $1");

STATEMENT(delete_stalest_sign_ins,
          "delete from tokens where id in ("
          "    select id from tokens where user_id = $1 and kind = 'session'"
          "    order by last_used_at desc, number desc offset " MAX_SIGN_INS ")");

STATEMENT(list_overfull,
          "select user_id from (select distinct user_id from idempotency_keys"
          "                     where created_at > now() - interval '1 minute') as active "
          "where (select sum(" REPLY_BYTES ") from idempotency_keys"
          "       where user_id = active.user_id) > " MAX_REPLY_BYTES);

STATEMENT(delete_oldest_replies,
          "delete from idempotency_keys where user_id = $1 and key = any(array("
          "    select key from ("
          "        select key, sum(" REPLY_BYTES
          ") over (order by created_at desc, key) as bytes_since"
          "        from idempotency_keys where user_id = $1) as stored"
          "    where bytes_since > " MAX_REPLY_BYTES "))");

static bool refuse(Request *request, const char *stated, const char *advice, Reply *refusal) {
    *refusal = problem(request, PROBLEM_ACCOUNT_FULL,
                       "This account has reached its limit of %s. %s", stated, advice);
    return false;
}

bool storage_has_room(Request *request, Storing kind, Reply *refusal) {
    static const Statement *const measures[] = {
        [STORING_RUN] = &measure_runs,
        [STORING_MOCK] = &measure_mocks,
        [STORING_NOTE] = &measure_notes,
        [STORING_REPORT] = &measure_reports,
    };
    Row amounts = db_row(request->db, measures[kind], request->caller.user_id);
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        if (limits[i].kind == kind && row_integer(amounts, limits[i].column) >= limits[i].most) {
            return refuse(request, limits[i].stated, limits[i].advice, refusal);
        }
    }
    return true;
}

bool storage_has_room_for_answer(Request *request, int64_t stored, Reply *refusal) {
    return stored < 500000 || refuse(request, "500,000 answers", START_AGAIN, refusal);
}

void storage_trim_sign_ins(Db *db, const char *user_id) {
    db_run(db, &delete_stalest_sign_ins, user_id);
}

void storage_trim_replies(Db *db) {
    Rows accounts = db_rows(db, &list_overfull);
    for (size_t i = 0; i < accounts.count; i++) {
        db_run(db, &delete_oldest_replies, row_text(rows_at(accounts, i), "user_id"));
    }
}
