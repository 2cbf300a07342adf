#include "server/accounts/password_check.h"

#include <ctype.h>

#include "core/base/text.h"
#include "server/accounts/password.h"
#include "server/accounts/users.h"
#include "server/http/problem.h"
#include "server/rules/rate_limit.h"

typedef struct {
    const char *name;
    const char *name_at_address;
} Subjects;

static Subjects subjects_of(Request *request, const char *username) {
    char *name = arena_copy(request->arena, username);
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return (Subjects){name, arena_printf(request->arena, "%s %s", request->address, name)};
}

bool password_check_allow(Request *request, const char *username, Reply *refusal) {
    Subjects subjects = subjects_of(request, username);
    return rate_limit_take(request, LIMIT_GUESSES_FROM_ADDRESS, subjects.name_at_address,
                           refusal) &&
           rate_limit_take(request, LIMIT_GUESSES, subjects.name, refusal);
}

bool password_check_commit(Request *request, Row user) {
    Db *db = request->db;
    db_begin(db);
    Row locked = user_lock(db, row_text(user, "id"));
    if (!locked.found ||
        !text_equal(row_text(locked, "_password_hash"), row_text(user, "_password_hash"))) {
        return false;
    }
    if (row_boolean(user, "has_password")) {
        Subjects subjects = subjects_of(request, row_text(user, "username"));
        rate_limit_reset(db, LIMIT_GUESSES_FROM_ADDRESS, subjects.name_at_address);
        rate_limit_reset(db, LIMIT_GUESSES, subjects.name);
    }
    return true;
}

bool password_check_caller(Request *request, Row user, const char *field, Reply *refusal) {
    const char *password = input_text(request, field);
    if (!row_boolean(user, "has_password")) {
        return true;
    }
    if (password != NULL && !password_check_allow(request, row_text(user, "username"), refusal)) {
        return false;
    }
    if (password != NULL &&
        password_matches(request->arena, row_text(user, "_password_hash"), password)) {
        return true;
    }
    *refusal =
        problem_with(request, PROBLEM_WRONG_PASSWORD, json_pack("{s:s}", "field", field), "%s",
                     password != NULL ? "That is not your current password."
                                      : "This needs your current password.");
    return false;
}

Reply password_check_overtaken(Request *request) {
    return problem(request, PROBLEM_UNAUTHENTICATED,
                   "The account has just been deleted, or its password changed.");
}
