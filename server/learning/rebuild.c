#include "server/learning/rebuild.h"

#include "server/http/problem.h"
#include "server/http/request.h"
#include "server/learning/learner.h"
#include "server/learning/routes.h"
#include "server/rules/audit.h"

/* For one request, whose learners wait for it to commit. */
enum {
    MOST_LEARNERS = 500,
    MOST_ANSWERS = 20000,
};

// clang-format off
STATEMENT(list_answers, "select " LEARNER_COLUMNS("(select time_zone from users where id = $1)")
                        " from answers a where user_id = $1 order by id");

#define MODELS_OF(table)                                                                           \
    "array(select (exam, day, model) from " table " where user_id = $1 order by exam, day)"

STATEMENT(compare,
          "select array(select r from reviews r where user_id = $1 order by question_id) ="
          "       array(select r from " UNNEST("$2::reviews[]") " r order by question_id)"
          "   and " MODELS_OF("abilities") " = " MODELS_OF(UNNEST("$3::past_abilities[]"))
          "   and " MODELS_OF("past_abilities") " = " MODELS_OF(UNNEST("$4::past_abilities[]"))
          "   as is_same");
// clang-format on

STATEMENT(find_state, "select from reviews where user_id = $1 limit 1");

/* Abilities that $2 will replace stay until then, for the sake of their bases. */
STATEMENT(forget, "with reviews as (delete from reviews where user_id = $1),"
                  "     past as (delete from past_abilities where user_id = $1) "
                  "delete from abilities where user_id = $1"
                  "    and exam not in (select exam from unnest($2::past_abilities[]))");

STATEMENT(list_users, "select id from users where id > coalesce($1::bigint, 0) and id % $3 = $4 "
                      "order by id limit $2");

STATEMENT(take_some_pending,
          "delete from pending_rebuilds where user_id = any(array("
          "    select user_id from pending_rebuilds limit 20 for update skip locked)) "
          "returning user_id");

STATEMENT(take_pending, "delete from pending_rebuilds where user_id = $1 returning user_id");

static bool is_stored(Db *db, const char *user_id, const LearnerRows *rows) {
    return row_boolean(db_row(db, &compare, user_id, db_array(db, &rows->reviews),
                              db_array(db, &rows->standings), db_array(db, &rows->past)),
                       "is_same");
}

Rebuilt rebuild_learner(Db *db, const char *user_id) {
    Arena *outer = db_swap_arena(db, arena_create());
    learner_lock(db, user_id);
    Rows stored;
    db_ask(db, &stored, &find_state, user_id);
    Rows answers = db_rows(db, &list_answers, user_id);
    Learner learner = learner_create(db_arena(db), user_id, answers.count);
    for (size_t i = 0; i < answers.count; i++) {
        learner_apply(&learner, rows_at(answers, i), false);
    }
    LearnerRows rows = {0};
    learner_add_rows(db_arena(db), &learner, &rows);
    Rebuilt rebuilt = {answers.count,
                       (stored.count == 0 && answers.count > 0) || !is_stored(db, user_id, &rows)};
    if (rebuilt.differed) {
        db_run(db, &forget, user_id, db_array(db, &rows.standings));
        learner_store(db, &rows);
    }
    arena_destroy(db_swap_arena(db, outer));
    return rebuilt;
}

static void rebuild_each(Db *db, Rows learners) {
    for (size_t i = 0; i < learners.count; i++) {
        rebuild_learner(db, row_text(rows_at(learners, i), "user_id"));
    }
}

void rebuild_some_pending(Db *db) {
    rebuild_each(db, db_rows(db, &take_some_pending));
}

void rebuild_if_pending(Db *db, const char *user_id) {
    db_begin(db);
    rebuild_each(db, db_rows(db, &take_pending, user_id));
}

static Reply post_rebuild(Request *request) {
    Db *db = request->db;
    bool dry_run = input_boolean(request, "dry_run", false);
    int64_t parts = input_integer(request, "parts", 1);
    int64_t part = input_integer(request, "part", 0);
    if (part >= parts) {
        return problem_in_field(request, "part", "'part' must be less than 'parts'.");
    }
    Rows users =
        db_rows(db, &list_users, input_text(request, "cursor"), db_integer(db, MOST_LEARNERS + 1),
                db_integer(db, parts), db_integer(db, part));
    size_t done = 0;
    size_t answers = 0;
    int corrected = 0;
    db_begin_trial(db, dry_run);
    while (done < users.count && done < MOST_LEARNERS && answers < MOST_ANSWERS) {
        Rebuilt rebuilt = rebuild_learner(db, row_text(rows_at(users, done++), "id"));
        answers += rebuilt.answers;
        corrected += rebuilt.differed;
    }
    if (corrected > 0) {
        audit_record(db, request->caller.user_id, "rebuild", NULL,
                     json_pack("{s:i}", "corrected", corrected));
    }
    db_end_trial(db, dry_run);
    const char *next = done < users.count ? row_text(rows_at(users, done - 1), "id") : NULL;
    return reply_json(request, 200,
                      json_pack("{s:b, s:i, s:i, s:i, s:s?}", "dry_run", dry_run, "learners",
                                (int)done, "answers", (int)answers, "corrected", corrected,
                                "next_cursor", next));
}

static const Field rebuild_fields[] = {
    {"cursor", .type = FIELD_CURSOR},
    {"dry_run", .type = FIELD_BOOLEAN},
    {"part", FIELD_INTEGER, .maximum = 63},
    {"parts", FIELD_INTEGER, .minimum = 1, .maximum = 64},
    {0},
};

const Route rebuild_routes[] = {
    {"POST", "/api/v1/admin/rebuilds", ROLE_ADMIN, post_rebuild, .body = rebuild_fields,
     .cost = COST_GREAT},
    {0},
};
