/* Choosing questions by exam, domain, tag, lab and words, as SQL to be joined into statements. */
#pragma once

#include "server/bank/search.h"

/* The fields that a route declares for it. */
// clang-format off
#define FILTER_FIELDS                                                                              \
    {"exam", FIELD_TEXT, .maximum = 200},                                                          \
    {"domain", FIELD_TEXT, .maximum = 200},                                                        \
    {"tag", FIELD_TEXT, .maximum = 200},                                                           \
    {"set", FIELD_TEXT, .maximum = 200},                                                           \
    {"q", FIELD_TEXT, .maximum = 1000}

/* `questions.filings`, for an array of topics. */
#define FILINGS_OF(topics)                                                                         \
    "'/'::text || array(select distinct unnest(array[topic, split_part(topic, '/', 1) || '/',"     \
    "    '/' || split_part(topic, '/', 2)]) from unnest(" topics "::text[]) as topic)"

/* The exam and the domain as one of `questions.filings`. */
#define FILTER_FILING "concat($3::text, '/', $4::text)"

/* Whether question_counts has a row for the filter, and the condition that finds it. */
#define FILTER_IS_COUNTED                                                                          \
    "($6::tsquery is null and $8::text is null"                                                    \
    " and (tag_key($5) is null or $3::text is null and $4::text is null)) "
#define COUNTS_FILTER "filing = " FILTER_FILING " and tag = coalesce(tag_key($5), '') "

/* A condition on a row `q` of questions. Its parameters are $3 to $8: FILTER_PARAMS. */
#define MATCHES_FILTER MATCHES_FILTER_OR_FOUND("false")

/* The same, where the search also finds any question that meets `condition`. */
#define MATCHES_FILTER_OR_FOUND(condition)                                                         \
    "($3::text is null and $4::text is null or q.filings @> array[" FILTER_FILING "]) "            \
    "and (tag_key($5) is null or q.tag_keys @> array[tag_key($5)]) "                               \
    "and ($6::tsquery is null or " condition " or q.search @@ $6) "                                \
    "and ($7::boolean is null or (q.experiment_id is not null) = $7) "                             \
    "and ($8::text is null or member.position is not null) "
// clang-format on

/* MATCHES_FILTER needs this join, which gives a question's `member.position` in the set. */
#define FILTER_JOIN                                                                                \
    "left join question_set_members member on member.question_id = q.id"                           \
    "    and member.set_id = (select id from question_sets where slug = $8) "

#define FILTER_PARAMS(request, has_lab)                                                            \
    input_text(request, "exam"), input_text(request, "domain"), input_text(request, "tag"),        \
        search_query((request)->db, input_text(request, "q")), has_lab, input_text(request, "set")
