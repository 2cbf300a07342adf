/* If customers who leave a field blank behave differently, filling it in can hide that. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    SCORE,
    IS_BLANK,
    COLUMNS,
};

enum {
    CUSTOMERS = 2000,
};

static Dataset draw_customers(Repeat *repeat) {
    Dataset data = dataset_zeros(repeat, CUSTOMERS, COLUMNS);
    for (size_t row = 0; row < CUSTOMERS; row++) {
        double *x = dataset_row(data, row);
        double score = repeat_between(repeat, 1, 5);
        x[IS_BLANK] = repeat_flip(repeat, 0.35);
        x[SCORE] = x[IS_BLANK] > 0 ? NAN : score;
        double factor = x[IS_BLANK] > 0 ? repeat_setting(repeat, 1, 3) : 1;
        data.targets[row] = repeat_flip(repeat, factor * (0.22 - 0.04 * score));
    }
    return data;
}

static Dataset answered(Repeat *repeat, Dataset data) {
    size_t *rows = ARENA_ARRAY(repeat->arena, size_t, data.count);
    size_t count = 0;
    for (size_t row = 0; row < data.count; row++) {
        if (dataset_row(data, row)[IS_BLANK] == 0) {
            rows[count++] = row;
        }
    }
    return dataset_pick(repeat, data, rows, count);
}

/* `fills` has a value for each outcome. With a width of 1, the marker is left out. */
static Dataset fill(Repeat *repeat, Dataset data, const double *fills, size_t width) {
    Dataset filled = dataset_pick_columns(repeat, data, (const size_t[]){SCORE, IS_BLANK}, width);
    for (size_t row = 0; row < data.count; row++) {
        double *score = dataset_row(filled, row);
        *score = isnan(*score) ? fills[(size_t)data.targets[row]] : *score;
    }
    return filled;
}

static void score(Repeat *repeat, const char *arm, Dataset training, Dataset fresh,
                  const double *medians) {
    const double *chances =
        logistic_learn(repeat, training, fill(repeat, fresh, medians, training.width));
    Proportion groups[2] = {0};
    for (size_t row = 0; row < fresh.count; row++) {
        Proportion *group = &groups[(size_t)dataset_row(fresh, row)[IS_BLANK]];
        group->successes += chances[row];
        group->trials++;
    }
    repeat_record(repeat, arm, "risk_ratio",
                  groups[1].successes / groups[1].trials / groups[0].successes * groups[0].trials);
    repeat_record(repeat, arm, "roc_area", scoring_roc_area(repeat, fresh, chances));
}

static void run(Repeat *repeat) {
    Dataset data = draw_customers(repeat);
    Dataset fresh = draw_customers(repeat);
    Dataset known = answered(repeat, data);
    double median =
        sample_quantile(repeat->arena, dataset_column(repeat, known, SCORE), known.count, 0.5);
    const double medians[] = {median, median};
    double by_outcome[2];
    for (size_t outcome = 0; outcome < 2; outcome++) {
        Dataset alike = dataset_of_class(repeat, known, (double)outcome);
        by_outcome[outcome] = sample_mean(dataset_column(repeat, alike, SCORE), alike.count);
    }
    score(repeat, "median_fill", fill(repeat, data, medians, 1), fresh, medians);
    score(repeat, "rows_dropped", fill(repeat, known, medians, 1), fresh, medians);
    score(repeat, "outcome_fill", fill(repeat, data, by_outcome, 1), fresh, medians);
    score(repeat, "marked_fill", fill(repeat, data, medians, COLUMNS), fresh, medians);
}

const EvaluationStudy blanks_study = {
    .name = "blanks",
    .run = run,
    .repeats = 40,
    .setup = PARAGRAPHS(
        "Of 2,000 customers, 35% leave their satisfaction blank, and cancel three times as often "
        "as the rest. Each arm treats the blanks in its own way, and fits a logistic regression.",
        "The model then meets 2,000 new customers. Their outcomes are unknown, so their blanks get "
        "the median. The risk ratio is the risk that it predicts for blanks, over that for "
        "others."),
    .cause = "the higher risk of those who leave a blank. At 0 their risk is like anyone's.",
    .limit = "A tree could single out the filled value by itself. A linear model cannot.",
    .charts = METRIC_CHARTS({.title = "The predicted risk of blanks, against the rest",
                             .y_label = "Ratio",
                             .caption = "At 1, the model sees no difference.",
                             .metrics = METRICS("risk_ratio")}),
    .contrasts = CONTRASTS({"The area under the ROC curve with a marker", "marked_fill.roc_area",
                            "that with the median alone", "median_fill.roc_area", 0.02}),
};
