/* Publishing exams and sets, which are stored whole and have no versions. */
#include "core/bank/bank_json.h"
#include "core/base/json.h"
#include "server/authoring/publish.h"
#include "server/rules/audit.h"

/* Gives no row if nothing changed. A row that was inserted, not updated, has an xmax of 0. */
#define UPSERT_INTO(table)                                                                         \
    "insert into " table " as old (slug, source, is_starter) values ($1, $2, $3) "                 \
    "on conflict (slug) do update set source = excluded.source, is_starter = excluded.is_starter " \
    "    where old.source::text <> excluded.source::text"                                          \
    "      and (old.is_starter or not excluded.is_starter) "                                       \
    "returning id, xmax = 0 as added"

STATEMENT(upsert_exam, UPSERT_INTO("exams"));

STATEMENT(upsert_set, UPSERT_INTO("question_sets"));

STATEMENT(clear_members, "delete from question_set_members where set_id = $1");

STATEMENT(insert_members, "insert into question_set_members (set_id, position, question_id) "
                          "select $1, member.position, q.id "
                          "from unnest($2::text[]) with ordinality as member (slug, position) "
                          "join questions q using (slug)");

/* Takes the reference to `source`. */
static Row upsert(Db *db, const Statement *statement, Publisher publisher, const char *action,
                  json_t *source) {
    const char *id = json_member_text(arena_json(db_arena(db), source), "id");
    Row written = db_row(db, statement, id, db_json(db, source),
                         db_boolean(publisher.origin == FROM_STARTER_BANK));
    if (written.found && publisher.origin != FROM_STARTER_BANK) {
        audit_record(db, publisher.user_id, action, id, NULL);
    }
    return written;
}

static PublishOutcome outcome_of(Row written) {
    if (!written.found) {
        return PUBLISH_UNCHANGED;
    }
    return row_boolean(written, "added") ? PUBLISH_ADDED : PUBLISH_CHANGED;
}

PublishOutcome publish_exam(Db *db, Publisher publisher, const Exam *exam) {
    return outcome_of(upsert(db, &upsert_exam, publisher, "save_exam", exam_to_json(exam)));
}

PublishOutcome publish_set(Db *db, Publisher publisher, const QuestionSet *set) {
    Row written = upsert(db, &upsert_set, publisher, "save_set", question_set_to_json(set));
    if (written.found) {
        db_run(db, &clear_members, row_text(written, "id"));
        db_run(db, &insert_members, row_text(written, "id"), db_array(db, &set->questions));
    }
    return outcome_of(written);
}
