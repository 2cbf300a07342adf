#include "server/authoring/guesses.h"

#include "core/bank/bank_json.h"
#include "core/bank/question_ids.h"
#include "core/base/json.h"
#include "core/lint/pairing.h"
#include "server/authoring/sharing.h"

/* Those of one exam, then those of none. Only an id of this shape can have been derived.
 * "offset 0" has a question's exams worked out once, and not for each mention of them. */
STATEMENT(
    list_unclaimed,
    "select v.source, to_json(filed.exams) as exams,"
    "       q.slug ~ '-[0-9a-f]{6,}(-[0-9]+)?$' as had_no_id "
    "from questions q "
    "join question_versions v on (v.question_id, v.version) = (q.id, q.latest_version),"
    "    lateral (select " EXAMS_OF_QUESTION " as exams offset 0) as filed "
    "where not q.is_starter"
    "  and not exists (select from unnest($2::text[]) as sent (slug) where sent.slug = q.slug)"
    "  and (q.filings && array[$1 || '/'] or q.filings = '{/}' or q.latest_version > q.version)"
    "  and ($1 = any(filed.exams) or filed.exams = '{}') "
    "order by filed.exams = '{}', q.id");

/* Questions, each with a number that says where it came from. */
typedef struct {
    LIST(Question) questions;
    LIST(size_t) indices;
} Side;

static void side_add(Arena *arena, Side *side, const Question *question, size_t index) {
    *LIST_PUSH(arena, side->questions) = *question;
    *LIST_PUSH(arena, side->indices) = index;
}

static const char *derived_id(Arena *arena, Question question) {
    question.id = NULL;
    question_ids_derive(arena, &question, 1);
    return question.id;
}

static const char *take(Identity *identity, const Question *stored, Row row, json_t *claimed) {
    Strings exams = row_strings(row, "exams");
    identity->other_exams = strings_without(row.rows.arena, &exams, &identity->exams);
    json_object_set_new(claimed, stored->id, json_true());
    return stored->id;
}

static const char *claimed_ids(Db *db, json_t *claimed) {
    Strings ids = {0};
    const char *id;
    json_t *unused;
    json_object_foreach (claimed, id, unused) {
        strings_add(db_arena(db), &ids, id);
    }
    return db_array(db, &ids);
}

/* `waiting` holds the positions in the bank of the questions to look for. */
static void search_exam(Db *db, const char *exam, const json_t *waiting, const Bank *bank,
                        Identity *identities, json_t *claimed) {
    Arena *arena = db_arena(db);
    Rows rows = db_rows(db, &list_unclaimed, exam, claimed_ids(db, claimed));
    if (rows.count == 0) {
        return;
    }
    Question *stored = ARENA_ARRAY(arena, Question, rows.count);
    json_t *by_text = arena_json(arena, json_object());
    for (size_t i = rows.count; i-- > 0;) {
        stored[i] = question_from_json(arena, row_json(rows_at(rows, i), "source"));
        if (row_boolean(rows_at(rows, i), "had_no_id")) {
            json_object_set_new(by_text, derived_id(arena, stored[i]), json_integer((json_int_t)i));
        }
    }
    Side edited = {0};
    for (size_t i = 0; i < json_array_size(waiting); i++) {
        size_t index = (size_t)json_integer_value(json_array_get(waiting, i));
        const json_t *same = json_object_get(by_text, identities[index].sent_as);
        if (same == NULL) {
            side_add(arena, &edited, &bank->questions.items[index], index);
            continue;
        }
        size_t at = (size_t)json_integer_value(same);
        identities[index].stored =
            take(&identities[index], &stored[at], rows_at(rows, at), claimed);
    }
    Side earlier = {0};
    for (size_t i = 0; i < rows.count; i++) {
        if (json_object_get(claimed, stored[i].id) == NULL) {
            side_add(arena, &earlier, &stored[i], i);
        }
    }
    const Question **matches = pairing_match(arena, edited.questions.items, edited.questions.count,
                                             earlier.questions.items, earlier.questions.count);
    for (size_t i = 0; i < edited.indices.count && earlier.indices.items != NULL; i++) {
        if (matches[i] != NULL) {
            Identity *identity = &identities[edited.indices.items[i]];
            size_t at = earlier.indices.items[matches[i] - earlier.questions.items];
            identity->resembles = take(identity, matches[i], rows_at(rows, at), claimed);
        }
    }
}

void guesses_make(Db *db, const Bank *bank, Identity *identities, json_t *claimed) {
    json_t *by_exam = arena_json(db_arena(db), json_object());
    for (size_t i = 0; i < bank->questions.count; i++) {
        const Identity *identity = &identities[i];
        if (!bank->questions.items[i].id_is_local || identity->stored != NULL) {
            continue;
        }
        const char *exam = identity->exams.count > 0 ? identity->exams.items[0] : "";
        if (json_object_get(by_exam, exam) == NULL) {
            json_object_set_new(by_exam, exam, json_array());
        }
        json_array_append_new(json_object_get(by_exam, exam), json_integer((json_int_t)i));
    }
    const char *exam;
    json_t *waiting;
    json_object_foreach (by_exam, exam, waiting) {
        search_exam(db, exam, waiting, bank, identities, claimed);
    }
}
