#include "server/rules/privacy.h"

#include "server/rules/audit.h"

STATEMENT(read_privacy, "select is_public from bank_openness");

STATEMENT(write_privacy, "insert into privacy as old (is_private) values ($1) "
                         "on conflict (only_row) do update set is_private = $1"
                         "    where old.is_private <> $1 returning is_private");

/* The site that is being replaced may be older than bank_openness. */
const char privacy_before_restore[] =
    "do $$ begin if to_regclass('privacy') is not null then"
    "    perform set_config('assay.was_public', "
    "        exists (select from privacy where not is_private)::text, true); "
    "end if; end $$;\n";

/* A backup that is older than the table gets only the record, which its migration reads. */
const char privacy_after_restore[] =
    "do $$ begin"
    "    if current_setting('assay.was_public', true) is distinct from 'false' then return; end if;"
    "    if to_regclass('privacy') is not null then"
    "        update privacy set is_private = true where not is_private;"
    "        if not found then return; end if;"
    "    end if;"
    "    insert into audit_log (action, details) values ('make_bank_private', '{}'); "
    "end $$;\n";

bool privacy_is_on(Db *db) {
    return !row_boolean(db_row(db, &read_privacy), "is_public");
}

void privacy_set(Db *db, bool is_private) {
    if (db_row(db, &write_privacy, db_boolean(is_private)).found) {
        audit_record(db, NULL, is_private ? "make_bank_private" : "make_bank_public", NULL, NULL);
    }
}
