#include "server/rules/token_secret.h"

#include <sodium.h>
#include <string.h>

const char *token_make_secret(Arena *arena) {
    unsigned char bytes[32];
    char hex[2 * sizeof bytes + 1];
    randombytes_buf(bytes, sizeof bytes);
    /* The prefix lets a secret scanner know one that has leaked. */
    return arena_printf(arena, "assay_%s", sodium_bin2hex(hex, sizeof hex, bytes, sizeof bytes));
}

const char *token_hash(Db *db, const char *secret) {
    return db_hash(db, secret, strlen(secret));
}
