#include "core/bank/option_ids.h"

#include <sodium.h>
#include <string.h>

#include "core/base/text.h"

#define MADE_ID_PREFIX "o-"

enum {
    MADE_ID_BYTES = 6,
    MADE_ID_DIGITS = 2 * MADE_ID_BYTES,
    IDENTITY_BYTES = 8,
};

static const char *make_id(Arena *arena) {
    unsigned char bytes[MADE_ID_BYTES];
    char digits[MADE_ID_DIGITS + 1];
    randombytes_buf(bytes, sizeof bytes);
    return arena_printf(arena, MADE_ID_PREFIX "%s",
                        sodium_bin2hex(digits, sizeof digits, bytes, sizeof bytes));
}

bool option_id_is_made(const char *id) {
    if (id == NULL || !text_starts_with(id, MADE_ID_PREFIX)) {
        return false;
    }
    const char *digits = id + strlen(MADE_ID_PREFIX);
    return strspn(digits, "0123456789abcdef") == MADE_ID_DIGITS && digits[MADE_ID_DIGITS] == '\0';
}

/* Gives one to each option whose identity is empty. Migration 0009 makes them in the same way. */
static void add_identities(Arena *arena, const Question *question, Strings *identities) {
    for (size_t i = 0; i < identities->count; i++) {
        if (*identities->items[i] != '\0') {
            continue;
        }
        const char *text = question->options.items[i].text;
        unsigned char hash[crypto_hash_sha256_BYTES];
        char digits[2 * IDENTITY_BYTES + 1];
        crypto_hash_sha256(hash, (const unsigned char *)text, strlen(text));
        sodium_bin2hex(digits, sizeof digits, hash, IDENTITY_BYTES);
        for (int number = 1; *identities->items[i] == '\0'; number++) {
            const char *identity = arena_printf(arena, "%s-%d", digits, number);
            identities->items[i] = strings_contain(identities, identity) ? "" : identity;
        }
    }
}

OptionIds option_ids_first(Arena *arena, Question *question) {
    OptionIds ids = {0};
    LIST_EACH (option, question->options) {
        const char *public_id = option_id_is_made(option->id) ? option->id : make_id(arena);
        strings_add(arena, &ids.public_ids, public_id);
        strings_add(arena, &ids.identities, "");
        option->id = option->id != NULL ? option->id : public_id;
    }
    add_identities(arena, question, &ids.identities);
    return ids;
}

OptionIds option_ids_next(Arena *arena, Question *edited, const OptionPair *pairs,
                          const Question *previous, const OptionIds *previous_ids) {
    /* An id that Assay made goes with the words, wherever the author has left it. */
    Strings authors_ids = {0};
    LIST_EACH (option, edited->options) {
        option->id = option_id_is_made(option->id) ? NULL : option->id;
        if (option->id != NULL) {
            strings_add(arena, &authors_ids, option->id);
        }
    }
    OptionIds ids = {0};
    for (size_t i = 0; i < edited->options.count; i++) {
        Option *option = &edited->options.items[i];
        const Option *old = pairs[i].old;
        if (pairs[i].is_same) {
            ptrdiff_t place = old - previous->options.items;
            strings_add(arena, &ids.public_ids, previous_ids->public_ids.items[place]);
            strings_add(arena, &ids.identities, previous_ids->identities.items[place]);
        } else {
            strings_add(arena, &ids.public_ids, make_id(arena));
            strings_add(arena, &ids.identities, "");
        }
        if (option->id == NULL) {
            bool inherits = pairs[i].is_same && !strings_contain(&authors_ids, old->id);
            option->id = inherits ? old->id : ids.public_ids.items[i];
        }
    }
    add_identities(arena, edited, &ids.identities);
    return ids;
}
