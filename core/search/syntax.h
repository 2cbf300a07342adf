/* Reading what is typed in a search box: words, "quoted phrases", -word and `or`. */
#pragma once

#include "core/base/list.h"

enum {
    SEARCH_MAX_WORDS = 32, /* any after these are ignored; docs/learner/studying.md says so */
};

typedef struct {
    const char *words; /* in ASCII lower case, one space apart; "all-reduce" is two */
    bool is_quoted;
    bool is_negated;
    bool follows_or;
} SearchTerm;
typedef LIST(SearchTerm) SearchTerms;

/* Any text is a search, though it may have no terms. */
SearchTerms search_terms_read(Arena *arena, const char *text);
