/* Marks for an answer, and whether a total passes. */
#pragma once

#include "core/base/list.h"

typedef struct {
    size_t option_count;
    size_t choose; /* how many the learner was told to choose */
    Strings keys;  /* as many as `choose`, unless a regrade has changed them */
} AnswerKey;

/* Where a regrade changed the number of keys, an answer is right if it has as many of them as its
 * learner was allowed to choose. */
bool scoring_is_correct(const AnswerKey *key, const Strings *chosen);

/* From 0 to 1. Partial credit is the share of the keys chosen less the share of the wrong options
 * chosen, so that ticking everything gains nothing. */
double scoring_credit(const AnswerKey *key, const Strings *chosen, bool partial);

bool scoring_passes(double total_credit, size_t question_count, int pass_percent);

/* A score from 0 to 1 as a percentage, to the nearest tenth but never up to a whole number: a score
 * that fails cannot read as the pass mark, nor one that lost a mark as 100. */
double scoring_shown_percent(double score);
