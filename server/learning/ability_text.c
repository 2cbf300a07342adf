#include "server/learning/ability_text.h"

#include <arpa/inet.h>
#include <nettle/base64.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/text.h"

static const char format_name[] = "levels";

enum {
    MISFIT_BYTES = ABILITY_LEVELS * sizeof(uint16_t),
    MISFIT_CHARACTERS = BASE64_ENCODE_RAW_LENGTH(MISFIT_BYTES),
};

/* Nettle's base64, since libsodium's takes constant time, which is slow and of no use here. */
static void append_misfits(Buffer *text, const DomainAbility *domain) {
    uint16_t stored[ABILITY_LEVELS];
    for (size_t i = 0; i < ABILITY_LEVELS; i++) {
        stored[i] = htons(domain->misfit[i]);
    }
    char word[MISFIT_CHARACTERS];
    base64_encode_raw(word, sizeof stored, (const uint8_t *)stored);
    buffer_append_bytes(text, word, sizeof word);
}

static void read_misfits(const char *word, DomainAbility *domain) {
    uint16_t stored[ABILITY_LEVELS];
    size_t length = 0;
    struct base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    if (strlen(word) != MISFIT_CHARACTERS ||
        !base64_decode_update(&decoder, &length, (uint8_t *)stored, MISFIT_CHARACTERS, word) ||
        length != MISFIT_BYTES) {
        return;
    }
    for (size_t i = 0; i < ABILITY_LEVELS; i++) {
        domain->misfit[i] = ntohs(stored[i]);
    }
}

void ability_append_text(Buffer *text, const Ability *ability) {
    buffer_append(text, format_name);
    LIST_EACH (domain, ability->domains) {
        buffer_printf(text, " %s %d %d %d ", domain->id, domain->answered, domain->right,
                      domain->age);
        append_misfits(text, domain);
    }
}

static const char *next_word(char **rest) {
    return *rest != NULL ? strsep(rest, " ") : "";
}

static int next_count(char **rest) {
    return (int)strtol(next_word(rest), NULL, 10);
}

Ability ability_from_text(Arena *arena, const char *text) {
    Ability ability = NEW_ABILITY;
    char *rest = text != NULL ? arena_copy(arena, text) : NULL;
    if (!text_equal(next_word(&rest), format_name)) {
        return ability;
    }
    while (rest != NULL) {
        DomainAbility domain = {.id = next_word(&rest)};
        domain.answered = next_count(&rest);
        domain.right = next_count(&rest);
        domain.age = next_count(&rest);
        read_misfits(next_word(&rest), &domain);
        ability_restore(arena, &ability, domain);
    }
    return ability;
}
