#include "core/lint/words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "core/base/text.h"

enum {
    FIRST_IDEOGRAPH = 0x2e80, /* scripts from here on put no spaces between words */
};

typedef struct {
    size_t width;
    bool is_letter;
    bool stands_alone;
} Character;

static Character read_character(const char *at) {
    if ((unsigned char)*at < 0x80) {
        return (Character){.width = 1, .is_letter = isalnum((unsigned char)*at) != 0};
    }
    int32_t code;
    size_t width = text_read_character(at, &code);
    utf8proc_category_t category = utf8proc_category(code);
    bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
    return (Character){width, is_letter, code >= FIRST_IDEOGRAPH};
}

bool word_next(Word *word) {
    const char *start = word->start + word->length;
    Character character = read_character(start);
    while (*start != '\0' && !character.is_letter) {
        start += character.width;
        character = read_character(start);
    }
    size_t length = character.stands_alone ? character.width : 0;
    while (character.is_letter && !character.stands_alone) {
        length += character.width;
        character = read_character(start + length);
    }
    *word = (Word){start, length};
    return length > 0;
}

Word word_after(Word word) {
    word_next(&word);
    return word;
}

bool word_is_among(Word word, const char *choices) {
    while (*choices != '\0') {
        size_t length = strcspn(choices, " ");
        if (length == word.length && strncasecmp(choices, word.start, length) == 0) {
            return true;
        }
        choices += length + (choices[length] == ' ');
    }
    return false;
}
