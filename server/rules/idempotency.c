#include "server/rules/idempotency.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "server/http/problem.h"

enum {
    MAX_KEY_LENGTH = 255,
};

#define IS_EXPIRED "created_at < now() - interval '24 hours'"

/* The arrays are hidden as UNNEST hides one. "offset 0" keeps it to one probe of the index for each
 * key, where a join might read them all. */
// clang-format off
STATEMENT(find_replies,
          "select found.* from unnest((select $1::bigint[]), (select $2::text[]))"
          "    with ordinality as given (user_id, key, position) left join lateral ("
          "    select status, body, request_hash, " IS_EXPIRED " as is_expired"
          "    from idempotency_keys where (user_id, key) = (given.user_id, given.key) offset 0"
          ") as found on true order by position");
// clang-format on

STATEMENT(delete_expired,
          "delete from idempotency_keys where user_id = $1 and key = $2 and " IS_EXPIRED);

/* Of two requests at once, the second fails here. db_work then undoes it and runs it again, and it
 * finds the first's reply. */
STATEMENT(store_reply, "insert into idempotency_keys (user_id, key, request_hash, status, body) "
                       "values ($1, $2, $3, $4, $5)");

/* A refusal may have the name in a sentence. It changed nothing, so it need not be kept. */
STATEMENT(delete_naming_refusals, "delete from idempotency_keys where user_id = any ($1)"
                                  "    and status >= 400 and strpos(body, $2) > 0");

STATEMENT(
    list_naming_replies,
    "select user_id, key from idempotency_keys "
    "where user_id = any ($1) and strpos(body, $2) > 0 order by user_id, key for no key update");

STATEMENT(read_body, "select body from idempotency_keys where user_id = $1 and key = $2");

STATEMENT(replace_body, "update idempotency_keys set body = $3 where user_id = $1 and key = $2");

STATEMENT(delete_old_keys, "delete from idempotency_keys where " IS_EXPIRED);

/* A password route has no transaction to store a key in, and its body must leave no fast hash. */
static bool applies(const Request *request) {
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
    if (!text_equal(row_text(first, "request_hash"), hash_request(request))) {
        return problem(request, PROBLEM_KEY_REUSED,
                       "This Idempotency-Key was already used for a different request.");
    }
    Reply reply = reply_json_text((unsigned)row_integer(first, "status"),
                                  arena_copy(request->arena, row_text(first, "body")));
    reply_add_header(request, &reply, "Idempotent-Replayed", "true");
    return request->route->replay != NULL && reply.status < 400
               ? request->route->replay(request, reply)
               : reply;
}

/* Refuses any whose key is not valid. */
static Batch those_with_keys(Batch batch) {
    Batch keyed = {0};
    for (size_t i = 0; i < batch.count; i++) {
        Request *request = batch.requests[i];
        const char *key = request->headers.idempotency_key;
        if (!applies(request)) {
            continue;
        }
        if (*key != '\0' && text_count_characters(key) <= MAX_KEY_LENGTH) {
            batch_add(&keyed, request);
        } else {
            request->reply =
                problem(request, PROBLEM_MALFORMED_REQUEST,
                        "An Idempotency-Key must have 1 to %d characters.", MAX_KEY_LENGTH);
        }
    }
    return keyed;
}

/* A row for each request, which is of nulls if its key is new. */
static Rows find_earlier(Db *db, Batch keyed) {
    Strings users = {0};
    Strings keys = {0};
    for (size_t i = 0; i < keyed.count; i++) {
        strings_add(db_arena(db), &users, keyed.requests[i]->caller.user_id);
        strings_add(db_arena(db), &keys, keyed.requests[i]->headers.idempotency_key);
    }
    return keyed.count > 0 ? db_rows(db, &find_replies, db_array(db, &users), db_array(db, &keys))
                           : (Rows){0};
}

static bool is_repeat(Row earlier) {
    return row_text(earlier, "status") != NULL && !row_boolean(earlier, "is_expired");
}

static bool is_final(Reply reply) {
    return reply.status != 0 && reply.status != 429 && reply.status < 500;
}

static void store(Request *request, Row earlier) {
    Db *db = request->db;
    const char *user_id = request->caller.user_id;
    const char *key = request->headers.idempotency_key;
    db_begin(db); /* again, if a refusal has rolled back */
    if (row_boolean(earlier, "is_expired")) {
        db_run(db, &delete_expired, user_id, key);
    }
    db_run(db, &store_reply, user_id, key, hash_request(request),
           db_integer(db, request->reply.status), request->reply.body);
}

void idempotency_run(Db *db, Batch batch, void (*serve)(Db *db, Batch batch)) {
    Batch keyed = those_with_keys(batch);
    Rows earlier = find_earlier(db, keyed);
    for (size_t i = 0; i < keyed.count; i++) {
        if (is_repeat(rows_at(earlier, i))) {
            keyed.requests[i]->reply = replay(keyed.requests[i], rows_at(earlier, i));
        }
    }
    Batch fresh = batch_unanswered(batch);
    if (fresh.count > 0) {
        serve(db, fresh);
    }
    for (size_t i = 0; i < keyed.count; i++) {
        if (!is_repeat(rows_at(earlier, i)) && is_final(keyed.requests[i]->reply)) {
            store(keyed.requests[i], rows_at(earlier, i));
        }
    }
}

/* At any depth. Says whether there was one to blank. */
static bool blank_credits(json_t *value, const char *username) {
    static const char *const credits[] = {"author", "reviewed_by", "updated_by"};
    bool changed = false;
    for (size_t i = 0; i < COUNT_OF(credits); i++) {
        if (text_equal(json_member_text(value, credits[i]), username)) {
            json_object_set_new(value, credits[i], json_null());
            changed = true;
        }
    }
    size_t index;
    const char *name;
    json_t *part;
    json_array_foreach (value, index, part) {
        changed |= blank_credits(part, username);
    }
    json_object_foreach (value, name, part) {
        changed |= blank_credits(part, username);
    }
    return changed;
}

static void blank_reply(Db *db, const char *user_id, const char *key, const char *username) {
    Arena *outer = db_swap_arena(db, arena_create());
    json_t *body = row_json(db_row(db, &read_body, user_id, key), "body");
    if (blank_credits(body, username)) {
        db_run(db, &replace_body, user_id, key, db_json(db, body));
    }
    arena_destroy(db_swap_arena(db, outer));
}

void idempotency_forget_name(Db *db, const Strings *user_ids, const char *username) {
    db_run(db, &delete_naming_refusals, db_array(db, user_ids), username);
    Rows replies = db_rows(db, &list_naming_replies, db_array(db, user_ids), username);
    for (size_t i = 0; i < replies.count; i++) {
        Row reply = rows_at(replies, i);
        blank_reply(db, row_text(reply, "user_id"), row_text(reply, "key"), username);
    }
}

void idempotency_prune(Db *db) {
    db_run(db, &delete_old_keys);
}
