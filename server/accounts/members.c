/* An admin's routes for accounts: their roles, suspending and removing them, and reset links. */
#include "core/base/text.h"
#include "server/accounts/removal.h"
#include "server/accounts/routes.h"
#include "server/accounts/tokens.h"
#include "server/accounts/users.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/rules/audit.h"

STATEMENT(list_named_users, "select " USER_COLUMNS ", id as _cursor from users "
                            "where id > coalesce($1::bigint, 0) and username is not null "
                            "order by id limit $2");

STATEMENT(update_role, "update users set role = $2 where id = $1");

STATEMENT(update_suspension,
          "update users set suspended_at = case when $2 then coalesce(suspended_at, now()) end,"
          "    suspension_reason = case when $2 then coalesce($3, suspension_reason) else '' end "
          "where id = $1");

STATEMENT(lock_admin, "select from users where id = $1 and " IS_ACTIVE_ADMIN " for share");

/* Locks the account that the path names. A name can pass to someone else once its account is
 * deleted, so a caller may also give the id that they know it by. */
static bool lock_member(Request *request, Row *user, Reply *refusal) {
    const char *username = request->path_values[0];
    const char *known_id = input_text(request, "user_id");
    *user = user_lock(request->db, row_text(user_find_by_name(request->db, username), "id"));
    if (known_id != NULL && !text_equal(known_id, row_text(*user, "id"))) {
        *refusal = problem(request, PROBLEM_NOT_FOUND,
                           "The account '%.64s' has been deleted. Nothing was changed.", username);
        return false;
    }
    if (!user->found) {
        *refusal = problem_no_such(request, "user", username);
    }
    return user->found;
}

/* Every change is followed by this, so whoever makes one is still an admin when it commits. That
 * leaves the site with an admin, even when two of them turn on each other at once. */
static Reply unless_locked_out(Request *request, Reply success) {
    return db_row(request->db, &lock_admin, request->caller.user_id).found
               ? success
               : problem(request, PROBLEM_FORBIDDEN,
                         "You cannot change your own role, or suspend or remove your own account "
                         "here, as that could leave no admin.");
}

static Reply reply_with_member(Request *request, Row user) {
    Row changed = user_find(request->db, row_text(user, "id"));
    return unless_locked_out(request, reply_json(request, 200, row_to_json(changed)));
}

/* `old_role` is NULL for a new account. */
static void change_role(Request *request, Row user, const char *old_role) {
    const char *role = input_text(request, "role");
    if (role != NULL && !text_equal(role, old_role)) {
        db_run(request->db, &update_role, row_text(user, "id"), role);
        audit_record(request->db, request->caller.user_id, "set_role", row_text(user, "username"),
                     json_pack("{s:s?, s:s}", "from", old_role, "to", role));
    }
}

/* Programs' tokens are refused and not revoked, so that they work again after reinstating. */
static void change_suspension(Request *request, Row user) {
    Db *db = request->db;
    const char *id = row_text(user, "id");
    bool was_suspended = row_boolean(user, "suspended");
    bool is_suspended = input_boolean(request, "suspended", was_suspended);
    db_run(db, &update_suspension, id, db_boolean(is_suspended),
           input_text(request, "suspension_reason"));
    if (is_suspended != was_suspended) {
        tokens_revoke_ways_in(db, id, NULL);
        audit_record(db, request->caller.user_id, is_suspended ? "suspend" : "reinstate",
                     row_text(user, "username"), NULL);
    }
}

static Reply list_users(Request *request) {
    return page_reply(request, page_rows(request, &list_named_users), row_to_json);
}

static Reply set_role(Request *request) {
    const char *username = request->path_values[0];
    Error error;
    if (!username_check(username, &error)) {
        return problem_in_field(request, "username", error.message);
    }
    bool is_new = user_create(request->db, username, NULL, input_text(request, "role")).found;
    Row user;
    Reply refusal;
    if (!lock_member(request, &user, &refusal)) {
        return refusal;
    }
    change_role(request, user, is_new ? NULL : row_text(user, "role"));
    return reply_with_member(request, user);
}

static Reply update_member(Request *request) {
    Row user;
    Reply refusal;
    if (!lock_member(request, &user, &refusal)) {
        return refusal;
    }
    const char *role = row_text(user, "role");
    if (input_is_stale(request, "role", role)) {
        return problem(request, PROBLEM_EDIT_CONFLICT,
                       "Someone has since given %s the role %s. Nothing was changed.",
                       row_text(user, "username"), role);
    }
    change_role(request, user, role);
    change_suspension(request, user);
    return reply_with_member(request, user);
}

static Reply remove_member(Request *request) {
    Row user;
    Reply refusal;
    if (!lock_member(request, &user, &refusal)) {
        return refusal;
    }
    audit_record(
        request->db, request->caller.user_id, "remove_account", NULL,
        json_pack("{s:s, s:s}", "user_id", row_text(user, "id"), "role", row_text(user, "role")));
    removal_delete_user(request->db, row_text(user, "id"));
    return unless_locked_out(request, reply_no_content());
}

static Reply issue_reset_link(Request *request) {
    Db *db = request->db;
    Row user;
    Reply refusal;
    if (!lock_member(request, &user, &refusal)) {
        return refusal;
    }
    if (text_equal(row_text(user, "role"), "runner")) {
        return problem_in_field(request, "username", "A runner has no password. Issue it a token.");
    }
    if (row_boolean(user, "suspended")) {
        return problem_in_field(request, "username",
                                "The account is suspended. Reinstate it first.");
    }
    tokens_revoke_kind(db, row_text(user, "id"), TOKEN_RESET);
    Token link = token_issue(db, row_text(user, "id"), TOKEN_RESET, LINK_DAYS, NULL);
    audit_record(db, request->caller.user_id, "issue_reset_link", row_text(user, "username"), NULL);
    return reply_json(request, 201,
                      json_pack("{s:s+, s:O?}", "path", "/reset-password#link=", link.secret,
                                "expires_at", link.expires_at));
}

static const char *const roles[] = {"learner", "author", "admin", "runner", NULL};

static const Field identity_fields[] = {
    {"user_id", FIELD_TEXT, .maximum = 20},
    {0},
};

static const Field role_fields[] = {
    {"role", FIELD_TEXT, .required = true, .choices = roles},
    {0},
};

static const Field update_fields[] = {
    {"role", FIELD_TEXT, .choices = roles},
    {"base_role", FIELD_TEXT, .choices = roles},
    {"suspended", .type = FIELD_BOOLEAN},
    {"suspension_reason", FIELD_TEXT, .maximum = 500},
    {0},
};

const Route member_routes[] = {
    {"GET", "/api/v1/admin/users", ROLE_ADMIN, list_users, .query = page_fields},
    {"PUT", "/api/v1/admin/users/{username}", ROLE_ADMIN, set_role, .body = role_fields},
    {"PATCH", "/api/v1/admin/users/{username}", ROLE_ADMIN, update_member, .query = identity_fields,
     .body = update_fields},
    {"DELETE", "/api/v1/admin/users/{username}", ROLE_ADMIN, remove_member,
     .query = identity_fields, .runs_on = RUNS_ON_BULK},
    {"POST", "/api/v1/admin/users/{username}/reset-links", ROLE_ADMIN, issue_reset_link,
     .query = identity_fields, .issues_token = true},
    {0},
};
