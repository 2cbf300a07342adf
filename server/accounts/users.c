#include "server/accounts/users.h"

#include <ctype.h>
#include <string.h>

STATEMENT(find_user,
          "select " USER_COLUMNS ", password_hash as _password_hash from users where id = $1");

STATEMENT(lock_user, "select " USER_COLUMNS ", password_hash as _password_hash "
                     "from users where id = $1 for no key update");

/* Among namesakes, a spelling finds the account that it found under the database's collation. */
// clang-format off
STATEMENT(find_user_by_name,
          "select " USER_COLUMNS ", password_hash as _password_hash "
          "from users where lower(username) = " FOLDED_NAME("$1") " "
          "order by lower(username collate \"default\") <> lower($1), username <> $1, namesake "
          "limit 1");

STATEMENT(insert_user,
          "insert into users (username, password_hash, role) "
          "select $1::text, $2, $3 where " NAME_IS_FREE("$1") " "
          "on conflict do nothing returning " USER_COLUMNS);
// clang-format on

/* ASCII only, so that no name can pass for another. */
bool username_check(const char *username, Error *error) {
    size_t length = 0;
    while (username[length] != '\0' &&
           (isalnum((unsigned char)username[length]) || strchr("._-+@", username[length]))) {
        length++;
    }
    return (username[length] == '\0' && length >= USERNAME_MIN_LENGTH &&
            length <= USERNAME_MAX_LENGTH) ||
           error_set(error,
                     "A username has %d to %d characters: the letters A to Z, digits and . _ - + @",
                     USERNAME_MIN_LENGTH, USERNAME_MAX_LENGTH);
}

Row user_find(Db *db, const char *id) {
    return db_row(db, &find_user, id);
}

Row user_find_by_name(Db *db, const char *username) {
    return db_row(db, &find_user_by_name, username);
}

Row user_lock(Db *db, const char *id) {
    return db_row(db, &lock_user, id);
}

Row user_create(Db *db, const char *username, const char *password_hash, const char *role) {
    return db_row(db, &insert_user, username, password_hash, role);
}
