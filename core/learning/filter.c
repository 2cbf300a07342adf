#include "core/learning/filter.h"

#include <math.h>

Estimate estimate_sum(Estimate a, Estimate b) {
    return (Estimate){a.mean + b.mean, a.variance + b.variance};
}

double filter_guess(size_t options, size_t choose) {
    double chance = 1;
    for (size_t i = 0; i < choose && i < options; i++) {
        chance *= (double)(i + 1) / (double)(options - i);
    }
    return chance;
}

/* Averaging a logistic over a Gaussian flattens it by about this factor. */
static double flattening(Estimate ability, Estimate difficulty) {
    return 1 / sqrt(1 + M_PI * (ability.variance + difficulty.variance) / 8);
}

static double chance_of_knowing(Estimate ability, Estimate difficulty) {
    return 1 / (1 + exp(-flattening(ability, difficulty) * (ability.mean - difficulty.mean)));
}

double filter_predict(Estimate ability, Estimate difficulty, double guess) {
    return guess + (1 - guess) * chance_of_knowing(ability, difficulty);
}

Lesson filter_lesson(Estimate ability, Trial trial) {
    double k = flattening(ability, trial.difficulty);
    double knows = chance_of_knowing(ability, trial.difficulty);
    if (!trial.correct) {
        return (Lesson){-k * knows, k * k * knows * (1 - knows)};
    }
    /* A right answer teaches only in so far as it was known and not guessed. */
    double earned = (1 - trial.guess) * knows;
    double gradient = k * (1 - knows) * (trial.guess > 0 ? earned / (trial.guess + earned) : 1);
    return (Lesson){gradient, gradient * (gradient - k * (1 - 2 * knows))};
}

void filter_update_difficulty(Estimate *difficulty, Lesson lesson) {
    difficulty->mean -= difficulty->variance * lesson.gradient;
    difficulty->variance -= difficulty->variance * difficulty->variance * lesson.curvature;
}
