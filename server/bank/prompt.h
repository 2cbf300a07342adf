#pragma once

#include "server/db/db.h"

/* questions as `q`, each with its current version as `v`. */
#define CURRENT_VERSIONS                                                                           \
    "questions q join question_versions v on (v.question_id, v.version) = (q.id, q.version) "

/* What prompt_from_row reads, for a statement that has questions as `q` and versions as `v`. */
#define PROMPT_COLUMNS "v.prompt as _prompt, q.disputed as _disputed, q.tested as _tested"

/* `Question` in api/openapi.yaml. A new reference. */
json_t *prompt_from_row(Row row);

/* What prompt_shuffled_ids reads, likewise. */
#define SHUFFLE_COLUMNS "to_json(v.option_ids) as _option_ids, to_json(v.pinned_ids) as _pinned_ids"

Strings prompt_shuffled_ids(Row row, uint64_t seed);

/* Puts the `options` of a question or a breakdown in the order of `ids`, and returns it. */
json_t *prompt_reorder(json_t *question, const Strings *ids);
