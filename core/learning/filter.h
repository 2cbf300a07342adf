/* The chance of a right answer, and a Gaussian filter over the difficulty of questions and domains.
 * All are in logits. docs/contributor/learner-model.md has the method. Only a learner's first
 * attempt at a question may be fed to it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double mean;
    double variance;
} Estimate;

#define NEW_QUESTION_DIFFICULTY ((Estimate){0, 1})
#define NEW_DOMAIN_DIFFICULTY ((Estimate){0, 0.5})

typedef struct {
    Estimate difficulty; /* the question's plus its domain's */
    double guess;        /* the chance of being right by luck */
    bool correct;
} Trial;

/* The slope of a trial's log-likelihood in ability, and its curvature, negated. */
typedef struct {
    double gradient;
    double curvature;
} Lesson;

Estimate estimate_sum(Estimate a, Estimate b);

/* 1 / C(options, choose). */
double filter_guess(size_t options, size_t choose);

/* The chance of a right answer. */
double filter_predict(Estimate ability, Estimate difficulty, double guess);

/* `ability` is the learner's in the trial's domain, beforehand. */
Lesson filter_lesson(Estimate ability, Trial trial);

void filter_update_difficulty(Estimate *difficulty, Lesson lesson);
