/* A learner's derived state, in memory while answers are applied to it. Recording a new answer and
 * replaying the whole log both go through here, so they cannot disagree. */
#pragma once

#include "core/learning/ability.h"
#include "core/learning/fsrs.h"
#include "server/db/db.h"
#include "server/learning/attempt.h"

/* What learner_apply reads, given SQL for the learner's time zone. */
#define LEARNER_COLUMNS(time_zone)                                                                 \
    ATTEMPT_COLUMNS ", a.confidence, date_part('epoch', a.answered_at) as at,"                     \
                    " (a.answered_at at time zone " time_zone ")::date as day"

typedef struct {
    int64_t question; /* 0 in an empty slot */
    Memory memory;
    double reviewed_at; /* seconds since 1970 */
    bool correct;
    bool was_sure;
} Review;

typedef struct {
    const char *exam;
    const char *day;
    Ability ability;
} Standing;

typedef struct {
    Arena *arena;
    const char *user_id;
    Review *reviews; /* an open-addressed table */
    size_t slots;
    LIST(Standing) standings;
    Strings past; /* rows of past_abilities */
} Learner;

/* Learners' state as row literals, of the types `reviews`, `past_abilities` and that again. */
typedef struct {
    Strings reviews;
    Strings standings;
    Strings past;
} LearnerRows;

/* Holds off the learner's other answers until the transaction ends. */
void learner_lock(Db *db, const char *user_id);

/* Gives those whom it has locked. Of several, it passes over any who would keep the rest waiting.
 */
Strings learners_lock(Db *db, const Strings *user_ids);

/* One who has answered nothing, with room for that many questions. */
Learner learner_create(Arena *arena, const char *user_id, size_t questions);

void learner_restore_review(Learner *learner, Review review);

/* SQL for all of a learner's standings, as one text. */
#define STANDINGS_OF(user_id)                                                                      \
    "(select string_agg(concat_ws(' ', exam, day, model), ',') from abilities"                     \
    " where user_id = " user_id ")"

/* Takes the exam's from those, if it is among them and has not been restored already. */
void learner_restore_standing(Learner *learner, const char *exam, const char *standings);

/* For a first attempt, gives the ability beforehand in each of its topics as an array literal, if
 * `wants_abilities`, which must be the same for all of one Learner's answers. Otherwise NULL. */
const char *learner_apply(Learner *learner, Row answer, bool wants_abilities);

void learner_add_rows(Arena *arena, const Learner *learner, LearnerRows *rows);
void learner_store(Db *db, const LearnerRows *rows);
