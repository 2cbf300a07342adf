#include "server/accounts/tokens.h"

#include "core/base/json.h"
#include "server/accounts/users.h"
#include "server/rules/privacy.h"
#include "server/rules/settings.h"
#include "server/rules/storage.h"
#include "server/rules/token_secret.h"

static const char *const kinds[] = {
    [TOKEN_SESSION] = "session",
    [TOKEN_PROGRAM] = "program",
    [TOKEN_LINK] = "link",
    [TOKEN_RESET] = "reset",
};

STATEMENT(insert_token,
          "insert into tokens (hash, user_id, kind, label, lifetime, expires_at) "
          "values ($1, $2, $3, $4, make_interval(days => $5), now() + make_interval(days => $5)) "
          "returning id, expires_at");

/* "offset 0" keeps each a look-up by hash, where a join might read every token. */
// clang-format off
STATEMENT(find_tokens,
          "select found.*, (select is_public from bank_openness) as bank_is_public "
          "from " UNNEST("$1::bytea[]") " with ordinality as given (hash, position) "
          "left join lateral ("
          "    select t.id, t.user_id, u.username, u.role,"
          "           t.last_used_at < now() - interval '1 hour' as needs_touch"
          "    from tokens t join users u on u.id = t.user_id where t.hash = given.hash"
          "    and t.kind in ('session', 'program') and t.expires_at > now()"
          "    and u.suspended_at is null offset 0"
          ") as found on true order by position");
// clang-format on

/* It waits for no lock, since other requests wait for it. A later request makes up for it. */
REPEATABLE_STATEMENT(
    touch_token, "update tokens set last_used_at = now(), expires_at = case kind"
                 "    when 'session' then now() + coalesce(make_interval(days => $2), lifetime)"
                 "    else expires_at end "
                 "where id = (select id from tokens where id = $1 for no key update skip locked)");

STATEMENT(find_lasting, "select from tokens where hash = $1 and user_id = $2 and kind = 'program' "
                        "and expires_at > now() + make_interval(days => $3)");

STATEMENT(find_link,
          "select user_id from tokens where hash = $1 and kind = $2 and expires_at > now()");

STATEMENT(delete_link, "delete from tokens where hash = $1 and user_id = $2 returning id");

STATEMENT(delete_token, "delete from tokens t using users u where t.id = $1 and u.id = t.user_id "
                        "returning u.username");

STATEMENT(delete_kind, "delete from tokens where user_id = $1 and kind = $2");

STATEMENT(delete_ways_in,
          "delete from tokens where user_id = $1 and kind <> 'program' and id is distinct from $2");

STATEMENT(delete_expired, "delete from tokens where expires_at < now()");

Token token_issue(Db *db, const char *user_id, TokenKind kind, int64_t days, const char *label) {
    const char *secret = token_make_secret(db_arena(db));
    Row row = db_row(db, &insert_token, token_hash(db, secret), user_id, kinds[kind],
                     label != NULL ? label : "", db_integer(db, days));
    storage_trim_sign_ins(db, user_id);
    return (Token){row_text(row, "id"), secret,
                   arena_json(db_arena(db), row_value(row, "expires_at"))};
}

bool token_outlasts(Db *db, const char *secret, const char *user_id, int64_t days) {
    return db_row(db, &find_lasting, token_hash(db, secret), user_id, db_integer(db, days)).found;
}

Rows tokens_find(Db *db, const char *const *secrets, size_t count) {
    Strings hashes = {0};
    for (size_t i = 0; i < count; i++) {
        strings_add(db_arena(db), &hashes, secrets[i] != NULL ? token_hash(db, secrets[i]) : "");
    }
    Rows tokens = db_rows(db, &find_tokens, db_array(db, &hashes));
    for (size_t i = 0; i < tokens.count; i++) {
        Row token = rows_at(tokens, i);
        /* Hourly, so that nearly all requests authenticate with no write. */
        if (row_boolean(token, "needs_touch")) {
            /* A guest gets the time that they are told now, though the setting has changed. */
            bool is_guest = row_text(token, "username") == NULL;
            db_run(db, &touch_token, row_text(token, "id"),
                   is_guest ? db_integer(db, server_settings.guest_days) : NULL);
        }
    }
    return tokens;
}

const char *token_find_link(Db *db, TokenKind kind, const char *secret) {
    return row_text(db_row(db, &find_link, token_hash(db, secret), kinds[kind]), "user_id");
}

Row token_redeem_link(Db *db, TokenKind kind, const char *secret) {
    /* The user first, so that a change of password either voids the link or sees its sign-in. */
    Row user = user_lock(db, token_find_link(db, kind, secret));
    return db_row(db, &delete_link, token_hash(db, secret), row_text(user, "id")).found ? user
                                                                                        : (Row){0};
}

Row token_revoke(Db *db, const char *id) {
    return db_row(db, &delete_token, id);
}

void tokens_revoke_kind(Db *db, const char *user_id, TokenKind kind) {
    db_run(db, &delete_kind, user_id, kinds[kind]);
}

void tokens_revoke_ways_in(Db *db, const char *user_id, const char *kept) {
    db_run(db, &delete_ways_in, user_id, kept);
}

void tokens_prune(Db *db) {
    db_run(db, &delete_expired);
}
