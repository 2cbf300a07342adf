/* Changing a password, and resetting one with an admin's link. */
#include "server/accounts/password.h"
#include "server/accounts/password_check.h"
#include "server/accounts/routes.h"
#include "server/accounts/sessions.h"
#include "server/accounts/tokens.h"
#include "server/accounts/users.h"
#include "server/http/problem.h"
#include "server/rules/rate_limit.h"

STATEMENT(update_password, "update users set password_hash = $2 where id = $1");

/* The user is locked. Programs' tokens stay: an admin issued them, and no password can get one. */
static void set_password(Db *db, const char *user_id, const char *hash, const char *kept_token_id) {
    db_run(db, &update_password, user_id, hash);
    tokens_revoke_ways_in(db, user_id, kept_token_id);
}

static Reply change_password(Request *request) {
    const char *user_id = request->caller.user_id;
    Row user = user_find(request->db, user_id);
    Reply refusal;
    if (!password_check_caller(request, user, "current_password", &refusal) ||
        !rate_limit_take(request, LIMIT_PASSWORD_CHANGES, user_id, &refusal)) {
        return refusal;
    }
    const char *hash = password_hash(request->arena, input_text(request, "password"));
    if (!password_check_commit(request, user)) {
        return password_check_overtaken(request);
    }
    set_password(request->db, user_id, hash, request->caller.token_id);
    return reply_no_content();
}

static Reply refuse_link(Request *request) {
    return problem(request, PROBLEM_INVALID_LINK,
                   "This reset link has been used or replaced, or has expired. Ask for a new one.");
}

static Reply reset_password(Request *request) {
    Db *db = request->db;
    const char *link = input_text(request, "link");
    /* So that only the holder of a link can make the server hash. */
    if (token_find_link(db, TOKEN_RESET, link) == NULL) {
        return refuse_link(request);
    }
    const char *hash = password_hash(request->arena, input_text(request, "password"));
    db_begin(db);
    Row user = token_redeem_link(db, TOKEN_RESET, link);
    /* Whoever forgot the password has probably used up their guesses; this restores them. */
    if (!user.found || !password_check_commit(request, user)) {
        return refuse_link(request);
    }
    set_password(db, row_text(user, "id"), hash, NULL);
    return session_sign_in(request, user_find(db, row_text(user, "id")));
}

static const Field change_fields[] = {
    {"current_password", FIELD_TEXT, .maximum = PASSWORD_MAX_LENGTH},
    {"password", FIELD_TEXT, .required = true, .minimum = PASSWORD_MIN_LENGTH,
     .maximum = PASSWORD_MAX_LENGTH},
    {0},
};

static const Field reset_fields[] = {
    {"link", FIELD_TEXT, .required = true, .minimum = 1, .maximum = 200},
    {"password", FIELD_TEXT, .required = true, .minimum = PASSWORD_MIN_LENGTH,
     .maximum = PASSWORD_MAX_LENGTH},
    {0},
};

const Route credential_routes[] = {
    {"PUT", "/api/v1/me/password", ROLE_LEARNER | AUTHORS, change_password, .body = change_fields,
     .runs_on = RUNS_ON_PASSWORD},
    {"POST", "/api/v1/password-resets", VISITORS, reset_password, .body = reset_fields,
     .runs_on = RUNS_ON_PASSWORD, .issues_token = true, .is_open_when_private = true},
    {0},
};
