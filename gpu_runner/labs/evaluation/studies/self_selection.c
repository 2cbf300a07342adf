/* If the abler developers choose a tool, the logs credit the tool with their ability. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    USES_TOOL,
    TENURE,
    COLUMNS,
};

static const double true_gain = 1;

static Dataset draw_developers(Repeat *repeat, size_t count, bool is_randomized) {
    Dataset logs = dataset_zeros(repeat, count, COLUMNS);
    for (size_t row = 0; row < count; row++) {
        double skill = repeat_normal(repeat);
        double keenness = is_randomized ? 0 : 2 * repeat->cause * skill;
        double *x = dataset_row(logs, row);
        x[USES_TOOL] = repeat_flip(repeat, logistic_curve(keenness));
        x[TENURE] = 0.5 * skill + repeat_normal(repeat);
        logs.targets[row] = 18 + 4 * skill + true_gain * x[USES_TOOL] + 2 * repeat_normal(repeat);
    }
    return logs;
}

/* With this column alone, its weight is the difference between the groups' means. */
static double difference(Repeat *repeat, Dataset logs) {
    return *linear_fit(repeat, dataset_pick_columns(repeat, logs, &(size_t){USES_TOOL}, 1));
}

static bool is_significant(Repeat *repeat, Dataset logs) {
    double r = sample_pearson(dataset_column(repeat, logs, USES_TOOL), logs.targets, logs.count);
    return r * sqrt(((double)logs.count - 2) / (1 - r * r)) > ONE_SIDED_5_PERCENT;
}

static void record(Repeat *repeat, const char *arm, double estimate) {
    repeat_record(repeat, arm, "gain_error", fabs(estimate - true_gain));
}

static void run(Repeat *repeat) {
    Dataset logs = draw_developers(repeat, 1000, false);
    record(repeat, "opted_in", difference(repeat, logs));
    record(repeat, "more_logs", difference(repeat, draw_developers(repeat, 10000, false)));
    record(repeat, "if_significant", is_significant(repeat, logs) ? difference(repeat, logs) : 0);
    record(repeat, "modelled", linear_fit(repeat, logs)[USES_TOOL]);
    record(repeat, "randomized", difference(repeat, draw_developers(repeat, 1000, true)));
}

const EvaluationStudy self_selection_study = {
    .name = "self_selection",
    .run = run,
    .repeats = 40,
    .setup = PARAGRAPHS(
        "Each of 1,000 simulated developers closes about 18 tickets, and an assistant truly adds "
        "one. Skill adds more, and makes a developer likelier to turn the assistant on. The logs "
        "hold tenure, which is a weak sign of skill, but not skill itself.",
        "Each arm estimates the assistant's gain. One accepts the difference only if it is "
        "significant, and one reads the assistant's weight in a linear model of the logs."),
    .cause = "the effect of skill on who opts in. At 0 it has none.",
    .limit = "A model would remove the bias if the logs held everything that drives the choice.",
    .charts = METRIC_CHARTS({.title = "How far each estimate is from the true gain",
                             .y_label = "Error (tickets)",
                             .caption = "The true gain is 1 ticket.",
                             .metrics = METRICS("gain_error")}),
    .contrasts =
        CONTRASTS({"The error with ten times the logs", "more_logs.gain_error",
                   "that of random assignment", "randomized.gain_error", 0.3},
                  {"The error in the gain that random assignment finds", "randomized.gain_error",
                   "that from those who opted in", "opted_in.gain_error", 0.3}),
};
