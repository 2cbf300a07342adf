#include "core/learning/replay.h"

#include "core/base/json.h"
#include "core/learning/ability.h"

typedef struct {
    Ability ability;
    json_t *seen; /* items, as keys */
} Learner;

/* Each `places` maps a name to its index in `list`. */
typedef struct {
    json_t *places;
    LIST(Learner) list;
} Learners;

typedef struct {
    json_t *places;
    LIST(Estimate) list;
} Difficulties;

/* A new name takes the next place. */
static size_t place_of(json_t *places, const char *name) {
    if (json_object_get(places, name) == NULL) {
        json_object_set_new_nocheck(places, name,
                                    json_integer((json_int_t)json_object_size(places)));
    }
    return (size_t)json_member_integer(places, name);
}

static Learner *learner_named(Arena *arena, Learners *learners, const char *name) {
    size_t place = place_of(learners->places, name);
    if (place == learners->list.count) {
        *LIST_PUSH(arena, learners->list) =
            (Learner){NEW_ABILITY, arena_json(arena, json_object())};
    }
    return &learners->list.items[place];
}

static Estimate *difficulty_of(Arena *arena, Difficulties *known, const char *name,
                               Estimate start) {
    size_t place = place_of(known->places, name);
    if (place == known->list.count) {
        *LIST_PUSH(arena, known->list) = start;
    }
    return &known->list.items[place];
}

Replay replay_log(Arena *arena, const AnswerLog *log, double guess) {
    Learners learners = {.places = arena_json(arena, json_object())};
    Difficulties items = {.places = arena_json(arena, json_object())};
    Difficulties topics = {.places = arena_json(arena, json_object())};
    Replay replay = {0};
    LIST_EACH (answer, *log) {
        Learner *learner = learner_named(arena, &learners, answer->learner);
        Estimate *item = difficulty_of(arena, &items, answer->item, NEW_QUESTION_DIFFICULTY);
        Estimate *topic = difficulty_of(arena, &topics, answer->topic, NEW_DOMAIN_DIFFICULTY);
        Trial trial = {estimate_sum(*item, *topic), guess, answer->correct};
        Estimate ability = ability_estimate(&learner->ability, answer->topic);
        Outcome outcome = {filter_predict(ability, trial.difficulty, guess), answer->correct};
        *LIST_PUSH(arena, replay.rows) = outcome;
        if (json_object_get(learner->seen, answer->item) != NULL) {
            continue;
        }
        json_object_set_new_nocheck(learner->seen, answer->item, json_true());
        *LIST_PUSH(arena, replay.first_attempts) = outcome;
        ability_update(arena, &learner->ability, answer->topic, trial);
        Lesson lesson = filter_lesson(ability, trial);
        filter_update_difficulty(item, lesson);
        filter_update_difficulty(topic, lesson);
    }
    return replay;
}
