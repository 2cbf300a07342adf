/* Gradient descent on L = w², where a step downhill can still land higher up. */
#include "gpu_runner/labs/evaluation/studies.h"

static void descend(Repeat *repeat, const char *arm, double rate) {
    double w = 1;
    double step = 0;
    int crossings = 0;
    for (int i = 0; i < 10; i++) {
        step = rate * 2 * w;
        crossings += (w - step) * w < 0;
        w -= step;
    }
    repeat_record(repeat, arm, "distance", fabs(w));
    repeat_record(repeat, arm, "crossings", crossings);
    repeat_record(repeat, arm, "last_step", fabs(step));
}

static void run(Repeat *repeat) {
    descend(repeat, "rate_half", 0.5);
    descend(repeat, "rate_between", repeat_setting(repeat, 0.5, 0.8));
    descend(repeat, "rate_high", repeat_setting(repeat, 0.5, 1.5));
}

const EvaluationStudy overshoot_study = {
    .name = "overshoot",
    .run = run,
    .repeats = 1,
    .setup = PARAGRAPHS("Each arm takes ten steps of gradient descent on L = w², from w = 1. "
                        "The rates are 0.5, 0.8 and 1.5. Nothing is random, so all seeds agree."),
    .cause = "the excess of each rate over 0.5. At 0 every arm has that rate.",
    .limit = "The rate at which descent diverges depends on how sharply the loss curves.",
    .charts = METRIC_CHARTS({.title = "The distance from the minimum after ten steps",
                             .y_label = "Distance",
                             .caption = "Each arm starts at a distance of 1.",
                             .metrics = METRICS("distance")}),
    .contrasts = CONTRASTS({"The final distance at the highest rate", "rate_high.distance",
                            "that at 0.5", "rate_half.distance", 0.01}),
};
