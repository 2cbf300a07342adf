#include "server/rules/audit.h"

#include "core/base/json.h"
#include "server/http/page.h"
#include "server/rules/routes.h"

STATEMENT(insert_record, "insert into audit_log (user_id, action, subject, details) "
                         "values ($1, $2, $3, coalesce($4::json, '{}'))");

STATEMENT(list_page,
          "select a.id as _cursor, a.id, a.at, u.username, a.action, a.subject, a.details "
          "from audit_log a left join users u on u.id = a.user_id "
          "where $1::bigint is null or a.id < $1 order by a.id desc limit $2");

void audit_record(Db *db, const char *user_id, const char *action, const char *subject,
                  json_t *details) {
    db_run(db, &insert_record, user_id, action, subject,
           db_json(db, arena_json(db_arena(db), details)));
}

static Reply list_records(Request *request) {
    return page_reply(request, page_rows(request, &list_page), row_to_json);
}

const Route audit_routes[] = {
    {"GET", "/api/v1/admin/audit", AUTHORS, list_records, .query = page_fields},
    {0},
};
