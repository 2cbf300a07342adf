/* Signing in and out, and the list of a user's sign-ins. */
#include "server/accounts/sessions.h"

#include "core/base/text.h"
#include "server/accounts/device_label.h"
#include "server/accounts/merge.h"
#include "server/accounts/password.h"
#include "server/accounts/password_check.h"
#include "server/accounts/routes.h"
#include "server/accounts/tokens.h"
#include "server/accounts/users.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/rules/owner.h"
#include "server/rules/rate_limit.h"
#include "server/rules/settings.h"

enum {
    SESSION_DAYS = 30, /* without use */
    /* The most that browsers allow. It is the server that ends a session. */
    COOKIE_SECONDS = 400 * 24 * 3600,
};

#define IS_SIGN_IN "kind in ('session', 'program') and expires_at > now()"

STATEMENT(list_page, "select number as _cursor, id, kind, label, id = $4 as current, created_at,"
                     "       last_used_at, expires_at "
                     "from tokens where user_id = $3 and " IS_SIGN_IN
                     "  and ($1::bigint is null or number < $1) "
                     "order by number desc limit $2");

STATEMENT(lock_own,
          "select from tokens where id = $1 and user_id = $2 and " IS_SIGN_IN " for update");

static const Owner sign_in_owner = {"sign-in", request_path_uuid, .lock = &lock_own};

STATEMENT(delete_sign_in, "delete from tokens where id = $1 returning id = $2 as current");

static Reply with_cookie(Request *request, Reply reply, const char *secret, int seconds) {
    reply_add_header(
        request, &reply, "Set-Cookie",
        arena_printf(request->arena,
                     "assay_session=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s", secret,
                     seconds,
                     server_settings.secure_cookies || request->is_https ? "; Secure" : ""));
    return reply;
}

Reply session_start(Request *request, Row user) {
    /* The new cookie replaces the old, whose token would linger in the list of sign-ins. */
    if (request->headers.authorization == NULL &&
        text_equal(request->caller.user_id, row_text(user, "id"))) {
        token_revoke(request->db, request->caller.token_id);
    }
    Token token =
        token_issue(request->db, row_text(user, "id"), TOKEN_SESSION,
                    row_boolean(user, "guest") ? server_settings.guest_days : SESSION_DAYS,
                    device_label(request->arena, request->headers.user_agent));
    json_t *body = json_pack("{s:s, s:O?, s:o}", "token", token.secret, "expires_at",
                             token.expires_at, "user", row_to_json(user));
    return with_cookie(request, reply_json(request, 201, body), token.secret, COOKIE_SECONDS);
}

Reply session_sign_in(Request *request, Row user) {
    if (row_boolean(user, "suspended")) {
        const char *reason = row_text(user, "suspension_reason");
        return problem(request, PROBLEM_SUSPENDED, "An admin has suspended this account. %s%s",
                       *reason != '\0' ? "Their reason: " : "Ask them to reinstate it.", reason);
    }
    if (request->caller.role == ROLE_GUEST) {
        merge_guest(request->db, request->caller.user_id, user);
    }
    return session_start(request, user);
}

Reply session_end(Request *request) {
    return with_cookie(request, reply_no_content(), "", 0);
}

static Reply sign_in(Request *request) {
    const char *name = input_text(request, "username");
    Reply refusal;
    if (!rate_limit_take(request, LIMIT_SIGN_INS, request->address, &refusal) ||
        !password_check_allow(request, name, &refusal)) {
        return refusal;
    }
    Row user = user_find_by_name(request->db, name);
    if (!password_matches(request->arena, row_text(user, "_password_hash"),
                          input_text(request, "password")) ||
        !password_check_commit(request, user)) {
        return problem(request, PROBLEM_WRONG_CREDENTIALS,
                       "The username or the password is wrong.");
    }
    return session_sign_in(request, user);
}

static Reply sign_in_with_link(Request *request) {
    Row user = token_redeem_link(request->db, TOKEN_LINK, input_text(request, "link"));
    if (!user.found) {
        return problem(request, PROBLEM_INVALID_LINK,
                       "This sign-in link has been used, or has expired. Ask for a new one.");
    }
    return session_sign_in(request, user);
}

static Reply get_current_session(Request *request) {
    Row user = user_find(request->db, request->caller.user_id);
    return reply_json(request, 200,
                      json_pack("{s:o?, s:I, s:b}", "user", user.found ? row_to_json(user) : NULL,
                                "guest_days", (json_int_t)server_settings.guest_days,
                                "private_bank", request->bank_is_private));
}

static Reply sign_out(Request *request) {
    token_revoke(request->db, request->caller.token_id);
    return session_end(request);
}

static Reply list_sign_ins(Request *request) {
    Rows rows = page_rows(request, &list_page, request->caller.user_id, request->caller.token_id);
    return page_reply(request, rows, row_to_json);
}

static Reply end_sign_in(Request *request) {
    Row token =
        db_row(request->db, &delete_sign_in, request_path_uuid(request), request->caller.token_id);
    return row_boolean(token, "current") ? session_end(request) : reply_no_content();
}

static const Field sign_in_fields[] = {
    {"username", FIELD_TEXT, .required = true, .minimum = 1, .maximum = 1024},
    {"password", FIELD_TEXT, .required = true, .minimum = 1, .maximum = PASSWORD_MAX_LENGTH},
    {0},
};

static const Field link_fields[] = {
    {"link", FIELD_TEXT, .required = true, .minimum = 1, .maximum = 200},
    {0},
};

const Route session_routes[] = {
    {"POST", "/api/v1/sessions", VISITORS, sign_in, .body = sign_in_fields,
     .runs_on = RUNS_ON_PASSWORD, .issues_token = true, .is_open_when_private = true},
    {"POST", "/api/v1/sessions/from-link", VISITORS, sign_in_with_link, .body = link_fields,
     .issues_token = true, .is_open_when_private = true},
    {"GET", "/api/v1/sessions/current", VISITORS, get_current_session,
     .is_open_when_private = true},
    {"DELETE", "/api/v1/sessions/current", LEARNERS, sign_out, .is_open_when_private = true},
    {"GET", "/api/v1/me/sessions", LEARNERS, list_sign_ins, .query = page_fields},
    {"DELETE", "/api/v1/me/sessions/{id}", LEARNERS, end_sign_in, .owner = &sign_in_owner},
    {0},
};
