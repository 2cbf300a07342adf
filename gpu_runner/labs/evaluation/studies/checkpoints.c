/* Once a network starts to memorize noise, later checkpoints are worse. Which should be kept? */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    CHECKPOINTS = 12,
};

static Dataset draw_examples(Repeat *repeat, size_t count) {
    Dataset data = dataset_clouds(repeat, count, 10, 0.5, 6);
    dataset_spoil_labels(repeat, data, repeat_setting(repeat, 0, 0.3));
    return data;
}

static double loss(Repeat *repeat, Mlp *network, Dataset data) {
    return scoring_log_loss(data, mlp_chances(repeat, network, data));
}

static void record(Repeat *repeat, const char *arm, double training, double fresh) {
    repeat_record(repeat, arm, "training_loss", training);
    repeat_record(repeat, arm, "held_out_loss", fresh);
}

static void run(Repeat *repeat) {
    Dataset training = draw_examples(repeat, 96);
    Dataset validation = draw_examples(repeat, 200);
    Dataset fresh = draw_examples(repeat, 200);
    Mlp *network =
        mlp_create(repeat, (MlpShape){.inputs = 10, .hidden_layers = 1, .width = 24, .outputs = 1});
    double on_training[CHECKPOINTS];
    double on_fresh[CHECKPOINTS];
    double merits[CHECKPOINTS];
    double closeness[CHECKPOINTS];
    MlpRecipe recipe = {.rate = 0.005, .epochs = 1};
    for (size_t i = 0; i < CHECKPOINTS; i++) {
        mlp_train(repeat, network, training, recipe);
        recipe.epochs++;
        on_training[i] = loss(repeat, network, training);
        on_fresh[i] = loss(repeat, network, fresh);
        merits[i] = -loss(repeat, network, validation);
        closeness[i] = -fabs(on_training[i] + merits[i]);
    }
    size_t best = sample_best(merits, CHECKPOINTS);
    size_t closest = sample_best(closeness, CHECKPOINTS);
    record(repeat, "smallest_gap", on_training[closest], on_fresh[closest]);
    record(repeat, "best_validation", on_training[best], on_fresh[best]);
    record(repeat, "last_checkpoint", on_training[CHECKPOINTS - 1], on_fresh[CHECKPOINTS - 1]);
    recipe.epochs = 78;
    mlp_train(repeat, network, training, recipe);
    record(repeat, "trained_on", loss(repeat, network, training), loss(repeat, network, fresh));
}

const EvaluationStudy checkpoints_study = {
    .name = "checkpoints",
    .run = run,
    .repeats = 30,
    .setup = PARAGRAPHS(
        "A network with 24 hidden units is trained on 96 examples, of which 30% have random "
        "labels. It saves 12 checkpoints over 78 epochs, more often at first.",
        "Each arm keeps a checkpoint by its own rule, and one trains for twice as long. The "
        "held-out loss is on fresh examples, which no rule has seen."),
    .cause = "the noise in the labels. At 0 there is none to memorize.",
    .limit = "In far longer runs of large networks, held-out error sometimes falls a second time.",
    .charts = METRIC_CHARTS({.title = "The losses of the checkpoint that each rule keeps",
                             .y_label = "Loss (nats)",
                             .caption = "Lower is better.",
                             .metrics = METRICS("held_out_loss", "training_loss")}),
    .contrasts =
        CONTRASTS({"The held-out loss of the last checkpoint", "last_checkpoint.held_out_loss",
                   "that of the best on validation", "best_validation.held_out_loss", 0.02},
                  {"The held-out loss of the checkpoint with the closest losses",
                   "smallest_gap.held_out_loss", "that of the best on validation",
                   "best_validation.held_out_loss", 0.02},
                  {"The held-out loss after twice the training", "trained_on.held_out_loss",
                   "that of the best on validation", "best_validation.held_out_loss", 0.02}),
};
