/* A benchmark reports pass@1 and pass@10. Which use of the model does each one predict? */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    PROBLEMS = 200,
    BENCHMARK_SAMPLES = 40,
};

/* The chance that `k` of the benchmark's samples, taken without replacement, include a pass. */
static double estimate(double passes, size_t k) {
    double none = 1;
    for (size_t i = 0; i < k; i++) {
        double left = (double)(BENCHMARK_SAMPLES - i);
        none *= fmax(left - passes, 0) / left;
    }
    return 1 - none;
}

static void run(Repeat *repeat) {
    size_t k = repeat_count(repeat, 1, 10);
    for (size_t problem = 0; problem < PROBLEMS; problem++) {
        double chance = logistic_curve(3.2 * repeat_normal(repeat) - 1.9);
        double passes = repeat_successes(repeat, BENCHMARK_SAMPLES, chance);
        repeat_record(repeat, "pass_at_1", "passing_share", estimate(passes, 1));
        repeat_record(repeat, "pass_at_k", "passing_share", estimate(passes, k));
        double fresh = repeat_successes(repeat, (uint32_t)k, chance);
        repeat_record(repeat, "every_sample", "passing_share", fresh / (double)k);
        repeat_record(repeat, "random_pick", "passing_share",
                      repeat_flip(repeat, fresh / (double)k));
        repeat_record(repeat, "any_sample", "passing_share", fresh > 0);
    }
}

const EvaluationStudy pass_at_k_study = {
    .name = "pass_at_k",
    .run = run,
    .repeats = 100,
    .setup = PARAGRAPHS(
        "Each of 200 simulated problems has its own chance that a sample passes. The benchmark "
        "draws 40 samples for each, and reports the usual unbiased estimates of pass@1 and "
        "pass@k, with k = 10. The chances are spread so that these come to about 30% and 60%.",
        "The other arms draw ten fresh samples for each problem, and use them in different ways."),
    .cause = "drawing ten samples. At 0, k is 1.",
    .limit = "No code is generated or run, and a problem's samples are independent.",
    .charts = METRIC_CHARTS({.title = "Reported scores and fresh samples",
                             .y_label = "Passing, as a fraction",
                             .caption = "The first two bars are what the benchmark reports.",
                             .metrics = METRICS("passing_share")}),
    .contrasts =
        CONTRASTS({"The success of one sample picked at random", "random_pick.passing_share",
                   "the reported pass@k", "pass_at_k.passing_share", 0.02}),
};
