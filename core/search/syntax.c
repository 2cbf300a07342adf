#include "core/search/syntax.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "core/base/buffer.h"
#include "core/base/text.h"

/* The bytes of the letter, accent or digit at `at`, or 0. */
static size_t letter_length(const char *at) {
    int32_t character;
    size_t length = text_read_character(at, &character);
    return strchr("LMN", *utf8proc_category_string(character)) != NULL ? length : 0;
}

/* A point before a digit is part of a word, as in search_vector of the schema. */
static size_t word_length(const char *word) {
    const char *at = word;
    for (size_t step = letter_length(at); step > 0;) {
        at += step;
        step = *at == '.' && isdigit((unsigned char)at[1]) ? 1 : letter_length(at);
    }
    return (size_t)(at - word);
}

/* Where a compound goes on after one of its words, or NULL. */
static const char *next_in_compound(const char *at) {
    static const char *const joiners[] = {"-", "_", ".", ":", "'", "’", "‐", "‑", "–"};
    for (size_t i = 0; i < COUNT_OF(joiners); i++) {
        if (text_starts_with(at, joiners[i]) && letter_length(at + strlen(joiners[i])) > 0) {
            return at + strlen(joiners[i]);
        }
    }
    return NULL;
}

static const char *next_word(const char *at, const char *end) {
    while (at < end && letter_length(at) == 0) {
        at++;
    }
    return at < end ? at : NULL;
}

/* Reads a phrase up to `closing`, or a compound if that is NULL, and moves `*at` past it. */
static const char *read_words(Arena *arena, const char **at, const char *closing, size_t *room) {
    Buffer words = {0};
    for (const char *word = closing != NULL ? next_word(*at, closing) : *at;
         word != NULL && *room > 0; (*room)--) {
        buffer_append(&words, words.length > 0 ? " " : "");
        *at = word + word_length(word);
        buffer_append_bytes(&words, word, (size_t)(*at - word));
        word = closing != NULL ? next_word(*at, closing) : next_in_compound(*at);
    }
    *at = closing != NULL ? closing + 1 : *at;
    for (size_t i = 0; i < words.length; i++) {
        words.data[i] = (char)tolower((unsigned char)words.data[i]);
    }
    return buffer_finish(&words, arena);
}

/* One minus, on the term and apart from what is before it: not as in "--gres" or "20 - 4". */
static bool is_negated(const char *text, const char *term) {
    return term > text && term[-1] == '-' &&
           (term == text + 1 || strchr(" \t\n(\",", term[-2]) != NULL);
}

SearchTerms search_terms_read(Arena *arena, const char *text) {
    SearchTerms terms = {0};
    size_t room = SEARCH_MAX_WORDS;
    bool follows_or = false;
    for (const char *at = text; *at != '\0' && room > 0;) {
        const char *closing = *at == '"' ? strchr(at + 1, '"') : NULL;
        if (closing == NULL && letter_length(at) == 0) {
            at++;
            continue;
        }
        SearchTerm term = {.is_quoted = closing != NULL,
                           .is_negated = is_negated(text, at),
                           .follows_or = follows_or};
        term.words = read_words(arena, &at, closing, &room);
        if (text_equal(term.words, "or") && !term.is_quoted && terms.count > 0) {
            follows_or = true;
            room++;
        } else if (*term.words != '\0') {
            *LIST_PUSH(arena, terms) = term;
            follows_or = false;
        }
    }
    return terms;
}
