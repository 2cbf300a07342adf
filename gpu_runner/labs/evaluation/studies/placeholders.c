/* A code for "unknown" that is read as a number spoils what a model learns about everyone else. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    ADULTS = 4000,
    UNKNOWN = -999,
};

static double true_chance(double age) {
    return logistic_curve((age - 41) / 8);
}

static Dataset draw_adults(Repeat *repeat, size_t count, double unknown_share) {
    Dataset data = dataset_zeros(repeat, count, 1);
    for (size_t row = 0; row < count; row++) {
        double age = repeat_between(repeat, 18, 64);
        data.targets[row] = repeat_flip(repeat, true_chance(age));
        data.features[row] = repeat_flip(repeat, unknown_share) ? UNKNOWN : age;
    }
    return data;
}

/* Puts `value` in place of each age below `least`. */
static Dataset replace_below(Repeat *repeat, Dataset data, double least, double value) {
    Dataset copy = dataset_copy(repeat, data);
    for (size_t row = 0; row < data.count; row++) {
        copy.features[row] = data.features[row] < least ? value : data.features[row];
    }
    return copy;
}

static double mean_known_age(Dataset data) {
    RunningMean known = {0};
    for (size_t row = 0; row < data.count; row++) {
        known.sum += data.features[row] != UNKNOWN ? data.features[row] : 0;
        known.count += data.features[row] != UNKNOWN;
    }
    return known.sum / (double)known.count;
}

static void score(Repeat *repeat, const char *arm, const double *chances, Dataset fresh) {
    double error = 0;
    for (size_t row = 0; row < fresh.count; row++) {
        error += 100 * fabs(chances[row] - true_chance(fresh.features[row]));
    }
    repeat_record(repeat, arm, "chance_error", error / (double)fresh.count);
}

static void run(Repeat *repeat) {
    Dataset data = draw_adults(repeat, ADULTS, repeat_setting(repeat, 0, 0.1));
    Dataset fresh = draw_adults(repeat, 500, 0);
    Dataset clipped = replace_below(repeat, data, 18, 18);
    Dataset recoded = replace_below(repeat, data, UNKNOWN + 1, mean_known_age(data));
    Dataset rescaled = dataset_copy(repeat, fresh);
    dataset_rescale(rescaled, 0, sample_mean(data.features, ADULTS),
                    sqrt(sample_variance(data.features, ADULTS)));
    score(repeat, "default_imputer", logistic_learn(repeat, data, fresh), fresh);
    score(repeat, "clipped_ages", logistic_learn(repeat, clipped, fresh), fresh);
    score(repeat, "recoded_ages", logistic_learn(repeat, recoded, fresh), fresh);
    score(repeat, "standardized_ages",
          logistic_learn(repeat, dataset_standardized(repeat, data), rescaled), fresh);
}

const EvaluationStudy placeholders_study = {
    .name = "placeholders",
    .run = run,
    .repeats = 30,
    .setup = PARAGRAPHS(
        "The chance of an outcome rises with age, and a tenth of 4,000 ages are recorded as −999. "
        "Each arm treats the column in its own way, and fits a logistic regression. A default "
        "imputer finds no NaN, so it changes nothing. Recoded ages get the mean of the known ones.",
        "The error is the mean distance between predicted and true chances, for 500 new adults of "
        "known age."),
    .cause = "the share of ages that are recorded as −999. At 0 none is.",
    .limit = "Ages go missing at random here. If they did not, filling them would need more care.",
    .charts = METRIC_CHARTS({.title = "The error for adults of known age",
                             .y_label = "Error (points)",
                             .caption = "Lower is better.",
                             .metrics = METRICS("chance_error")}),
    .contrasts = CONTRASTS({"The error after recoding", "recoded_ages.chance_error",
                            "that after clipping", "clipped_ages.chance_error", 0.5}),
};
