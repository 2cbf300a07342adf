/* Becoming a guest, and signing up. */
#include <strings.h>

#include "server/accounts/invitations.h"
#include "server/accounts/password.h"
#include "server/accounts/routes.h"
#include "server/accounts/sessions.h"
#include "server/accounts/users.h"
#include "server/http/problem.h"
#include "server/rules/rate_limit.h"

/* A guest signs up by getting a name, so all that was theirs stays theirs. */
// clang-format off
STATEMENT(name_guest, "update users set username = $2, password_hash = $3 "
                      "where id = $1 and username is null and " NAME_IS_FREE("$2") " "
                      "returning " USER_COLUMNS);

STATEMENT(lock_name,
          "select pg_advisory_xact_lock(hashtext('assay: username ' || " FOLDED_NAME("$1") "))");
// clang-format on

static Reply create_guest(Request *request) {
    Reply refusal;
    if (!rate_limit_take(request, LIMIT_GUESTS, request->address, &refusal)) {
        return refusal;
    }
    return session_start(request, user_create(request->db, NULL, NULL, "learner"));
}

/* The names that assay-server's own commands use by default. */
static bool is_reserved(const char *username) {
    return strcasecmp(username, "admin") == 0 || strcasecmp(username, "runner") == 0;
}

static Reply name_is_taken(Request *request, const char *username) {
    return problem_with(request, PROBLEM_USERNAME_TAKEN, json_pack("{s:s}", "field", "username"),
                        "The username '%s' is taken. Choose another, or sign in.", username);
}

static Reply needs_invitation(Request *request) {
    return problem(request, PROBLEM_INVITATION_NEEDED, "%s Ask the bank's admin for a link.",
                   input_text(request, "invitation") == NULL
                       ? "This bank is private, so signing up needs an invitation."
                       : "This invitation is used up, has expired or was withdrawn.");
}

static Reply sign_up(Request *request) {
    Db *db = request->db;
    const char *username = input_text(request, "username");
    const char *invitation = input_text(request, "invitation");
    Error error;
    Reply refusal;
    if (!username_check(username, &error)) {
        return problem_in_field(request, "username", error.message);
    }
    if (!rate_limit_take(request, LIMIT_SIGN_UPS, request->address, &refusal)) {
        return refusal;
    }
    /* Before the name is looked up, so that strangers cannot learn who the members are. */
    if (request->bank_is_private && !invitation_is_open(db, invitation)) {
        return needs_invitation(request);
    }
    if (is_reserved(username) || user_find_by_name(db, username).found) {
        return name_is_taken(request, username);
    }
    const char *hash = password_hash(request->arena, input_text(request, "password"));
    db_begin(db);
    db_run(db, &lock_name, username);
    if (request->bank_is_private && !invitation_use(db, invitation)) {
        return needs_invitation(request);
    }
    bool is_guest = request->caller.role == ROLE_GUEST;
    if (is_guest && !user_lock(db, request->caller.user_id).found) {
        return problem(request, PROBLEM_INVALID_TOKEN,
                       "This guest has just been deleted, or merged into an account.");
    }
    Row user = is_guest ? db_row(db, &name_guest, request->caller.user_id, username, hash)
                        : user_create(db, username, hash, "learner");
    return user.found ? session_start(request, user) : name_is_taken(request, username);
}

static const Field sign_up_fields[] = {
    {"username", FIELD_TEXT, .required = true, .minimum = USERNAME_MIN_LENGTH,
     .maximum = USERNAME_MAX_LENGTH},
    {"password", FIELD_TEXT, .required = true, .minimum = PASSWORD_MIN_LENGTH,
     .maximum = PASSWORD_MAX_LENGTH},
    {"invitation", FIELD_TEXT, .maximum = 200},
    {0},
};

const Route sign_up_routes[] = {
    {"POST", "/api/v1/guests", VISITORS, create_guest, .body = NO_FIELDS, .issues_token = true},
    {"POST", "/api/v1/users", VISITORS, sign_up, .body = sign_up_fields,
     .runs_on = RUNS_ON_PASSWORD, .issues_token = true, .is_open_when_private = true},
    {0},
};
