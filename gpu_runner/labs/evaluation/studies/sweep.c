/* If a sweep's best trial is at the edge of its range, where do four more trials gain most? */
#include "gpu_runner/labs/evaluation/studies.h"

static void run(Repeat *repeat) {
    static const struct {
        const char *arm;
        double rates[4]; /* as multiples of the first sweep's highest */
    } sweeps[] = {
        {"first_sweep", {0.03, 0.1, 0.3, 1}},
        {"higher_rates", {3, 10, 30, 100}},
        {"rates_between", {0.4, 0.5, 0.65, 0.8}},
        {"lower_rates", {3e-4, 1e-3, 3e-3, 0.01}},
        {"more_seeds", {1, 1, 1, 1}},
    };
    Dataset training = dataset_clouds(repeat, 320, 8, 0.5, 2);
    Dataset held_out = dataset_clouds(repeat, 320, 8, 0.5, 2);
    const MlpShape shape = {.inputs = training.width, .outputs = 1};
    const Mlp *start = mlp_create(repeat, shape);
    double highest = 0.03 * pow(100, 1 - repeat->cause);
    double so_far = INFINITY;
    for (size_t i = 0; i < COUNT_OF(sweeps); i++) {
        double best = so_far;
        for (size_t trial = 0; trial < COUNT_OF(sweeps[i].rates); trial++) {
            Mlp *network = mlp_create(repeat, shape);
            mlp_copy_layer(network, start, 0);
            double rate = highest * sweeps[i].rates[trial];
            mlp_train(repeat, network, training,
                      (MlpRecipe){.rate = rate, .epochs = 2, .is_sgd = true});
            best = fmin(best, scoring_log_loss(held_out, mlp_chances(repeat, network, held_out)));
        }
        so_far = i == 0 ? best : so_far;
        repeat_record(repeat, sweeps[i].arm, "held_out_loss", best);
    }
}

const EvaluationStudy sweep_study = {
    .name = "sweep",
    .run = run,
    .repeats = 40,
    .setup = PARAGRAPHS(
        "A linear classifier takes 40 steps of SGD from the same weights in every trial. The first "
        "sweep tries four rates, each about three times the last, up to 0.03.",
        "Each other arm adds four trials, and gives the best held-out loss of all eight."),
    .cause = "a first sweep whose rates are all low. At 0 they are 100 times as high.",
    .limit = "A best trial at the edge means that the optimum may lie beyond it, not that it must.",
    .charts = METRIC_CHARTS({.title = "The best loss found",
                             .y_label = "Loss (nats)",
                             .caption = "Lower is better.",
                             .metrics = METRICS("held_out_loss")}),
    .contrasts = CONTRASTS({"The best loss after trying higher rates", "higher_rates.held_out_loss",
                            "the first sweep's", "first_sweep.held_out_loss", 0.02}),
};
