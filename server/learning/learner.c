#include "server/learning/learner.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <time.h>

#include "core/base/text.h"
#include "server/learning/ability_text.h"

enum {
    SECONDS_PER_DAY = 24 * 60 * 60
};

/* The array is hidden as UNNEST hides one, so that the statement keeps its plan. */
// clang-format off
STATEMENT(lock_user, "select from users where id = $1 for no key update");

STATEMENT(lock_free_users,
          "select found.id from " UNNEST("$1::bigint[]") " as given (id), lateral ("
          "    select id from users where id = given.id for no key update skip locked) as found");

STATEMENT(upsert_reviews,
          "insert into reviews select * from " UNNEST("$1::reviews[]") " "
          "on conflict (user_id, question_id) do update set"
          "    reviewed_at = excluded.reviewed_at, due_at = excluded.due_at,"
          "    stability = excluded.stability, fast_stability = excluded.fast_stability,"
          "    difficulty = excluded.difficulty, fsrs_version = excluded.fsrs_version,"
          "    correct = excluded.correct, was_sure = excluded.was_sure");

/* A rebuild that leaves a model as it was must not move its forecast. */
STATEMENT(upsert_abilities,
          "insert into abilities (user_id, exam, day, model, basis) select own.*,"
          "    coalesce((select domains from exam_difficulties where exam = own.exam), '{}') "
          "from " UNNEST("$1::past_abilities[]") " as own "
          "on conflict (user_id, exam) do update set day = excluded.day, model = excluded.model,"
          "    basis = case when abilities.model = excluded.model then abilities.basis"
          "                 else excluded.basis end");
// clang-format on

STATEMENT(insert_past, "insert into past_abilities select * from unnest($1::past_abilities[]) "
                       "on conflict (user_id, exam, day) do update set model = excluded.model");

/* Before the day that has ended is overwritten in `abilities`. */
STATEMENT(keep_bases, "insert into past_bases "
                      "select user_id, exam, hashtextextended(model, 0), basis from abilities "
                      "join unnest($1::past_abilities[]) as past using (user_id, exam, model) "
                      "on conflict do nothing");

void learner_lock(Db *db, const char *user_id) {
    db_run(db, &lock_user, user_id);
}

Strings learners_lock(Db *db, const Strings *user_ids) {
    if (user_ids->count == 1) {
        learner_lock(db, user_ids->items[0]);
        return *user_ids;
    }
    Rows users = db_rows(db, &lock_free_users, db_array(db, user_ids));
    Strings held = {0};
    for (size_t i = 0; i < users.count; i++) {
        strings_add(db_arena(db), &held, row_text(rows_at(users, i), "id"));
    }
    return held;
}

Learner learner_create(Arena *arena, const char *user_id, size_t questions) {
    size_t slots = 2 * questions + 1;
    return (Learner){arena, user_id, ARENA_ARRAY(arena, Review, slots), .slots = slots};
}

static Review *slot_for(const Learner *learner, int64_t question) {
    size_t slot = (uint64_t)question * 2654435761U % learner->slots;
    while (learner->reviews[slot].question != 0 && learner->reviews[slot].question != question) {
        slot = (slot + 1) % learner->slots;
    }
    return &learner->reviews[slot];
}

void learner_restore_review(Learner *learner, Review review) {
    *slot_for(learner, review.question) = review;
}

static const char *standing_to_row(Arena *arena, const Learner *learner, const Standing *standing) {
    Buffer row = {0};
    buffer_printf(&row, "(%s,%s,%s,", learner->user_id, standing->exam, standing->day);
    ability_append_text(&row, &standing->ability);
    buffer_append(&row, ")");
    return buffer_finish(&row, arena);
}

static Standing *find_standing(const Learner *learner, const char *exam) {
    LIST_EACH (standing, learner->standings) {
        if (text_equal(standing->exam, exam)) {
            return standing;
        }
    }
    return NULL;
}

void learner_restore_standing(Learner *learner, const char *exam, const char *standings) {
    if (standings == NULL || find_standing(learner, exam) != NULL) {
        return;
    }
    char *rest = arena_copy(learner->arena, standings);
    for (char *model; (model = strsep(&rest, ",")) != NULL;) {
        if (text_equal(strsep(&model, " "), exam)) {
            const char *day = strsep(&model, " ");
            *LIST_PUSH(learner->arena, learner->standings) =
                (Standing){exam, day, ability_from_text(learner->arena, model)};
        }
    }
}

