/* Which way of restraining a linear model leaves coefficients at exactly zero? */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    SENSORS = 60,
    USEFUL = 5,
    READINGS = 200,
    SWEEPS = 30,
};

static Dataset draw_readings(Repeat *repeat) {
    Dataset data = dataset_normal(repeat, READINGS, SENSORS);
    for (size_t row = 0; row < READINGS; row++) {
        data.targets[row] = USEFUL * sample_mean(dataset_row(data, row), USEFUL);
        data.targets[row] += repeat_normal(repeat);
    }
    return data;
}

/* Minimises half the mean squared error, plus l1 × |w| and l2 × w² / 2 for each weight in turn. */
static const double *descend_by_coordinates(Repeat *repeat, Dataset data, double l1, double l2) {
    double *model = repeat_zeros(repeat, SENSORS + 1);
    double *residuals = dataset_copy(repeat, data).targets;
    for (size_t step = 0; step < (size_t)SWEEPS * SENSORS; step++) {
        size_t sensor = step % SENSORS;
        double pull = 0;
        double curvature = 0;
        for (size_t row = 0; row < READINGS; row++) {
            double x = dataset_row(data, row)[sensor];
            pull += x * (residuals[row] + x * model[sensor]) / READINGS;
            curvature += x * x / READINGS;
        }
        double weight = copysign(fmax(fabs(pull) - l1, 0), pull) / (curvature + l2);
        for (size_t row = 0; row < READINGS; row++) {
            residuals[row] -= dataset_row(data, row)[sensor] * (weight - model[sensor]);
        }
        model[sensor] = weight;
    }
    return model;
}

static const double *descend_with_dropout(Repeat *repeat, Dataset data, double dropout) {
    double *model = repeat_zeros(repeat, SENSORS + 1);
    for (size_t step = 0; step < (size_t)SWEEPS * READINGS; step++) {
        double kept[SENSORS];
        double error = -data.targets[step % READINGS];
        for (size_t i = 0; i < SENSORS; i++) {
            double x = dataset_row(data, step % READINGS)[i];
            kept[i] = repeat_flip(repeat, dropout) ? 0 : x / (1 - dropout);
            error += model[i] * kept[i];
        }
        for (size_t i = 0; i < SENSORS; i++) {
            model[i] -= 0.001 * error * kept[i];
        }
    }
    return model;
}

static void score(Repeat *repeat, const char *arm, const double *model) {
    double zeros = 0;
    double useful = 0;
    for (size_t i = 0; i < SENSORS; i++) {
        zeros += model[i] == 0;
        useful += i < USEFUL && model[i] != 0;
    }
    repeat_record(repeat, arm, "zero_share", zeros / SENSORS);
    repeat_record(repeat, arm, "useful_share", useful / USEFUL);
}

static void run(Repeat *repeat) {
    Dataset data = draw_readings(repeat);
    double strength = repeat->cause;
    score(repeat, "l1_penalty", descend_by_coordinates(repeat, data, 0.2 * strength, 0));
    score(repeat, "l2_penalty", descend_by_coordinates(repeat, data, 0, 100 * strength));
    score(repeat, "input_dropout", descend_with_dropout(repeat, data, 0.5 * strength));
    score(repeat, "standardized_inputs",
          descend_by_coordinates(repeat, dataset_standardized(repeat, data), 0, 0));
}

const EvaluationStudy penalties_study = {
    .name = "penalties",
    .run = run,
    .repeats = 10,
    .setup = PARAGRAPHS(
        "Five of 60 sensors matter, and a linear model is fitted to 200 readings. The L1 penalty "
        "is 0.2 and the L2 penalty is 100, both by coordinate descent. Dropout hides half of the "
        "inputs at each step of SGD."),
    .cause = "the strength of the penalties and the dropout. At 0 there is none.",
    .limit = "Exact zeros also need a suitable solver. Plain SGD with an L1 term leaves weights "
             "hovering around zero.",
    .charts = METRIC_CHARTS({.title = "Coefficients that are exactly zero",
                             .y_label = "Fraction",
                             .caption = "Of the 60 sensors, 55 are useless.",
                             .metrics = METRICS("zero_share")}),
    .contrasts = CONTRASTS({"The share of zeros with L1", "l1_penalty.zero_share",
                            "that with a high L2", "l2_penalty.zero_share", 0.01}),
};
