/* An admin's routes for the tokens that programs use. */
#include "server/accounts/routes.h"
#include "server/accounts/tokens.h"
#include "server/accounts/users.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/rules/audit.h"

STATEMENT(
    list_program_tokens,
    "select t.id, u.username, u.role, t.label, t.created_at, t.expires_at,"
    "       t.number as _cursor "
    "from tokens t join users u on u.id = t.user_id "
    "where t.number > coalesce($1::bigint, 0) and t.kind = 'program' and t.expires_at > now() "
    "order by t.number limit $2");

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

static const Field token_fields[] = {
    {"username", FIELD_TEXT, .required = true, .minimum = USERNAME_MIN_LENGTH,
     .maximum = USERNAME_MAX_LENGTH},
    {"label", FIELD_TEXT, .maximum = 200},
    {"days", FIELD_INTEGER, .minimum = 1, .maximum = 3650},
    {0},
};

const Route program_token_routes[] = {
    {"GET", "/api/v1/admin/tokens", ROLE_ADMIN, list_tokens, .query = page_fields},
    {"POST", "/api/v1/admin/tokens", ROLE_ADMIN, issue_token, .body = token_fields,
     .issues_token = true},
    {"DELETE", "/api/v1/admin/tokens/{id}", ROLE_ADMIN, .handle = revoke_token},
    {0},
};
