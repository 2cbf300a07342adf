/* An admin's routes for roles, for reset links, and for the tokens that programs use. */
#include "core/base/text.h"
#include "server/accounts/tokens.h"
#include "server/accounts/users.h"
#include "server/audit.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/routes.h"

STATEMENT(list_named_users, "select " USER_COLUMNS ", id as _cursor from users "
                            "where id > coalesce($1::bigint, 0) and username is not null "
                            "order by id limit $2");

STATEMENT(update_role, "update users set role = $2 where id = $1 returning " USER_COLUMNS);

STATEMENT(
    list_program_tokens,
    "select t.id, u.username, u.role, t.label, t.created_at, t.expires_at,"
    "       t.number as _cursor "
    "from tokens t join users u on u.id = t.user_id "
    "where t.number > coalesce($1::bigint, 0) and t.kind = 'program' and t.expires_at > now() "
    "order by t.number limit $2");

static Reply list_users(Request *request) {
    return page_reply(request, page_rows(request, &list_named_users), row_to_json);
}

static Reply set_role(Request *request) {
    const char *username = request->path_values[0];
    Error error;
    if (!username_check(username, &error)) {
        return problem_in_field(request, "username", error.message);
    }
    const char *role = input_text(request, "role");
    Row user = user_create(request->db, username, NULL, role);
    const char *old_role = NULL;
    if (!user.found) {
        Row old = user_find_by_name(request->db, username);
        old_role = row_text(old, "role");
        user = db_row(request->db, &update_role, row_text(old, "id"), role);
    }
    if (!user.found) {
        return problem_no_such(request, "user", username);
    }
    if (text_equal(row_text(user, "id"), request->caller.user_id) &&
        !text_equal(row_text(user, "role"), "admin")) {
        return problem(request, PROBLEM_FORBIDDEN,
                       "You cannot change your own role, as that could leave no admin.");
    }
    if (!text_equal(old_role, row_text(user, "role"))) {
        audit_record(request->db, request->caller.user_id, "set_role", row_text(user, "username"),
                     json_pack("{s:s?, s:s?}", "from", old_role, "to", row_text(user, "role")));
    }
    return reply_json(request, 200, row_to_json(user));
}

static Reply issue_reset_link(Request *request) {
    Db *db = request->db;
    const char *username = request->path_values[0];
    Row user = user_lock(db, row_text(user_find_by_name(db, username), "id"));
    if (!user.found) {
        return problem_no_such(request, "user", username);
    }
    if (text_equal(row_text(user, "role"), "runner")) {
        return problem_in_field(request, "username", "A runner has no password. Issue it a token.");
    }
    tokens_revoke_kind(db, row_text(user, "id"), TOKEN_RESET, NULL);
    Token link = token_issue(db, row_text(user, "id"), TOKEN_RESET, LINK_DAYS, NULL);
    audit_record(db, request->caller.user_id, "issue_reset_link", row_text(user, "username"), NULL);
    return reply_json(request, 201,
                      json_pack("{s:s+, s:O?}", "path", "/reset-password#link=", link.secret,
                                "expires_at", link.expires_at));
}

static Reply list_tokens(Request *request) {
    return page_reply(request, page_rows(request, &list_program_tokens), row_to_json);
}

static Reply issue_token(Request *request) {
    const char *username = input_text(request, "username");
    Row user = user_find_by_name(request->db, username);
    if (!user.found) {
        return problem(request, PROBLEM_NOT_FOUND,
                       "There is no user '%s'. Giving the name a role makes one.", username);
    }
    Token token = token_issue(request->db, row_text(user, "id"), TOKEN_PROGRAM,
                              input_integer(request, "days", 365), input_text(request, "label"));
    audit_record(request->db, request->caller.user_id, "issue_token", row_text(user, "username"),
                 json_pack("{s:s?}", "token_id", token.id));
    return reply_json(request, 201,
                      json_pack("{s:s?, s:s, s:O?}", "id", token.id, "token", token.secret,
                                "expires_at", token.expires_at));
}

static Reply revoke_token(Request *request) {
    const char *id = request_path_uuid(request);
    Row token = token_revoke(request->db, id);
    if (!token.found) {
        return problem(request, PROBLEM_NOT_FOUND, "There is no token with that id.");
    }
    audit_record(request->db, request->caller.user_id, "revoke_token", row_text(token, "username"),
                 json_pack("{s:s}", "token_id", id));
    return reply_no_content();
}

static const Field role_fields[] = {
    {"role", FIELD_TEXT, .required = true,
     .choices = CHOICES("learner", "author", "admin", "runner")},
    {0},
};

static const Field token_fields[] = {
    {"username", FIELD_TEXT, .required = true, .minimum = USERNAME_MIN_LENGTH,
     .maximum = USERNAME_MAX_LENGTH},
    {"label", FIELD_TEXT, .maximum = 200},
    {"days", FIELD_INTEGER, .minimum = 1, .maximum = 3650},
    {0},
};

const Route account_admin_routes[] = {
    {"GET", "/api/v1/admin/users", ROLE_ADMIN, list_users, .query = page_fields},
    {"PUT", "/api/v1/admin/users/{username}", ROLE_ADMIN, set_role, .body = role_fields},
    {"POST", "/api/v1/admin/users/{username}/reset-links", ROLE_ADMIN, issue_reset_link,
     .issues_token = true},
    {"GET", "/api/v1/admin/tokens", ROLE_ADMIN, list_tokens, .query = page_fields},
    {"POST", "/api/v1/admin/tokens", ROLE_ADMIN, issue_token, .body = token_fields,
     .issues_token = true},
    {"DELETE", "/api/v1/admin/tokens/{id}", ROLE_ADMIN, .handle = revoke_token},
    {0},
};
