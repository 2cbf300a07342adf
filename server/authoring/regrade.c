#include "server/authoring/regrade.h"

#include <math.h>

#include "core/base/json.h"
#include "core/study/scoring.h"
#include "server/answers/choice.h"
#include "server/authoring/publish.h"
#include "server/authoring/routes.h"
#include "server/http/problem.h"
#include "server/learning/difficulties.h"
#include "server/learning/rebuild.h"
#include "server/mocks/grading.h"
#include "server/rules/audit.h"

// clang-format off
/* The live key, as each earlier version names its options. The lock waits for answers that are
 * being graded.
 *
 * `has_stray_key` finds a key that was carried back by id alone, and so landed on other words. */
STATEMENT(lock_outdated,
          "select q.slug, old.question_id, old.version, live.key_ids, q.version as key_version,"
          "    live.key_ids <@ old.option_ids as was_on_offer, exists ("
          "        select from question_versions giver"
          "        where (giver.question_id, giver.version) = (q.id, old.key_version)"
          "          and not translate_options(old.key_ids, old.option_ids, old.option_identities,"
          "                  giver.option_ids, giver.option_identities) <@ giver.option_ids"
          "    ) as has_stray_key "
          "from current_questions q "
          "join question_versions old on old.question_id = q.id and old.version < q.version,"
          "    translate_options(q.key_ids, q.option_ids, q.option_identities,"
          "                      old.option_ids, old.option_identities) as live (key_ids) "
          "where ($1::text[] is null or q.slug = any($1))"
          "  and not same_members(old.key_ids, live.key_ids) "
          "order by q.id, old.version for update of old");
// clang-format on

STATEMENT(carry_key_back, "update question_versions set key_ids = $3, key_version = $4 "
                          "where question_id = $1 and version = $2");

STATEMENT(restore_own_key,
          "update question_versions set key_version = null, key_ids = array("
          "    select option->>'id' from json_array_elements(analysis->'options') as option"
          "    where (option->>'correct')::boolean) "
          "where question_id = $1 and version = $2");

STATEMENT(list_answers, "select a.id, a.correct, to_json(a.option_ids) as chosen, choice.* "
                        "from answers a join question_versions v using (question_id, version),"
                        "    choice_columns(v) as choice "
                        "where question_id = $1 and version = $2");

STATEMENT(flip_answers,
          "with flipped as ("
          "    update answers set correct = not correct where id = any($1::bigint[])"
          "    returning id, user_id, question_id, correct) "
          "insert into notices (user_id, kind, question_id, text) "
          "select distinct on (user_id, question_id) user_id, 'regrade', question_id,"
          "       'The key to a question was corrected, and your answer now counts as '"
          "       || case when correct then 'right.' else 'wrong.' end "
          "from flipped order by user_id, question_id, id desc returning user_id");

STATEMENT(lock_finished_mocks,
          "select m.id, m.user_id, m.title, m.score, m.passed from mocks m "
          "where m.finished_at is not null and m.id in ("
          "    select i.mock_id from mock_items i join unnest($1::bigint[], $2::integer[])"
          "        as regraded (question_id, version) using (question_id, version)) "
          "order by m.id for no key update");

STATEMENT(notify_of_mock,
          "insert into notices (user_id, kind, mock_id, text) values ($1, 'regrade', $2, $3)");

STATEMENT(find_unknown, "select slug from unnest($1::text[]) as wanted (slug) "
                        "where not exists (select from questions q where q.slug = wanted.slug)");

typedef struct {
    Arena *arena;
    Strings questions;
    Strings question_keys; /* with `versions`, the versions whose key changed */
    Strings versions;
    Strings flipped_answers;
    int now_correct;
    int mocks_raised;
    int mocks_lowered;
    int mocks_now_passed;
    int mocks_now_failed;
    int answers_left;
    json_t *learners; /* an object used as a set */
} Regrade;

static void regrade_version(Db *db, Regrade *work, Row version) {
    const char *question = row_text(version, "question_id");
    const char *number = row_text(version, "version");
    if (row_boolean(version, "was_on_offer")) {
        db_run(db, &carry_key_back, question, number, row_text(version, "key_ids"),
               row_text(version, "key_version"));
    } else if (row_boolean(version, "has_stray_key")) {
        db_run(db, &restore_own_key, question, number);
    } else {
        /* Nobody could have chosen the live key, so nobody gains or loses by it. */
        work->answers_left += (int)db_rows(db, &list_answers, question, number).count;
        return;
    }
    strings_add(work->arena, &work->question_keys, question);
    strings_add(work->arena, &work->versions, number);
    if (!strings_contain(&work->questions, row_text(version, "slug"))) {
        strings_add(work->arena, &work->questions, row_text(version, "slug"));
    }
    Rows answers = db_rows(db, &list_answers, question, number);
    AnswerKey key = choice_key(rows_at(answers, 0));
    for (size_t i = 0; i < answers.count; i++) {
        Row answer = rows_at(answers, i);
        Strings chosen = row_strings(answer, "chosen");
        bool correct = scoring_is_correct(&key, &chosen);
        if (correct != row_boolean(answer, "correct")) {
            strings_add(work->arena, &work->flipped_answers,
                        arena_copy(work->arena, row_text(answer, "id")));
            work->now_correct += correct;
        }
    }
}

