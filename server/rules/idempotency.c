#include "server/rules/idempotency.h"

#include "core/base/text.h"
#include "server/http/problem.h"

enum {
    MAX_KEY_LENGTH = 255,
};

#define IS_EXPIRED "created_at < now() - interval '24 hours'"

STATEMENT(find_reply, "select status, body, request_hash = $3 as same_request,"
                      "       " IS_EXPIRED " as is_expired "
                      "from idempotency_keys where user_id = $1 and key = $2");

STATEMENT(delete_expired,
          "delete from idempotency_keys where user_id = $1 and key = $2 and " IS_EXPIRED);

/* Of two requests at once, the second fails here. db_work then undoes it and runs it again, and it
 * finds the first's reply. */
STATEMENT(store_reply, "insert into idempotency_keys (user_id, key, request_hash, status, body) "
                       "values ($1, $2, $3, $4, $5)");

/* A refusal may have the name in a sentence. It changed nothing, so it need not be kept. */
STATEMENT(delete_naming_refusals, "delete from idempotency_keys where user_id = any ($1)"
                                  "    and status >= 400 and strpos(body, $2) > 0");

STATEMENT(blank_name,
          "update idempotency_keys set body = regexp_replace(body,"
          "    '(\"(?:author|reviewed_by|updated_by)\":)\"'"
          "        || regexp_replace($2, '[.+]', '[\\&]', 'g') || '\"', '\\1null', 'g') "
          "where user_id = any ($1) and strpos(body, $2) > 0");

STATEMENT(delete_old_keys, "delete from idempotency_keys where " IS_EXPIRED);

/* A password route has no transaction to store a key in, and its body must leave no fast hash. */
bool idempotency_applies(const Request *request) {
    return request->headers.idempotency_key != NULL && request->caller.user_id != NULL &&
           text_equal(request->method, "POST") && !request->route->issues_token &&
           request->route->runs_on != RUNS_ON_PASSWORD;
}

static const char *hash_request(Request *request) {
    Buffer parts = {0};
    buffer_printf(&parts, "%s %s %s", request->path, db_json(request->db, request->query),
                  db_hash(request->db, buffer_text(&request->body), request->body.length));
    const char *hash = db_hash(request->db, parts.data, parts.length);
    buffer_free(&parts);
    return hash;
}

static Reply replay(Request *request, Row first) {
    if (!row_boolean(first, "same_request")) {
        return problem(request, PROBLEM_KEY_REUSED,
                       "This Idempotency-Key was already used for a different request.");
    }
    Reply reply = reply_json_text((unsigned)row_integer(first, "status"), row_text(first, "body"));
    reply_add_header(request, &reply, "Idempotent-Replayed", "true");
    return request->route->replay != NULL && reply.status < 400
               ? request->route->replay(request, reply)
               : reply;
}

bool idempotency_ask(Request *request, Rows *earlier) {
    const char *key = request->headers.idempotency_key;
    if (*key == '\0' || text_count_characters(key) > MAX_KEY_LENGTH) {
        return false;
    }
    db_ask(request->db, earlier, &find_reply, request->caller.user_id, key, hash_request(request));
    return true;
}

void idempotency_store(Request *request, Reply reply) {
    db_run(request->db, &store_reply, request->caller.user_id, request->headers.idempotency_key,
           hash_request(request), db_integer(request->db, reply.status), reply.body);
}

Reply idempotency_run(Request *request, Reply (*handle)(Request *request)) {
    Db *db = request->db;
    Rows earlier;
    if (!idempotency_ask(request, &earlier)) {
        return problem(request, PROBLEM_MALFORMED_REQUEST,
                       "An Idempotency-Key must have 1 to %d characters.", MAX_KEY_LENGTH);
    }
    db_wait(db);
    Row first = rows_at(earlier, 0);
    if (first.found && !row_boolean(first, "is_expired")) {
        return replay(request, first);
    }
    Reply reply = handle(request);
    if (reply.status >= 400) {
        db_rollback(db);
        db_begin(db);
    }
    if (first.found) {
        db_run(db, &delete_expired, request->caller.user_id, request->headers.idempotency_key);
    }
    if (reply.status != 429 && reply.status < 500) {
        idempotency_store(request, reply);
    }
    return reply;
}

void idempotency_forget_name(Db *db, const Strings *user_ids, const char *username) {
    db_run(db, &delete_naming_refusals, db_array(db, user_ids), username);
    db_run(db, &blank_name, db_array(db, user_ids), username);
}

void idempotency_prune(Db *db) {
    db_run(db, &delete_old_keys);
}
