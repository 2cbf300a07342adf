#include "core/formats/lab_file/words.h"

#include <ctype.h>
#include <string.h>

#include "core/base/text.h"

bool words_is_name(const char *text, const char *alphabet) {
    size_t length = strspn(text, alphabet);
    return isalpha((unsigned char)*text) && text[length] == '\0' && length <= MAX_NAME_BYTES;
}

/* A claim spells `arm.metric`, and would take a hyphen for a minus. */
void words_check_part_name(Draft *draft, const char *what, const char *name, Strings *taken) {
    if (!words_is_name(name, LOWER_CASE_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ_")) {
        REFUSE_TEXT(draft, name,
                    "'%.80s' cannot be the name of %s: start with a letter, and use at most %d "
                    "letters, digits and underscores",
                    name, what, MAX_NAME_BYTES);
    } else if (strings_contain(taken, name)) {
        REFUSE_TEXT(draft, name, "'%s' is already the name of %s", name, what);
    }
    strings_add(draft->arena, taken, name);
}

const char *words_tidy(Draft *draft, const char *key, const char *text, size_t max_bytes,
                       const char *fallback) {
    if (text == NULL || text_is_blank(text)) {
        return fallback;
    }
    char *copy = arena_copy(draft->arena, text);
    text_blank_controls(copy, max_bytes == MAX_PROSE_BYTES);
    const char *trimmed = text_trim(draft->arena, copy);
    if (strlen(trimmed) > max_bytes) {
        REFUSE_TEXT(draft, text, "%s may take %zu bytes, and this takes %zu", key, max_bytes,
                    strlen(trimmed));
    }
    return *trimmed != '\0' ? trimmed : fallback;
}

const char *words_title(Draft *draft, const char *title, const char *name) {
    char *made = arena_copy(draft->arena, name);
    for (char *at = strpbrk(made, "_-"); at != NULL; at = strpbrk(at, "_-")) {
        *at = ' ';
    }
    *made = (char)toupper((unsigned char)*made);
    return words_tidy(draft, "title", title, MAX_TITLE_BYTES, text_trim(draft->arena, made));
}

const char **words_list(Draft *draft, const char *key, Strings words) {
    const char **ended = ARENA_ARRAY(draft->arena, const char *, words.count + 1);
    if (words.count > MAX_ITEMS) {
        REFUSE_TEXT(draft, words.items[0], "%s may hold at most %d items", key, MAX_ITEMS);
        return ended;
    }
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        ended[i] = words_tidy(draft, key, word, MAX_NAME_BYTES, "");
        if (*ended[i] == '\0') {
            REFUSE_TEXT(draft, word, "%s holds an empty item", key);
        } else if (strings_contain(&(Strings){.items = ended, .count = i}, ended[i])) {
            REFUSE_TEXT(draft, word, "%s holds '%.80s' twice", key, ended[i]);
        }
    }
    return ended;
}
