/* Whether readiness can be trusted: its forecasts for simulated learners, beside their targets.
 * Each seed is a different bank and different learners. */
#include <stdbool.h>
#include <stdio.h>

#include "tests/unit/support/cohort.h"

enum {
    LEARNERS = 8000,
    SEEDS = 5,
};

static const double most_brier_score[COHORT_STAGES] = {0.18, 0.125, 0.10};
static const double most_calibration_error = 0.025;
static const double least_coverage = 0.88;
static const double most_coverage = 0.95;

static const char *verdict(bool is_met) {
    return is_met ? "met" : "MISSED";
}

static void print_against_rival(const char *what, double value, double most, double rival) {
    printf("  %-19s%.4f  target at most %.3f: %-7s percent correct %.4f\n", what, value, most,
           verdict(value <= most), rival);
}

static void print_cohort(bool with_gaps, int seed) {
    CohortReport report = cohort_simulate(LEARNERS, with_gaps, (unsigned short)seed);
    for (size_t i = 0; i < COHORT_STAGES; i++) {
        const CohortStage *stage = &report.stages[i];
        printf("\nSeed %d: %d learners%s, after %d answers\n", seed, LEARNERS,
               with_gaps ? ", some with gaps" : "", stage->answers);
        print_against_rival("Brier score", stage->brier_score, most_brier_score[i],
                            stage->rival_brier_score);
        print_against_rival("calibration error", stage->calibration_error, most_calibration_error,
                            stage->rival_calibration_error);
        printf("  %-19s%.4f  target %.2f to %.2f: %s\n", "interval coverage", stage->coverage,
               least_coverage, most_coverage,
               verdict(stage->coverage >= least_coverage && stage->coverage <= most_coverage));
        if (with_gaps) {
            printf("  %-19s%.4f  too high; its interval holds the truth %.4f of the time\n",
                   "mastery in a gap", stage->gap_excess, stage->gap_coverage);
        }
    }
}

int main(void) {
    for (int seed = 1; seed <= SEEDS; seed++) {
        print_cohort(false, seed);
        print_cohort(true, seed);
    }
    return 0;
}
