/* Where one hyperparameter of three matters, a grid of 27 trials tries only three values of it. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    AXES = 3, /* the first is the one that matters */
    TRIALS = 27,
};

static double excess_loss(const Repeat *repeat, const double *best, const double *trial) {
    double loss = 0;
    for (size_t axis = 0; axis < AXES; axis++) {
        double weight = axis == 0 ? 1 : repeat_setting(repeat, 1, 0.01);
        loss += 100 * weight * (trial[axis] - best[axis]) * (trial[axis] - best[axis]);
    }
    return loss;
}

static double grid_value(size_t place) {
    return ((double)(place % 3) + 0.5) / 3;
}

static void run(Repeat *repeat) {
    double best[AXES];
    for (size_t axis = 0; axis < AXES; axis++) {
        best[axis] = repeat_between(repeat, 0, 1);
    }
    double grid = INFINITY;
    double random = INFINITY;
    double coarse = INFINITY;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        double point[AXES] = {grid_value(trial), grid_value(trial / 3), grid_value(trial / 9)};
        grid = fmin(grid, excess_loss(repeat, best, point));
        for (size_t axis = 0; axis < AXES; axis++) {
            point[axis] = repeat_between(repeat, 0, 1);
        }
        random = fmin(random, excess_loss(repeat, best, point));
        point[0] = grid_value(trial);
        coarse = fmin(coarse, excess_loss(repeat, best, point));
    }
    repeat_record(repeat, "grid_search", "excess_loss", grid);
    repeat_record(repeat, "random_search", "excess_loss", random);
    repeat_record(repeat, "coarse_random", "excess_loss", coarse);
}

const EvaluationStudy search_study = {
    .name = "search",
    .run = run,
    .repeats = 2000,
    .setup = PARAGRAPHS(
        "The loss is a simulated bowl over three hyperparameters, with its lowest point at a "
        "random place. It is 100 times as steep along one of them as along the others.",
        "Each arm has 27 trials, and its excess loss is that of its best. One arm searches at "
        "random, but with only the grid's three values of the hyperparameter that matters."),
    .cause = "that one hyperparameter matters most. At 0 all three matter equally.",
    .limit = "No model is trained. Real losses are noisy, and their hyperparameters interact.",
    .charts = METRIC_CHARTS({.title = "How far the best trial is from the lowest loss",
                             .y_label = "Excess loss",
                             .caption = "Lower is better.",
                             .metrics = METRICS("excess_loss")}),
    .contrasts = CONTRASTS(
        {"The excess loss of random search", "random_search.excess_loss", "the grid's",
         "grid_search.excess_loss", 0.05},
        {"When random search has only three values of the setting that matters, its excess loss",
         "coarse_random.excess_loss", "the grid's", "grid_search.excess_loss", 0.05}),
};
