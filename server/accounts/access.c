#include "server/accounts/access.h"

#include <string.h>
#include <strings.h>

#include "core/base/text.h"
#include "server/accounts/tokens.h"
#include "server/http/problem.h"
#include "server/rules/settings.h"

static const char *bearer_token(const char *authorization) {
    static const char scheme[] = "Bearer ";
    if (strncasecmp(authorization, scheme, strlen(scheme)) != 0) {
        return NULL;
    }
    const char *token = authorization + strlen(scheme);
    return token + strspn(token, " ");
}

static const char *secret_of(const Request *request) {
    const char *authorization = request->headers.authorization;
    return authorization != NULL ? bearer_token(authorization) : request->headers.session_cookie;
}

static Caller identify(Arena *arena, Row token) {
    if (row_text(token, "id") == NULL) {
        return (Caller){.role = ROLE_ANONYMOUS};
    }
    return (Caller){
        .role = row_text(token, "username") != NULL ? role_from_name(row_text(token, "role"))
                                                    : ROLE_GUEST,
        .user_id = arena_copy(arena, row_text(token, "user_id")),
        .token_id = arena_copy(arena, row_text(token, "id")),
    };
}

/* Browsers say where a request comes from, and no page can make them say otherwise. Programs send
 * neither header. */
static bool comes_from_another_site(const RequestHeaders *headers) {
    if (headers->fetch_site != NULL) {
        return !text_equal(headers->fetch_site, "same-origin") &&
               !text_equal(headers->fetch_site, "none");
    }
    if (headers->origin == NULL || text_equal(headers->origin, server_settings.public_url)) {
        return false;
    }
    const char *separator = strstr(headers->origin, "://");
    return separator == NULL || !text_equal(separator + strlen("://"), headers->host);
}

/* The origin check covers sign-in, which has no cookie yet. The header covers a browser that sends
 * no origin: another site cannot add one, since the server allows no CORS. */
static bool may_be_forged(const Request *request) {
    if (request_is_read(request) || request->headers.authorization != NULL) {
        return false;
    }
    return comes_from_another_site(&request->headers) ||
           (request->caller.user_id != NULL && request->headers.csrf == NULL);
}

/* A guest from before the bank was made private has no account either. */
static bool is_kept_out(const Request *request) {
    return request->bank_is_private && !request->route->is_open_when_private &&
           request->route->when_private == NULL &&
           (request->caller.role & (ROLE_ANONYMOUS | ROLE_GUEST));
}

/* A refusal, or else a reply with a status of 0. */
static Reply judge(Request *request) {
    bool is_anonymous = request->caller.role == ROLE_ANONYMOUS;
    /* A dead cookie is no error: its browser has no way to drop it but to sign in again. */
    if (is_anonymous && request->headers.authorization != NULL) {
        return problem(request, PROBLEM_INVALID_TOKEN,
                       "The token is unknown, expired or revoked, or its account is suspended. "
                       "Send one as 'Authorization: Bearer TOKEN'.");
    }
    if (may_be_forged(request)) {
        return problem(request, PROBLEM_CROSS_SITE,
                       "A browser's request must come from this site and, if it has the "
                       "cookie, carry the header X-Assay-CSRF.");
    }
    if (is_kept_out(request)) {
        return problem(request, PROBLEM_PRIVATE_BANK,
                       "This bank is private. Sign in, or ask its admin for an invitation.");
    }
    if (request->route->roles & request->caller.role) {
        return (Reply){0};
    }
    if (is_anonymous) {
        return problem(request, PROBLEM_UNAUTHENTICATED,
                       "This route needs a token. Sign in, or POST /api/v1/guests for a guest's.");
    }
    Strings roles = roles_to_names(request->arena, request->route->roles);
    return problem(request, PROBLEM_FORBIDDEN, "This route is only for: %s.",
                   strings_join(request->arena, &roles, ", "));
}

void access_check(Db *db, Batch batch) {
    const char *secrets[MAX_BATCH] = {0};
    for (size_t i = 0; i < batch.count; i++) {
        secrets[i] = secret_of(batch.requests[i]);
    }
    Rows tokens = tokens_find(db, secrets, batch.count);
    for (size_t i = 0; i < batch.count; i++) {
        Request *request = batch.requests[i];
        request->caller = identify(request->arena, rows_at(tokens, i));
        request->bank_is_private = !row_boolean(rows_at(tokens, i), "bank_is_public");
        request->reply = judge(request);
    }
}
