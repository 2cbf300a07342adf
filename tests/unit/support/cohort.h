/* Simulated learners, whose true abilities are known, practise and sit mocks; the learner model
 * sees only their answers. docs/contributor/learner-model.md describes the set-up. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    COHORT_STAGES = 3
};

/* How the forecasts of passing did, after so many answers each. */
typedef struct {
    int answers;
    double brier_score;
    double calibration_error;
    double coverage; /* of the score's 90% interval */
    /* In the domains that are gaps: how far mastery stands above the truth, and how often its 90%
     * interval holds the truth. */
    double gap_excess;
    double gap_coverage;
    /* The first two for a rival, which takes percent correct as the chance of each mark. */
    double rival_brier_score;
    double rival_calibration_error;
} CohortStage;

typedef struct {
    CohortStage stages[COHORT_STAGES];
} CohortReport;

/* `with_gaps`: one learner in five is far weaker in one domain. */
CohortReport cohort_simulate(size_t learners, bool with_gaps, unsigned short seed);
