#include "core/learning/ability.h"

#include <float.h>
#include <math.h>
#include <pthread.h>
#include <string.h>

static const double level_step = 0.375;
static const double misfit_per_nat = 1000;

static const Estimate overall_prior = {0, 1};

/* How far a domain stands from the overall ability. The second kind gives the heavy tails: it is
 * mostly a subject never studied, and now and then one known far better than the rest. */
static const Estimate usual_offset = {0, 0.3};
static const Estimate rare_offset = {-2.5, 6};
static const double rare_share = 0.025;

/* What an answer's weight is multiplied by with each later one, so that a learner who improves is
 * followed. In its own domain only later answers there count, or a neglected gap would heal. */
static const double fading = 0.985;

static Chances prior_given_overall[ABILITY_LEVELS];
static DomainAbility new_domain;

double ability_at_level(double level) {
    return (level - (ABILITY_LEVELS - 1) / 2.0) * level_step;
}

static double log_density(Estimate normal, double x) {
    return -((x - normal.mean) * (x - normal.mean) / normal.variance + log(normal.variance)) / 2;
}

static Chances normalised(Chances weights) {
    double total = 0;
    for (size_t i = 0; i < ABILITY_LEVELS; i++) {
        total += weights.at[i];
    }
    for (size_t i = 0; i < ABILITY_LEVELS; i++) {
        weights.at[i] /= total;
    }
    return weights;
}

static double largest(const double values[static ABILITY_LEVELS]) {
    double most = values[0];
    for (size_t i = 1; i < ABILITY_LEVELS; i++) {
        most = values[i] > most ? values[i] : most;
    }
    return most;
}

static void make_priors(void) {
    for (int overall = 0; overall < ABILITY_LEVELS; overall++) {
        Chances weights;
        for (int here = 0; here < ABILITY_LEVELS; here++) {
            double offset = (here - overall) * level_step;
            weights.at[here] = (1 - rare_share) * exp(log_density(usual_offset, offset)) +
                               rare_share * exp(log_density(rare_offset, offset));
        }
        prior_given_overall[overall] = normalised(weights);
        new_domain.likelihood[overall] = 1;
    }
}

static void need_priors(void) {
    static pthread_once_t made = PTHREAD_ONCE_INIT;
    pthread_once(&made, make_priors);
}

static void derive(DomainAbility *domain) {
    need_priors();
    double totals[ABILITY_LEVELS] = {0};
    for (size_t here = 0; here < ABILITY_LEVELS; here++) {
        double likelihood = exp(-domain->misfit[here] / misfit_per_nat);
        domain->likelihood[here] = likelihood;
        for (size_t overall = 0; overall < ABILITY_LEVELS; overall++) {
            totals[overall] += prior_given_overall[overall].at[here] * likelihood;
        }
    }
    for (size_t overall = 0; overall < ABILITY_LEVELS; overall++) {
        domain->support[overall] = log(totals[overall]);
    }
}

static DomainAbility *find_domain(const Ability *ability, const char *id) {
    LIST_EACH (domain, ability->domains) {
        if (strcmp(domain->id, id) == 0) {
            return domain;
        }
    }
    return NULL;
}

void ability_restore(Arena *arena, Ability *ability, DomainAbility domain) {
    derive(&domain);
    *LIST_PUSH(arena, ability->domains) = domain;
}

void ability_update_stored(Arena *arena, Ability *ability, const char *id, Trial trial) {
    LIST_EACH (other, ability->domains) {
        other->age++;
    }
    DomainAbility *domain = find_domain(ability, id);
    if (domain == NULL) {
        domain = LIST_PUSH(arena, ability->domains);
        *domain = (DomainAbility){.id = arena_copy(arena, id)};
    }
    double fit[ABILITY_LEVELS];
    for (int i = 0; i < ABILITY_LEVELS; i++) {
        double right =
            filter_predict((Estimate){ability_at_level(i), 0}, trial.difficulty, trial.guess);
        fit[i] = misfit_per_nat * log(fmax(trial.correct ? right : 1 - right, DBL_MIN)) -
                 fading * domain->misfit[i];
    }
    double best = largest(fit);
    for (size_t i = 0; i < ABILITY_LEVELS; i++) {
        domain->misfit[i] = (uint16_t)lround(fmin(best - fit[i], UINT16_MAX));
    }
    domain->age = 0;
    domain->answered++;
    domain->right += trial.correct;
}

void ability_update(Arena *arena, Ability *ability, const char *id, Trial trial) {
    ability_update_stored(arena, ability, id, trial);
    derive(find_domain(ability, id));
}

const DomainAbility *ability_domain(const Ability *ability, const char *id) {
    need_priors();
    const DomainAbility *found = find_domain(ability, id);
    return found != NULL ? found : &new_domain;
}

Chances ability_overall(const Ability *ability) {
    Chances weights;
    for (int i = 0; i < ABILITY_LEVELS; i++) {
        weights.at[i] = log_density(overall_prior, ability_at_level(i));
    }
    LIST_EACH (domain, ability->domains) {
        double freshness = pow(fading, domain->age);
        for (size_t i = 0; i < ABILITY_LEVELS; i++) {
            weights.at[i] += freshness * domain->support[i];
        }
    }
    double best = largest(weights.at);
    for (size_t i = 0; i < ABILITY_LEVELS; i++) {
        weights.at[i] = exp(weights.at[i] - best);
    }
    return normalised(weights);
}

Chances ability_given_overall(const DomainAbility *domain, size_t level) {
    Chances chances = prior_given_overall[level];
    double scale = exp(-domain->support[level]);
    for (size_t i = 0; i < ABILITY_LEVELS; i++) {
        chances.at[i] *= domain->likelihood[i] * scale;
    }
    return chances;
}

Chances ability_in(const Ability *ability, const char *id) {
    const DomainAbility *domain = ability_domain(ability, id);
    Chances overall = ability_overall(ability);
    Chances here = {0};
    for (size_t level = 0; level < ABILITY_LEVELS; level++) {
        Chances given = ability_given_overall(domain, level);
        for (size_t i = 0; i < ABILITY_LEVELS; i++) {
            here.at[i] += overall.at[level] * given.at[i];
        }
    }
    return here;
}

Estimate ability_estimate(const Ability *ability, const char *id) {
    Chances here = ability_in(ability, id);
    double logits[ABILITY_LEVELS];
    for (int i = 0; i < ABILITY_LEVELS; i++) {
        logits[i] = ability_at_level(i);
    }
    return chances_spread(&here, logits);
}

Estimate chances_spread(const Chances *chances, const double values[static ABILITY_LEVELS]) {
    double mean = 0;
    double square = 0;
    for (size_t i = 0; i < ABILITY_LEVELS; i++) {
        mean += chances->at[i] * values[i];
        square += chances->at[i] * values[i] * values[i];
    }
    return (Estimate){mean, fmax(0, square - mean * mean)};
}
