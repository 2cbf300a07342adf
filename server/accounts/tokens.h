/* The tokens of accounts: sign-ins, programs and one-time links. */
#pragma once

#include "server/db/db.h"

typedef struct {
    const char *id;
    const char *secret;
    json_t *expires_at;
} Token;

typedef enum {
    TOKEN_SESSION,
    TOKEN_PROGRAM,
    TOKEN_LINK,  /* signs in, once */
    TOKEN_RESET, /* sets a password, once */
} TokenKind;

enum {
    LINK_DAYS = 1, /* the life of either kind of link */
};

Token token_issue(Db *db, const char *user_id, TokenKind kind, int64_t days, const char *label);

/* For each secret, which may be NULL, the `id`, `user_id`, `username` and `role` of a live session
 * or program token, or nulls. Using a session extends it. Each row also has `bank_is_public`,
 * which every request needs too and so gets without a statement of its own. */
Rows tokens_find(Db *db, const char *const *secrets, size_t count);

/* Whether it is one of that user's, with more than so many days left. */
bool token_outlasts(Db *db, const char *secret, const char *user_id, int64_t days);

/* The id of the user whom a link of that kind is for; NULL if it is spent, expired or unknown. */
const char *token_find_link(Db *db, TokenKind kind, const char *secret);

/* Uses up a link, and returns its user as user_lock does. */
Row token_redeem_link(Db *db, TokenKind kind, const char *secret);

/* Its user's `username`. No row if there was no such token. */
Row token_revoke(Db *db, const char *id);

void tokens_revoke_kind(Db *db, const char *user_id, TokenKind kind);

/* Revokes the user's links, and their sessions but for `kept`, which may be NULL. */
void tokens_revoke_ways_in(Db *db, const char *user_id, const char *kept);

void tokens_prune(Db *db);
