#include "core/search/query.h"

#include <ctype.h>
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/text.h"
#include "core/search/spelling.h"

_Static_assert(SEARCH_MAX_WORDS <= 32, "SearchForm.terms needs a bit for each term");

enum {
    MAX_RESPACED = 32, /* bytes; a longer term is not tried with a space more or less */
    MIN_ROOT = 4,      /* bytes before an unfinished ending; keeps "train" from "traing" */
};

static bool is_digit(char byte) {
    return isdigit((unsigned char)byte) != 0;
}

static void add_form(Arena *arena, Search *search, SearchForm form) {
    LIST_EACH (known, search->forms) {
        if (text_equal(known->words, form.words) && known->is_prefix == form.is_prefix &&
            known->terms == form.terms) {
            return;
        }
    }
    if (search->forms.count < SEARCH_MAX_FORMS) {
        *LIST_PUSH(arena, search->forms) = form;
    }
}

static void add_spellings(Arena *arena, Search *search, SearchForm form) {
    const char *words = form.words;
    add_form(arena, search, form);
    for (Spelling to = SPELLING_BRITISH; to <= SPELLING_AMERICAN; to++) {
        form.words = spelling_convert(arena, words, to);
        add_form(arena, search, form);
    }
}

/* The words as one, or NULL if that would run two numbers together. */
static const char *closed_up(Arena *arena, const char *words) {
    char *closed = arena_copy(arena, words);
    char *end = closed;
    for (const char *at = words; *at != '\0'; at++) {
        if (*at != ' ') {
            *end++ = *at;
        } else if (is_digit(at[-1]) && is_digit(at[1])) {
            return NULL;
        }
    }
    *end = '\0';
    return closed;
}

static bool is_plain(const SearchTerm *term) {
    return !term->is_quoted && !term->is_negated;
}

/* Half an ending hides a word's stem: "optimizi" starts neither "optimizer" nor their stem,
 * "optim". So it is also tried whole. */
static void add_finished(Arena *arena, Search *search, SearchForm form) {
    static const char *const endings[] = {"ing", "ation"};
    const char *word = form.words;
    size_t length = strlen(word);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        for (size_t typed = 1; typed < strlen(endings[i]) && MIN_ROOT + typed <= length; typed++) {
            if (strncmp(word + length - typed, endings[i], typed) == 0) {
                form.words = arena_printf(arena, "%s%s", word, endings[i] + typed);
                add_spellings(arena, search, form);
            }
        }
    }
}

/* Terms `first` to `last` as one word, which may be unfinished if it ends the search. */
static void add_closed(Arena *arena, Search *search, size_t first, size_t last) {
    const SearchTerm *terms = search->terms.items;
    const char *words = first == last
                            ? terms[first].words
                            : arena_printf(arena, "%s %s", terms[first].words, terms[last].words);
    SearchForm form = {closed_up(arena, words), .terms = 1U << first | 1U << last};
    if (form.words == NULL) {
        return;
    }
    add_spellings(arena, search, form);
    if (last + 1 == search->terms.count && is_plain(&terms[last])) {
        add_finished(arena, search, form);
        form.is_prefix = true;
        add_spellings(arena, search, form);
    }
}

/* Whether a space might stand before `at`: after two letters and before two, or at a number. */
static bool may_part(const char *words, const char *at) {
    if (!isalnum((unsigned char)at[-1]) || !isalnum((unsigned char)*at)) {
        return false;
    }
    if (is_digit(at[-1]) || is_digit(*at)) {
        return is_digit(at[-1]) != is_digit(*at);
    }
    return at - words >= 2 && at[-2] != ' ' && strcspn(at, " ") >= 2;
}

/* A term with one space more or less. */
static void add_respaced(Arena *arena, Search *search, size_t index) {
    const char *words = search->terms.items[index].words;
    for (const char *at = words + 1; *at != '\0'; at++) {
        bool closes = *at == ' ' && !(is_digit(at[-1]) && is_digit(at[1]));
        if (closes || may_part(words, at)) {
            const char *respaced = arena_printf(arena, "%.*s%s%s", (int)(at - words), words,
                                                closes ? "" : " ", at + closes);
            add_form(arena, search, (SearchForm){respaced, .terms = 1U << index});
        }
    }
}

/* The likeliest forms come first, so that a long search goes without the others. */
Search search_plan(Arena *arena, const char *text) {
    Search search = {.terms = search_terms_read(arena, text)};
    const SearchTerm *terms = search.terms.items;
    size_t count = search.terms.count;
    for (size_t i = 0; i < count; i++) {
        add_form(arena, &search, (SearchForm){terms[i].words, .terms = 1U << i});
    }
    for (size_t i = count; i-- > 0;) {
        add_spellings(arena, &search, (SearchForm){terms[i].words, .terms = 1U << i});
        add_closed(arena, &search, i, i);
    }
    for (size_t i = 1; i < count; i++) {
        if (is_plain(&terms[i - 1]) && is_plain(&terms[i]) && !terms[i].follows_or) {
            add_closed(arena, &search, i - 1, i);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (strlen(terms[i].words) <= MAX_RESPACED) {
            add_respaced(arena, &search, i);
        }
    }
    return search;
}

static const char *any_form(Arena *arena, const Search *search, size_t term) {
    Strings forms = {0};
    LIST_EACH (form, search->forms) {
        if ((form->terms >> term & 1) != 0 && *form->tsquery != '\0' &&
            !strings_contain(&forms, form->tsquery)) {
            strings_add(arena, &forms, form->tsquery);
        }
    }
    return strings_join(arena, &forms, " | ");
}

/* `&` binds more tightly than `|`, just as neighbours do than `or`. */
static const char *join_terms(Arena *arena, const Search *search, bool with_common) {
    Buffer query = {0};
    bool follows_or = false;
    for (size_t i = 0; i < search->terms.count; i++) {
        const SearchTerm *term = &search->terms.items[i];
        const char *forms = any_form(arena, search, i);
        follows_or |= term->follows_or;
        if (*forms != '\0' && (with_common || !search->forms.items[i].is_common)) {
            const char *link = follows_or ? " | " : " & ";
            buffer_printf(&query, "%s%s(%s)", query.length > 0 ? link : "",
                          term->is_negated ? "!" : "", forms);
            follows_or = false;
        }
    }
    return buffer_finish(&query, arena);
}

/* Common words count only where there are no others, as when "in" is to become "inference". */
const char *search_to_tsquery(Arena *arena, const Search *search) {
    const char *query = join_terms(arena, search, false);
    return *query != '\0' ? query : join_terms(arena, search, true);
}
