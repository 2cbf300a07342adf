/* Every way that a request can fail, as RFC 9457 problem details. Codes never change. */
#pragma once

#include "server/http/reply.h"

/* X(name, status, code, title) */
#define PROBLEMS(X)                                                                                \
    X(MALFORMED_REQUEST, 400, "malformed_request", "The request is malformed")                     \
    X(MALFORMED_JSON, 400, "malformed_json", "The body is not valid JSON")                         \
    X(INVALID_PARAMETER, 400, "invalid_parameter", "A query parameter is not valid")               \
    X(UNAUTHENTICATED, 401, "unauthenticated", "Sign in first")                                    \
    X(INVALID_TOKEN, 401, "invalid_token", "The token is not valid")                               \
    X(WRONG_CREDENTIALS, 401, "wrong_credentials", "Wrong username or password")                   \
    X(INVALID_LINK, 401, "invalid_link", "The link is not valid")                                  \
    X(PRIVATE_BANK, 401, "private_bank", "The bank is private")                                    \
    X(INVITATION_NEEDED, 403, "invitation_needed", "Signing up needs an invitation")               \
    X(FORBIDDEN, 403, "forbidden", "Not allowed")                                                  \
    X(SUSPENDED, 403, "account_suspended", "The account is suspended")                             \
    X(WRONG_PASSWORD, 403, "wrong_password", "Wrong password")                                     \
    X(CROSS_SITE, 403, "cross_site_request", "The request may come from another site")             \
    X(NOT_FOUND, 404, "not_found", "Not found")                                                    \
    X(METHOD_NOT_ALLOWED, 405, "method_not_allowed", "Method not allowed")                         \
    X(USERNAME_TAKEN, 409, "username_taken", "The username is taken")                              \
    X(STALE_VERSION, 409, "stale_version", "The question has changed")                             \
    X(STALE_INSTANCE, 409, "stale_instance", "Those numbers have been answered")                   \
    X(STEP_TAKEN, 409, "step_taken", "The step has been taken")                                    \
    X(STALE_ATTEMPT, 409, "stale_attempt", "The attempt is over")                                  \
    X(IN_OPEN_MOCK, 409, "in_open_mock", "The question is in an open mock")                        \
    X(EDIT_CONFLICT, 409, "edit_conflict", "Someone else has changed it")                          \
    X(CANNOT_ACCEPT, 409, "cannot_accept", "The entry cannot be accepted")                         \
    X(MOCK_OVER, 409, "mock_over", "The mock is over")                                             \
    X(RUN_OVER, 409, "run_over", "The run has been ended")                                         \
    X(ALREADY_ANSWERED, 409, "already_answered", "The run has an answer to this question")         \
    X(NO_QUESTIONS, 409, "no_questions", "There are no questions to draw")                         \
    X(ACCOUNT_FULL, 409, "account_full", "The account can hold no more")                           \
    X(LAB_VERSION_TAKEN, 409, "lab_version_taken", "The lab needs a higher version")               \
    X(LAB_IN_USE, 409, "lab_in_use", "The lab is needed as it is")                                 \
    X(BODY_TOO_LARGE, 413, "body_too_large", "The body is too large")                              \
    X(INVALID_FIELD, 422, "invalid_field", "A field is not valid")                                 \
    X(UNKNOWN_OPTION, 422, "unknown_option", "The question has no such option")                    \
    X(WRONG_OPTION_COUNT, 422, "wrong_option_count", "Wrong number of options")                    \
    X(UNREADABLE_ENTRY, 422, "unreadable_entry", "The entry cannot be read")                       \
    X(INVALID_INSTANCE, 422, "invalid_instance", "The instance is not valid")                      \
    X(KEY_REUSED, 422, "idempotency_key_reused", "The key was used for another request")           \
    X(INVALID_BANK, 422, "invalid_bank", "The bank has errors")                                    \
    X(INVALID_EVIDENCE, 422, "invalid_evidence", "The evidence file is not valid")                 \
    X(RATE_LIMITED, 429, "rate_limited", "Too many requests")                                      \
    X(QUOTA_EXCEEDED, 429, "quota_exceeded", "Too much is unfinished")                             \
    X(INTERNAL, 500, "internal_error", "Something went wrong in the server")                       \
    X(OVERLOADED, 503, "overloaded", "The server is busy")                                         \
    X(DATABASE_UNAVAILABLE, 503, "database_unavailable", "The database is unavailable")

typedef enum {
#define X(name, status, code, title) PROBLEM_##name,
    PROBLEMS(X)
#undef X
} Problem;

/* The detail names the cause and, where it can, the cure. */
Reply problem(Request *request, Problem kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same, with further members. Takes the reference to `members`. */
Reply problem_with(Request *request, Problem kind, json_t *members, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* PROBLEM_NOT_FOUND, for a kind of thing such as "question". */
Reply problem_no_such(Request *request, const char *thing, const char *id);

/* PROBLEM_INVALID_FIELD, naming the field. */
Reply problem_in_field(Request *request, const char *field, const char *detail);
