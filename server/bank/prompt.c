#include "server/bank/prompt.h"

#include "core/base/json.h"
#include "core/study/shuffle.h"

json_t *prompt_from_row(Row row) {
    json_t *prompt = row_json(row, "_prompt");
    json_object_set_new(prompt, "disputed", json_boolean(row_boolean(row, "_disputed")));
    json_object_set_new(prompt, "tested", json_boolean(row_boolean(row, "_tested")));
    return json_incref(prompt);
}

Strings prompt_shuffled_ids(Row row, uint64_t seed) {
    Strings ids = row_strings(row, "_option_ids");
    Strings pinned = row_strings(row, "_pinned_ids");
    return shuffle_options(row.rows.arena, &ids, &pinned, seed);
}

json_t *prompt_reorder(json_t *question, const Strings *ids) {
    json_t *ordered = json_array();
    LIST_EACH (id, *ids) {
        json_array_append(ordered, json_find_by_id(json_object_get(question, "options"), *id));
    }
    json_object_set_new(question, "options", ordered);
    return question;
}
