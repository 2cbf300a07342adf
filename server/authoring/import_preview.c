#include "server/authoring/import_preview.h"

#include "core/bank/bank_json.h"
#include "core/base/json.h"
#include "server/bank/exams.h"

STATEMENT(list_live, "select q.slug, q.status, q.source from current_questions q "
                     "join unnest($1::text[]) as wanted (slug) on wanted.slug = q.slug");

STATEMENT(list_lacking, "select q.slug as id, left(q.source->>'stem', 200) as stem "
                        "from current_questions q "
                        "join unnest($1::text[]) as missing (slug) on missing.slug = q.slug "
                        "where exists (select from question_topics t"
                        "              where t.question_id = q.id and t.exam = any($2)) "
                        "order by q.id limit 1000");

/* The id of the stored question to show beside a change, or NULL. */
static const char *earlier_id(const json_t *change) {
    const char *other = json_member_text(change, "resembles");
    other = other != NULL ? other : json_member_text(change, "copied_from");
    bool is_added = json_is_true(json_object_get(change, "added"));
    return other != NULL || is_added ? other : json_member_text(change, "question");
}

static json_t *with_status(json_t *source, const char *status) {
    json_object_set_new(source, "status", json_from_text(status));
    return source;
}

static void add_sources(Db *db, const json_t *changes, const Bank *bank) {
    Arena *arena = db_arena(db);
    Strings ids = {0};
    json_t *compared = arena_json(arena, json_object());
    size_t index;
    json_t *change;
    json_array_foreach (changes, index, change) {
        if (earlier_id(change) != NULL) {
            strings_add(arena, &ids, earlier_id(change));
            json_object_set(compared, json_member_text(change, "question"), change);
        }
    }
    json_t *stored = arena_json(arena, json_object());
    Rows rows = db_rows(db, &list_live, db_array(db, &ids));
    for (size_t i = 0; i < rows.count; i++) {
        Row row = rows_at(rows, i);
        json_object_set(stored, row_text(row, "slug"),
                        with_status(row_json(row, "source"), row_text(row, "status")));
    }
    LIST_EACH (question, bank->questions) {
        change = json_object_get(compared, question->id);
        if (change != NULL) {
            json_object_set(change, "before", json_object_get(stored, earlier_id(change)));
            json_object_set_new(
                change, "after",
                with_status(question_to_json(question), question_status_name(question->status)));
        }
    }
}

static json_t *exams_before(Db *db, const Bank *bank) {
    json_t *before = json_array();
    Exams stored = exams_load(db);
    LIST_EACH (exam, bank->exams) {
        const Exam *old = exams_find(&stored, exam->id);
        if (old != NULL) {
            json_array_append_new(before, exam_to_json(old));
        }
    }
    return before;
}

void import_preview_add(Db *db, json_t *report, const Bank *bank, const Strings *exams) {
    add_sources(db, json_object_get(report, "changes"), bank);
    json_object_set_new(report, "exams_before", exams_before(db, bank));
    Strings missing = json_to_strings(db_arena(db), json_object_get(report, "missing"));
    json_object_set_new(
        report, "lacking",
        rows_to_json(db_rows(db, &list_lacking, db_array(db, &missing), db_array(db, exams))));
}