/* A mock's answers can be older than what came before them in the log, so days only go forward. */
static Ability *ability_on(Learner *learner, const char *exam, const char *day) {
    Standing *standing = find_standing(learner, exam);
    if (standing == NULL) {
        standing = LIST_PUSH(learner->arena, learner->standings);
        *standing = (Standing){exam, day, NEW_ABILITY};
    } else if (strcmp(day, standing->day) > 0) {
        strings_add(learner->arena, &learner->past,
                    standing_to_row(learner->arena, learner, standing));
        standing->day = day;
    }
    return &standing->ability;
}

/* True if it is the first. */
static bool apply_review(Learner *learner, const Attempt *attempt, Row answer) {
    Review *review = slot_for(learner, attempt->question);
    bool is_first = review->question == 0;
    const char *confidence = row_text(answer, "confidence");
    Rating rating = fsrs_rate(attempt->correct, confidence);
    double at = fmax(row_real(answer, "at"), review->reviewed_at);
    double elapsed = (at - review->reviewed_at) / SECONDS_PER_DAY;
    Memory memory =
        is_first ? fsrs_first_review(rating) : fsrs_review(review->memory, elapsed, rating);
    *review =
        (Review){attempt->question, memory, at, attempt->correct, text_equal(confidence, "sure")};
    return is_first;
}

const char *learner_apply(Learner *learner, Row answer, bool wants_abilities) {
    Attempt attempt = attempt_from_row(answer);
    if (!apply_review(learner, &attempt, answer)) {
        return NULL;
    }
    Strings before = {0};
    LIST_EACH (topic, attempt.topics) {
        Ability *ability = ability_on(learner, topic->exam, row_text(answer, "day"));
        Trial trial = {topic->difficulty, attempt.guess, attempt.correct};
        if (wants_abilities) {
            Estimate here = ability_estimate(ability, topic->domain);
            strings_add(learner->arena, &before,
                        arena_printf(learner->arena, "%.6f,%.6f", here.mean, here.variance));
            ability_update(learner->arena, ability, topic->domain, trial);
        } else {
            ability_update_stored(learner->arena, ability, topic->domain, trial);
        }
    }
    return wants_abilities
               ? arena_printf(learner->arena, "{%s}", strings_join(learner->arena, &before, ","))
               : NULL;
}

static void append_time(Buffer *row, double seconds) {
    int64_t microseconds = llround(seconds * 1e6);
    time_t whole = microseconds / 1000000;
    struct tm parts;
    char text[32];
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&whole, &parts));
    buffer_printf(row, "%s.%06dZ,", text, (int)(microseconds % 1000000));
}

static const char *review_to_row(Arena *arena, const Learner *learner, const Review *review) {
    Memory memory = review->memory;
    Buffer row = {0};
    buffer_printf(&row, "(%s,%" PRId64 ",", learner->user_id, review->question);
    append_time(&row, review->reviewed_at);
    append_time(&row, review->reviewed_at + round(fsrs_schedule(memory) * SECONDS_PER_DAY));
    /* Hexadecimal is exact, and far quicker to print. */
    buffer_printf(&row, "%a,%a,%a,%d,%d,%d)", memory.stability, memory.fast_stability,
                  memory.difficulty, FSRS_VERSION, review->correct, review->was_sure);
    return buffer_finish(&row, arena);
}

void learner_add_rows(Arena *arena, const Learner *learner, LearnerRows *rows) {
    for (size_t slot = 0; slot < learner->slots; slot++) {
        if (learner->reviews[slot].question != 0) {
            strings_add(arena, &rows->reviews,
                        review_to_row(arena, learner, &learner->reviews[slot]));
        }
    }
    LIST_EACH (standing, learner->standings) {
        strings_add(arena, &rows->standings, standing_to_row(arena, learner, standing));
    }
    LIST_EACH (day, learner->past) {
        strings_add(arena, &rows->past, arena_copy(arena, *day));
    }
}

static void store_any(Db *db, const Statement *statement, const Strings *rows) {
    if (rows->count > 0) {
        db_run(db, statement, db_array(db, rows));
    }
}

void learner_store(Db *db, const LearnerRows *rows) {
    store_any(db, &upsert_reviews, &rows->reviews);
    store_any(db, &keep_bases, &rows->past);
    store_any(db, &upsert_abilities, &rows->standings);
    store_any(db, &insert_past, &rows->past);
}
