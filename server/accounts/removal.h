/* Deleting users. The schema's cascades take what is theirs; the questions that they wrote and the
 * records of what they did as an author or an admin stay, without their name. */
#pragma once

#include "server/db/db.h"

/* SQL for whether the subject of a row `a` of audit_log is a username. */
#define AUDIT_IS_ABOUT_USER                                                                        \
    "a.action in ('set_role', 'issue_token', 'revoke_token', 'issue_sign_in_link',"                \
    " 'issue_reset_link', 'suspend', 'reinstate')"

void removal_delete_user(Db *db, const char *user_id);

/* Deletes a batch of the guests who have been idle for too long. */
void removal_expire_guests(Db *db);
