#pragma once

#include "server/db/db.h"

/* `Question` in api/openapi.yaml, from what the SQL function prompt_columns gives. A new reference.
 */
json_t *prompt_from_row(Row row);

/* From what shuffle_columns gives. */
Strings prompt_shuffled_ids(Row row, uint64_t seed);

/* Puts the `options` of a question or a breakdown in the order of `ids`, and returns it. */
json_t *prompt_reorder(json_t *question, const Strings *ids);
