/* SQL that compares the options of two versions of a question, which it takes as aliases of
 * question_versions. It goes by their identities (core/bank/option_ids.h), never by their ids. */
#pragma once

/* Whether two arrays hold the same members, in any order. */
#define SAME_MEMBERS(a, b) "(" a " @> " b " and " a " <@ " b ")"

#define SAME_OPTIONS(a, b) SAME_MEMBERS(a ".option_identities", b ".option_identities")

/* The ids in version `to` of the options that are `ids` in version `from`, in the same order, with
 * null for one that `to` does not offer. */
#define OPTIONS_IN(to, ids, from)                                                                  \
    "array(select " to ".option_ids[array_position(" to ".option_identities,"                      \
    "    " from ".option_identities[array_position(" from ".option_ids, wanted.id)])]"             \
    "    from unnest(" ids ") with ordinality as wanted (id, place) order by wanted.place)"
