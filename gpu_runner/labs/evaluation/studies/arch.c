/* Pearson's coefficient is blind to a relation whose rising and falling halves cancel. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    ANSWERS = 5000,
};

static double explained_share(Repeat *repeat, Dataset data) {
    const double *fitted = linear_predict(repeat, linear_fit(repeat, data), data);
    return sample_variance(fitted, data.count) / sample_variance(data.targets, data.count);
}

static void run(Repeat *repeat) {
    double ideal = repeat_setting(repeat, 1, 0.5);
    Dataset powers = dataset_zeros(repeat, ANSWERS, 2);
    for (size_t row = 0; row < ANSWERS; row++) {
        double length = repeat_between(repeat, 0, 1);
        double miss = (length - ideal) / ideal;
        dataset_row(powers, row)[0] = length;
        dataset_row(powers, row)[1] = length * length;
        powers.targets[row] = 4.5 - 3 * miss * miss + 0.5 * repeat_normal(repeat);
    }
    Dataset lengths = dataset_pick_columns(repeat, powers, &(size_t){0}, 1);
    repeat_record(repeat, "straight_fit", "pearson",
                  sample_pearson(lengths.features, lengths.targets, ANSWERS));
    repeat_record(repeat, "straight_fit", "explained_share", explained_share(repeat, lengths));
    repeat_record(repeat, "curved_fit", "explained_share", explained_share(repeat, powers));
}

const EvaluationStudy arch_study = {
    .name = "arch",
    .run = run,
    .repeats = 30,
    .setup = PARAGRAPHS(
        "The ratings of 5,000 simulated answers are highest at a middling length, and have some "
        "noise. A line and a parabola are each fitted to them by least squares."),
    .cause = "a best length in the middle of the range. At 0 longer is always better.",
    .limit = "This is one data set with almost no correlation. It shows that length can still "
             "matter, and not that it must.",
    .charts = METRIC_CHARTS({.title = "How much of the ratings' variance length explains",
                             .y_label = "Fraction of the variance",
                             .caption = "Both fits use the same answers.",
                             .metrics = METRICS("explained_share")}),
    .contrasts = CONTRASTS({"What a curve explains", "curved_fit.explained_share",
                            "what a line explains", "straight_fit.explained_share", 0.1}),
};