static void regrade_mock(Db *db, Regrade *work, Row before) {
    Row after = grading_score(db, row_text(before, "id"));
    if (fabs(row_real(after, "score") - row_real(before, "score")) < 1e-9) {
        return;
    }
    const char *outcome = "";
    if (row_boolean(after, "passed") != row_boolean(before, "passed")) {
        outcome = row_boolean(after, "passed") ? " It is now a pass." : " It is no longer a pass.";
        ++*(row_boolean(after, "passed") ? &work->mocks_now_passed : &work->mocks_now_failed);
    }
    db_run(db, &notify_of_mock, row_text(before, "user_id"), row_text(before, "id"),
           arena_printf(db_arena(db),
                        "A key was corrected, and your score in the mock of %s went from %.3g%% to "
                        "%.3g%%.%s",
                        row_text(before, "title"), scoring_shown_percent(row_real(before, "score")),
                        scoring_shown_percent(row_real(after, "score")), outcome));
    json_object_set_new(work->learners, row_text(before, "user_id"), json_true());
    ++*(row_real(after, "score") > row_real(before, "score") ? &work->mocks_raised
                                                             : &work->mocks_lowered);
}

static void for_each(Db *db, Regrade *work, Rows rows, void (*step)(Db *, Regrade *, Row)) {
    for (size_t i = 0; i < rows.count; i++) {
        db_swap_arena(db, arena_create());
        step(db, work, rows_at(rows, i));
        arena_destroy(db_swap_arena(db, work->arena));
    }
}

json_t *regrade(Db *db, const char *user_id, const Strings *questions, bool dry_run) {
    Regrade work = {db_arena(db), .learners = arena_json(db_arena(db), json_object())};
    for_each(db, &work,
             db_rows(db, &lock_outdated, questions != NULL ? db_array(db, questions) : NULL),
             regrade_version);
    Rows notified = db_rows(db, &flip_answers, db_array(db, &work.flipped_answers));
    for (size_t i = 0; i < notified.count; i++) {
        const char *learner = row_text(rows_at(notified, i), "user_id");
        if (json_object_get(work.learners, learner) == NULL && !dry_run) {
            rebuild_learner(db, learner);
        }
        json_object_set_new(work.learners, learner, json_true());
    }
    difficulties_forget(db, &work.question_keys);
    for_each(db, &work,
             db_rows(db, &lock_finished_mocks, db_array(db, &work.question_keys),
                     db_array(db, &work.versions)),
             regrade_mock);

    json_t *report = json_pack(
        "{s:b, s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "dry_run", dry_run, "questions",
        json_from_strings(&work.questions), "answers_now_correct", work.now_correct,
        "answers_now_wrong", (int)work.flipped_answers.count - work.now_correct, "mocks_changed",
        work.mocks_raised + work.mocks_lowered, "mocks_raised", work.mocks_raised, "mocks_lowered",
        work.mocks_lowered, "mocks_now_passed", work.mocks_now_passed, "mocks_now_failed",
        work.mocks_now_failed, "learners_notified", (int)json_object_size(work.learners),
        "answers_left", work.answers_left);
    if (work.questions.count > 0) {
        audit_record(db, user_id, "regrade", strings_join(work.arena, &work.questions, ", "),
                     json_incref(report));
    }
    return arena_json(work.arena, report);
}

static Reply post_regrade(Request *request) {
    Db *db = request->db;
    Strings questions = input_texts(request, "questions");
    Row unknown = db_row(db, &find_unknown, db_array(db, &questions));
    if (unknown.found) {
        return problem_no_such(request, "question", row_text(unknown, "slug"));
    }
    bool dry_run = input_boolean(request, "dry_run", false);
    publish_lock(db);
    db_begin_trial(db, dry_run);
    json_t *report = regrade(db, request->caller.user_id,
                             input_json(request, "questions") != NULL ? &questions : NULL, dry_run);
    db_end_trial(db, dry_run);
    return reply_json(request, 200, json_incref(report));
}

static const Field regrade_fields[] = {
    {"questions", FIELD_TEXTS, .maximum = 10000},
    {"dry_run", .type = FIELD_BOOLEAN},
    {0},
};

const Route regrade_routes[] = {
    {"POST", "/api/v1/admin/regrades", AUTHORS, post_regrade, .body = regrade_fields,
     .runs_on = RUNS_ON_BULK},
    {0},
};
