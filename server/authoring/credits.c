#include "server/authoring/credits.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "server/rules/idempotency.h"

STATEMENT(find_signer, "select from users where id = $1 and (role in ('author', 'admin')"
                       "    or exists (select from question_versions where created_by = $1))");

/* The next few after version $3 of question $2. strpos spares most sources their parsing. */
STATEMENT(lock_signed, "select question_id, version, source, analysis from question_versions "
                       "where (question_id, version) > ($2, $3) and strpos(source::text, $1) > 0"
                       "  and $1 in (source->>'author', source->>'reviewed_by') "
                       "order by question_id, version limit 200 for no key update");

STATEMENT(store_unsigned, "update question_versions set source = $3, analysis = $4 "
                          "where question_id = $1 and version = $2");

/* Those who may hold a stored reply with the name: recent answerers, and the staff. */
STATEMENT(list_readers,
          "select coalesce(json_agg(id::text), '[]') as readers from ("
          "    select user_id as id from answers"
          "    where question_id = any($1::bigint[]) and answered_at > now() - interval '2 days'"
          "    union select id from users where role in ('author', 'admin')) as readers");

/* This is done here because an import compares sources byte for byte, and jsonb would reorder them.
 */
static void unsign(Db *db, Row version, const char *username) {
    static const char *const credits[] = {"author", "reviewed_by"};
    json_t *source = row_json(version, "source");
    json_t *analysis = row_json(version, "analysis");
    for (size_t i = 0; i < COUNT_OF(credits); i++) {
        if (text_equal(json_member_text(source, credits[i]), username)) {
            json_object_del(source, credits[i]);
            json_object_set_new(analysis, credits[i], json_null());
        }
    }
    db_run(db, &store_unsigned, row_text(version, "question_id"), row_text(version, "version"),
           db_json(db, source), db_json(db, analysis));
}

/* Gives the ids of their questions. */
static Strings unsign_all(Db *db, const char *username) {
    Arena *arena = db_arena(db);
    Strings questions = {0};
    const char *question = "0";
    const char *version = "0";
    for (bool has_more = true; has_more;) {
        db_swap_arena(db, arena_create());
        Rows rows = db_rows(db, &lock_signed, username, question, version);
        for (size_t i = 0; i < rows.count; i++) {
            Row row = rows_at(rows, i);
            unsign(db, row, username);
            question = arena_copy(arena, row_text(row, "question_id"));
            version = arena_copy(arena, row_text(row, "version"));
            strings_add(arena, &questions, question);
        }
        has_more = rows.count > 0;
        arena_destroy(db_swap_arena(db, arena));
    }
    return questions;
}

void credits_forget(Db *db, const char *user_id, const char *username) {
    if (db_row(db, &find_signer, user_id).found) {
        Strings questions = unsign_all(db, username);
        Row found = db_row(db, &list_readers, db_array(db, &questions));
        Strings readers = row_strings(found, "readers");
        idempotency_forget_name(db, &readers, username);
    }
}
