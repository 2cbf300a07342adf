#include "server/learning/ability_text.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/base64.h"
#include "core/base/text.h"

static const char format_name[] = "levels";

void ability_append_text(Arena *arena, Buffer *text, const Ability *ability) {
    buffer_append(text, format_name);
    LIST_EACH (domain, ability->domains) {
        uint16_t misfit[ABILITY_LEVELS];
        for (size_t i = 0; i < ABILITY_LEVELS; i++) {
            misfit[i] = htons(domain->misfit[i]);
        }
        buffer_printf(text, " %s %d %d %d %s", domain->id, domain->answered, domain->right,
                      domain->age, base64_encode(arena, (const char *)misfit, sizeof misfit));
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
        size_t length = 0;
        const char *bytes = base64_decode(arena, next_word(&rest), &length);
        if (bytes != NULL && length == sizeof domain.misfit) {
            memcpy(domain.misfit, bytes, length);
        }
        for (size_t i = 0; i < ABILITY_LEVELS; i++) {
            domain.misfit[i] = ntohs(domain.misfit[i]);
        }
        ability_restore(arena, &ability, domain);
    }
    return ability;
}
