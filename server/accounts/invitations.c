#include "server/accounts/invitations.h"

#include "server/accounts/routes.h"
#include "server/accounts/tokens.h"
#include "server/http/page.h"
#include "server/http/problem.h"
#include "server/rules/audit.h"
#include "server/rules/token_secret.h"

#define INVITATION_COLUMNS "id, label, uses_left, created_at, expires_at"
#define IS_OPEN "uses_left > 0 and expires_at > now()"

enum {
    USUAL_DAYS = 14
};

STATEMENT(find_open, "select from invitations where hash = $1 and " IS_OPEN);

STATEMENT(take_use, "update invitations set uses_left = uses_left - 1 "
                    "where hash = $1 and " IS_OPEN " returning id");

STATEMENT(insert_invitation, "insert into invitations (hash, label, uses_left, expires_at) "
                             "values ($1, coalesce($2, ''), $3, now() + make_interval(days => $4)) "
                             "returning " INVITATION_COLUMNS);

STATEMENT(list_page, "select id as _cursor, " INVITATION_COLUMNS " from invitations "
                     "where id > coalesce($1::bigint, 0) and " IS_OPEN " order by id limit $2");

STATEMENT(delete_invitation, "delete from invitations where id = $1 returning id");

STATEMENT(delete_spent, "delete from invitations where not (" IS_OPEN ")");

void invitations_prune(Db *db) {
    db_run(db, &delete_spent);
}

bool invitation_is_open(Db *db, const char *secret) {
    return secret != NULL && db_row(db, &find_open, token_hash(db, secret)).found;
}

bool invitation_use(Db *db, const char *secret) {
    return db_row(db, &take_use, token_hash(db, secret)).found;
}

static Reply list_invitations(Request *request) {
    return page_reply(request, page_rows(request, &list_page), row_to_json);
}

static Reply invite(Request *request) {
    Db *db = request->db;
    const char *secret = token_make_secret(request->arena);
    Row row = db_row(db, &insert_invitation, token_hash(db, secret), input_text(request, "label"),
                     db_integer(db, input_integer(request, "uses", 1)),
                     db_integer(db, input_integer(request, "days", USUAL_DAYS)));
    audit_record(db, request->caller.user_id, "invite", row_text(row, "id"), NULL);
    json_t *invitation = row_to_json(row);
    json_object_set_new(invitation, "path", json_sprintf("/sign-up#invitation=%s", secret));
    return reply_json(request, 201, invitation);
}

static Reply revoke_invitation(Request *request) {
    const char *id = request_path_number(request);
    if (!db_row(request->db, &delete_invitation, id).found) {
        return problem(request, PROBLEM_NOT_FOUND, "There is no invitation with that id.");
    }
    audit_record(request->db, request->caller.user_id, "revoke_invitation", id, NULL);
    return reply_no_content();
}

static const Field invitation_fields[] = {
    {"label", FIELD_TEXT, .maximum = 200},
    {"uses", FIELD_INTEGER, .minimum = 1, .maximum = 100000},
    {"days", FIELD_INTEGER, .minimum = 1, .maximum = 3650},
    {0},
};

const Route invitation_routes[] = {
    {"GET", "/api/v1/admin/invitations", ROLE_ADMIN, list_invitations, .query = page_fields},
    {"POST", "/api/v1/admin/invitations", ROLE_ADMIN, invite, .body = invitation_fields,
     .issues_token = true},
    {"DELETE", "/api/v1/admin/invitations/{id}", ROLE_ADMIN, .handle = revoke_invitation},
    {0},
};
