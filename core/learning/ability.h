/* What a learner's first attempts say of their ability, overall and in each domain of one exam.
 *
 * Abilities are weighed at a fixed ladder of levels. A mean and a variance would not do: a domain
 * is either near the overall ability or a gap far below it, and a few answers leave both open. */
#pragma once

#include <stdint.h>

#include "core/base/list.h"
#include "core/learning/filter.h"

enum {
    ABILITY_LEVELS = 33
};

/* The chance that an ability is at each level. */
typedef struct {
    double at[ABILITY_LEVELS];
} Chances;

typedef struct {
    const char *id;
    int answered;
    int right;
    int age; /* how many answers in other domains have come since its last */
    /* How much worse each level explains its answers than the best does, in thousandths of a nat.
     * Whole numbers are stored exactly, so a stored model goes on just as one that was not. */
    uint16_t misfit[ABILITY_LEVELS];
    /* Derived from `misfit`: its answers' likelihood at each level of this ability, and the
     * logarithm of that at each level of the overall one. */
    double likelihood[ABILITY_LEVELS];
    double support[ABILITY_LEVELS];
} DomainAbility;

typedef struct {
    LIST(DomainAbility) domains; /* those with an answer */
} Ability;

#define NEW_ABILITY ((Ability){.domains = {0}})

/* In logits. `level` may lie between two. */
double ability_at_level(double level);

/* Adds a domain that was stored. Its derived fields are ignored. */
void ability_restore(Arena *arena, Ability *ability, DomainAbility domain);

/* Takes in a trial in the domain `id`, which is copied to the arena if it is new. */
void ability_update(Arena *arena, Ability *ability, const char *id, Trial trial);

/* The same, but it leaves the derived fields stale. For an ability that will only be stored. */
void ability_update_stored(Arena *arena, Ability *ability, const char *id, Trial trial);

/* The learner's own, or where everyone starts if they have no answer in that domain. */
const DomainAbility *ability_domain(const Ability *ability, const char *id);

Chances ability_overall(const Ability *ability);

/* The ability in a domain, if the overall one were known to be at `level`. */
Chances ability_given_overall(const DomainAbility *domain, size_t level);

/* The ability in a domain, all things considered. */
Chances ability_in(const Ability *ability, const char *id);

/* The mean and variance of that. */
Estimate ability_estimate(const Ability *ability, const char *id);

/* The mean and variance of something that has one of `values` at each level. */
Estimate chances_spread(const Chances *chances, const double values[static ABILITY_LEVELS]);
