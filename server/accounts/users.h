#pragma once

#include "server/db/db.h"

/* For a select list or a RETURNING clause: a user as the API shows one. */
#define USER_COLUMNS                                                                               \
    "id, username, role, username is null as guest, password_hash is not null as has_password,"    \
    " suspended_at is not null as suspended, suspension_reason"

/* SQL for whether a row of users is an admin who can act. */
#define IS_ACTIVE_ADMIN "role = 'admin' and suspended_at is null"

/* A name as it is compared with lower(username). A Turkish collation would fold I otherwise. */
#define FOLDED_NAME(text) "lower(" text " collate \"C\")"
#define NAME_IS_FREE(text)                                                                         \
    "not exists (select from users where lower(username) = " FOLDED_NAME(text) ")"

enum {
    USERNAME_MIN_LENGTH = 2,
    USERNAME_MAX_LENGTH = 64,
};

/* The error says what a username may hold. */
bool username_check(const char *username, Error *error);

/* USER_COLUMNS and `_password_hash`. Case does not matter in a name. */
Row user_find(Db *db, const char *id);
Row user_find_by_name(Db *db, const char *username);

/* Likewise, and holds off any other sign-in, change of password or deletion until the transaction
 * ends. */
Row user_lock(Db *db, const char *id);

/* USER_COLUMNS. No row if the name is taken. A guest has neither name nor password. */
Row user_create(Db *db, const char *username, const char *password_hash, const char *role);
