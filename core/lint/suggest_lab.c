#include <ctype.h>
#include <string.h>

#include "core/lint/lint.h"

enum {
    /* A keyword in the stem or the key is enough. In wrong options it takes three. */
    CENTRAL_SCORE = 3,
    PASSING_SCORE = 1,
};

/* In lower case, with spaces for punctuation, so that "Warm-up" holds "warm up". */
static const char *plain_words(Arena *arena, const char *text) {
    char *copy = arena_copy(arena, text);
    for (char *at = copy; *at != '\0'; at++) {
        *at = (char)(isalnum((unsigned char)*at) ? tolower((unsigned char)*at) : ' ');
    }
    return copy;
}

static bool starts_a_word(const char *words, const char *keyword) {
    for (const char *at = strstr(words, keyword); at != NULL; at = strstr(at + 1, keyword)) {
        if (at == words || at[-1] == ' ') {
            return true;
        }
    }
    return false;
}

const Lab *lint_suggest_lab(Arena *arena, const Labs *labs, const Question *question) {
    /* A lab tests claims, which only the options of a choice can make. */
    if (question->lab != NULL || !question_is_choice(question)) {
        return NULL;
    }
    Strings central = {0};
    Strings passing = {0};
    strings_add(arena, &central, question->stem);
    LIST_EACH (option, question->options) {
        strings_add(arena, option->correct ? &central : &passing, option->text);
    }
    const char *central_words = plain_words(arena, strings_join(arena, &central, "  "));
    const char *passing_words = plain_words(arena, strings_join(arena, &passing, "  "));
    const Lab *best = NULL;
    int best_score = CENTRAL_SCORE - 1;
    LIST_EACH (lab, *labs) {
        int score = 0;
        for (const char *const *word = (*lab)->keywords; word != NULL && *word != NULL; word++) {
            if (starts_a_word(central_words, *word)) {
                score += CENTRAL_SCORE;
            } else if (starts_a_word(passing_words, *word)) {
                score += PASSING_SCORE;
            }
        }
        if (score > best_score) {
            best = *lab;
            best_score = score;
        }
    }
    return best;
}
