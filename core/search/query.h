/* Turning a search into a PostgreSQL tsquery that forgives spelling, hyphens, spaces and an
 * unfinished last word. PostgreSQL stems the words, so it goes in two steps. */
#pragma once

#include <stdint.h>

#include "core/search/syntax.h"

enum {
    SEARCH_MAX_FORMS = 64, /* what a search costs for each question grows with these */
};

/* One way in which a term may be written in a question. */
typedef struct {
    const char *words;
    bool is_prefix;
    uint32_t terms; /* a bit for each term that it satisfies */
    /* For the caller to fill in. */
    const char *tsquery;
    bool is_common; /* it has only words such as "the" */
} SearchForm;

typedef struct {
    SearchTerms terms;
    LIST(SearchForm) forms; /* first each term as it was typed, in order */
} Search;

Search search_plan(Arena *arena, const char *text);

/* Empty, which matches nothing, if the search has no words. */
const char *search_to_tsquery(Arena *arena, const Search *search);
