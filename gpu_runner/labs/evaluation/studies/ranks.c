/* Which relation between size and score gives a Spearman correlation of 1, and a lower Pearson? */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    MODELS = 12,
};

static void record(Repeat *repeat, const char *arm, const double *sizes, const double *scores) {
    repeat_record(repeat, arm, "pearson", sample_pearson(sizes, scores, MODELS));
    repeat_record(repeat, arm, "spearman", sample_spearman(repeat->arena, sizes, scores, MODELS));
}

static void run(Repeat *repeat) {
    double sizes[MODELS];
    double saturating[MODELS];
    double straight[MODELS];
    double noisy[MODELS];
    for (size_t i = 0; i < MODELS; i++) {
        double place = repeat_between(repeat, 0, 1);
        sizes[i] = 0.1 * pow(1000, place);
        straight[i] = 20 + 0.6 * sizes[i];
        saturating[i] = repeat_setting(repeat, straight[i], 20 + 60 * sizes[i] / (sizes[i] + 2.5));
        noisy[i] = 20 + 60 * place + 28 * repeat_normal(repeat);
    }
    record(repeat, "saturating", sizes, saturating);
    record(repeat, "straight_line", sizes, straight);
    record(repeat, "noisy_ranks", sizes, noisy);
    straight[sample_best(sizes, MODELS)] = 10;
    record(repeat, "one_collapse", sizes, straight);
}

const EvaluationStudy ranks_study = {
    .name = "ranks",
    .run = run,
    .repeats = 500,
    .setup = PARAGRAPHS(
        "Twelve simulated models have from 0.1 to 100 billion parameters. Each arm gives them "
        "scores by a different rule, and measures both correlations between size and score. In "
        "the noisy arm, the larger model wins about 68% of pairs."),
    .cause = "the bend in the first arm's curve. At 0 it is straight.",
    .limit = "Each arm is one example of its kind of relation.",
    .charts = METRIC_CHARTS(
        {.title = "Two correlations of four relations",
         .y_label = "Correlation",
         .caption = "The linear correlation is Pearson's, and the rank one Spearman's.",
         .metrics = METRICS("pearson", "spearman")}),
    .contrasts = CONTRASTS({"With diminishing returns, Pearson's coefficient", "saturating.pearson",
                            "Spearman's", "saturating.spearman", 0.01}),
};
