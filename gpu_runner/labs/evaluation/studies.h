/* The evaluation lab's studies. Each is one repeat and its wording, and uses this toolkit. */
#pragma once

#include <math.h>

#include "gpu_runner/labs/evaluation/toolkit/linear.h"
#include "gpu_runner/labs/evaluation/toolkit/mlp.h"
#include "gpu_runner/labs/evaluation/toolkit/neighbours.h"
#include "gpu_runner/labs/evaluation/toolkit/scoring.h"
#include "gpu_runner/labs/evaluation/toolkit/statistics.h"
#include "gpu_runner/labs/overview.h"

#define PARAGRAPHS LAB_NAMES

typedef struct {
    const char *name;
    void (*run)(Repeat *repeat);
    size_t repeats;           /* for each seed, with an effort of 1 */
    const char *const *setup; /* as it is when the cause is 1 */
    const char *cause;        /* finishes "The cause is …", and says what happens at 0 */
    const char *limit;
    const MetricChart *charts;
    const Contrast *contrasts;
} EvaluationStudy;

extern const EvaluationStudy luck_study, feature_selection_study, patients_study,
    contamination_study, oversampling_study, threshold_study, averaging_study, seeds_study,
    search_study, sweep_study, self_selection_study, scalers_study, blanks_study,
    placeholders_study, proxies_study, drift_study, retraining_study, memorising_study,
    checkpoints_study, underfitting_study, penalties_study, overshoot_study, regression_head_study,
    tags_study, rings_study, deep_sigmoids_study, transfer_study;
