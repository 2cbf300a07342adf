#include "server/authoring/credits.h"

#include "server/rules/idempotency.h"

STATEMENT(find_signer, "select from users where id = $1 and (role in ('author', 'admin')"
                       "    or exists (select from question_versions where created_by = $1))");

/* These edit the JSON as text, since an import compares sources byte for byte. That is safe as a
 * username needs no escapes, and within a string every quote has one. */
#define CREDIT(field) "',\"" field "\":\"' || $1 || '\"'"
#define DROPPED(json, field) "replace(" json ", " CREDIT(field) ", '')"
#define BLANKED(json, field) "replace(" json ", " CREDIT(field) ", ',\"" field "\":null')"

/* Gives those who may hold a stored reply with the name: recent answerers, and the staff. */
// clang-format off
STATEMENT(remove_name,
          "with changed as ("
          "    update question_versions set"
          "        source = " DROPPED(DROPPED("source::text", "author"), "reviewed_by") "::json,"
          "        analysis = " BLANKED(BLANKED("analysis::text", "author"), "reviewed_by") "::json"
          "    where strpos(source::text, " CREDIT("author") ") > 0"
          "       or strpos(source::text, " CREDIT("reviewed_by") ") > 0"
          "    returning question_id) "
          "select coalesce(json_agg(id::text), '[]') as readers from ("
          "    select user_id as id from answers"
          "    where question_id in (select question_id from changed)"
          "      and answered_at > now() - interval '2 days'"
          "    union select id from users where role in ('author', 'admin')) as readers");
// clang-format on

void credits_forget(Db *db, const char *user_id, const char *username) {
    if (db_row(db, &find_signer, user_id).found) {
        Strings readers = row_strings(db_row(db, &remove_name, username), "readers");
        idempotency_forget_name(db, &readers, username);
    }
}
