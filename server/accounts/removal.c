#include "server/accounts/removal.h"

#include "server/authoring/credits.h"
#include "server/jobs/lab_jobs.h"
#include "server/rules/settings.h"

/* Stronger than user_lock: it holds off new rows that refer to the user, such as a lab request. */
STATEMENT(lock_user, "select username from users where id = $1 for update");

STATEMENT(forget_name,
          "update audit_log a set subject = null where a.subject = $1 and " AUDIT_IS_ABOUT_USER);

STATEMENT(delete_user, "delete from users where id = $1");

/* A small batch, since the same thread grades the mocks whose time is up. */
STATEMENT(lock_idle_guests,
          "select id from users u "
          "where username is null and created_at < now() - make_interval(days => $1)"
          "  and not exists (select from tokens t where t.user_id = u.id"
          "                  and t.last_used_at >= now() - make_interval(days => $1)) "
          "order by created_at limit 100 for update skip locked");

void removal_delete_user(Db *db, const char *user_id) {
    const char *username = row_text(db_row(db, &lock_user, user_id), "username");
    if (username != NULL) {
        db_run(db, &forget_name, username);
        credits_forget(db, user_id, username);
    }
    lab_jobs_withdraw_all(db, user_id);
    db_run(db, &delete_user, user_id);
}

void removal_expire_guests(Db *db) {
    Rows guests = db_rows(db, &lock_idle_guests, db_integer(db, server_settings.guest_days));
    for (size_t i = 0; i < guests.count; i++) {
        removal_delete_user(db, row_text(rows_at(guests, i), "id"));
    }
}
