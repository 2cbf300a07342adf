/* A learner's routes for taking their data away, and for having it deleted. */
#include "core/base/text.h"
#include "server/accounts/export.h"
#include "server/accounts/password.h"
#include "server/accounts/password_check.h"
#include "server/accounts/removal.h"
#include "server/accounts/routes.h"
#include "server/accounts/sessions.h"
#include "server/accounts/users.h"
#include "server/http/problem.h"
#include "server/rules/rate_limit.h"

/* The lock keeps the last two admins from leaving at once. */
STATEMENT(lock_other_admin,
          "select from users where " IS_ACTIVE_ADMIN " and id <> $1 limit 1 for share");

/* A full account takes longer to read than a request's statement is allowed. */
STATEMENT(allow_long_reads, "set local statement_timeout = '10min'");

static Reply export_own_data(Request *request) {
    const char *user_id = request->caller.user_id;
    Reply refusal;
    if (!rate_limit_take(request, LIMIT_EXPORTS, user_id, &refusal)) {
        return refusal;
    }
    /* One snapshot, so that the parts agree. */
    db_begin_snapshot(request->db);
    if (!user_find(request->db, user_id).found) {
        return problem(request, PROBLEM_UNAUTHENTICATED, "The account has just been deleted.");
    }
    db_run(request->db, &allow_long_reads);
    bool is_csv = text_equal(input_text(request, "format"), "csv");
    Download *file = download_create(request);
    (is_csv ? export_csv : export_json)(request->db, user_id, file);
    return download_reply(file, is_csv ? "assay-data.csv" : "assay-data.json");
}

static Reply delete_account(Request *request) {
    Db *db = request->db;
    const char *user_id = request->caller.user_id;
    Row user = user_find(db, user_id);
    Reply refusal;
    if (!password_check_caller(request, user, "password", &refusal)) {
        return refusal;
    }
    if (!password_check_commit(request, user)) {
        return password_check_overtaken(request);
    }
    if (text_equal(row_text(user, "role"), "admin") &&
        !db_row(db, &lock_other_admin, user_id).found) {
        return problem(request, PROBLEM_FORBIDDEN,
                       "You are the only admin. Make another account an admin first.");
    }
    removal_delete_user(db, user_id);
    return session_end(request);
}

static const Field export_fields[] = {
    {"format", FIELD_TEXT, .choices = CHOICES("json", "csv")},
    {0},
};

static const Field deletion_fields[] = {
    {"password", FIELD_TEXT, .maximum = PASSWORD_MAX_LENGTH},
    {0},
};

const Route own_data_routes[] = {
    {"GET", "/api/v1/me/export", LEARNERS, export_own_data, .query = export_fields,
     .cost = COST_GREAT, .is_open_when_private = true},
    {"POST", "/api/v1/me/deletion", LEARNERS, delete_account, .body = deletion_fields,
     .runs_on = RUNS_ON_PASSWORD, .is_open_when_private = true},
    {0},
};
