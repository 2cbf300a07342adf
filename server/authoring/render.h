/* The two views of a question version. They are rendered once, when it is written. */
#pragma once

#include "core/bank/bank.h"

/* `option_ids` are the public ids, in order. The arena owns each result. */

/* What anyone may see: `Question` in api/openapi.yaml, but for `disputed` and `tested`. */
json_t *render_prompt(Arena *arena, const Question *question, int64_t version,
                      const Strings *option_ids);

/* The parts of `Breakdown` that depend on neither the learner nor the evidence. */
json_t *render_analysis(Arena *arena, const Question *question, const json_t *prompt);

/* The words that a search looks in. Reasons stay out, as a match would give away the key. */
Strings render_searched_parts(Arena *arena, const Question *question);
