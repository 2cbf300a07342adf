#include "server/answers/breakdown.h"

#include "core/base/json.h"
#include "server/jobs/disputes.h"

enum {
    FEWEST_FOR_SHARES = 20 /* first attempts; fewer would mislead, or point at a person */
};

STATEMENT(find_version, "select " BREAKDOWN_COLUMNS " from question_versions v " BREAKDOWN_JOINS
                        "where v.question_id = $1 and v.version = $2");

Row breakdown_find(Db *db, Row item) {
    return db_row(db, &find_version, row_text(item, "question_id"), row_text(item, "version"));
}

/* The learner keeps the words that they saw, with the marks and reasons of the corrected key.
 * `correction` has that key, and the ids that the corrected version has for these options. */
static void apply_correction(Arena *arena, json_t *breakdown, json_t *corrected,
                             const json_t *correction) {
    static const char *const of_question[] = {"explanation", "explanation_html", "trap",
                                              "trap_html", "sources"};
    static const char *const of_option[] = {"why", "why_html", "claim"};
    for (size_t i = 0; i < COUNT_OF(of_question); i++) {
        json_object_set(breakdown, of_question[i], json_object_get(corrected, of_question[i]));
    }
    Strings keys = json_to_strings(arena, json_object_get(correction, "keys"));
    size_t index;
    json_t *option;
    json_array_foreach (json_object_get(breakdown, "options"), index, option) {
        const char *id =
            json_string_value(json_array_get(json_object_get(correction, "ids"), index));
        const json_t *now = json_find_by_id(json_object_get(corrected, "options"), id);
        json_object_set_new(option, "correct",
                            json_boolean(strings_contain(&keys, json_member_text(option, "id"))));
        for (size_t i = 0; i < COUNT_OF(of_option); i++) {
            json_object_set(option, of_option[i],
                            now != NULL ? json_object_get(now, of_option[i]) : json_null());
        }
    }
}

void breakdown_complete(Arena *arena, json_t *analysis, json_t *evidence, const Strings *chosen,
                        bool correct) {
    const json_t *result = json_object_get(evidence, "result");
    disputes_judge(arena, analysis, json_is_object(result) ? result : NULL);
    size_t index;
    json_t *option;
    json_array_foreach (json_object_get(analysis, "options"), index, option) {
        json_object_set_new(option, "chosen",
                            json_boolean(strings_contain(chosen, json_member_text(option, "id"))));
    }
    json_object_update_new(analysis, json_pack("{s:b, s:b, s:o}", "correct", correct, "regraded",
                                               false, "evidence", evidence));
}

static void add_shares(json_t *breakdown, const json_t *tallies) {
    json_int_t attempts = json_member_integer(tallies, "");
    if (attempts < FEWEST_FOR_SHARES) {
        return;
    }
    json_object_set_new(breakdown, "first_attempts", json_integer(attempts));
    size_t index;
    json_t *option;
    json_array_foreach (json_object_get(breakdown, "options"), index, option) {
        json_int_t count = json_member_integer(tallies, json_member_text(option, "id"));
        json_object_set_new(option, "share", json_real((double)count / (double)attempts));
    }
}

json_t *breakdown_from_row(Row row, const Strings *chosen, bool correct) {
    json_t *breakdown = row_json(row, "analysis");
    json_t *corrected = row_json(row, "corrected");
    if (corrected != NULL) {
        apply_correction(row.rows.arena, breakdown, corrected, row_json(row, "correction"));
    }
    breakdown_complete(row.rows.arena, breakdown, evidence_from_row(row), chosen, correct);
    json_object_set_new(breakdown, "regraded", json_boolean(corrected != NULL));
    add_shares(breakdown, row_json(row, "tallies"));
    return json_incref(breakdown);
}
