/* A network that cannot fit its training set needs more freedom, not more data or restraint. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    FEATURES = 3,
};

/* The positive class is the half of a normal cloud that is furthest from its centre. */
static Dataset draw_examples(Repeat *repeat, size_t count) {
    Dataset data = dataset_normal(repeat, count, FEATURES);
    for (size_t row = 0; row < count; row++) {
        const double *x = dataset_row(data, row);
        data.targets[row] = x[0] * x[0] + x[1] * x[1] + x[2] * x[2] > 2.366;
    }
    return data;
}

static void run(Repeat *repeat) {
    static const struct {
        const char *arm;
        size_t width_factor;
        size_t examples;
        double decay_factor;
        double dropout;
        int epochs;
    } changes[] = {
        {"underfitted", 1, 320, 1, 0, 20},    {"less_decay", 1, 320, 0.05, 0, 20},
        {"more_units", 4, 320, 1, 0, 20},     {"fewer_epochs", 1, 320, 1, 0, 12},
        {"more_examples", 1, 1280, 1, 0, 20}, {"more_dropout", 1, 320, 1, 0.3, 20},
    };
    Dataset pool = draw_examples(repeat, 1280);
    Dataset fresh = draw_examples(repeat, 500);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        Dataset training = dataset_range(pool, 0, changes[i].examples);
        MlpShape shape = {.inputs = FEATURES,
                          .hidden_layers = 1,
                          .outputs = 1,
                          .width = changes[i].width_factor * repeat_count(repeat, 12, 4)};
        MlpRecipe recipe = {.rate = 0.03,
                            .dropout = changes[i].dropout,
                            .epochs = changes[i].epochs,
                            .decay = changes[i].decay_factor * repeat_setting(repeat, 0, 0.5)};
        Mlp *network = mlp_fit(repeat, shape, training, recipe);
        repeat_record(repeat, changes[i].arm, "training_accuracy", mlp_accuracy(network, training));
        repeat_record(repeat, changes[i].arm, "true_accuracy", mlp_accuracy(network, fresh));
    }
}

const EvaluationStudy underfitting_study = {
    .name = "underfitting",
    .run = run,
    .repeats = 40,
    .setup = PARAGRAPHS(
        "A network with four hidden units must tell the inside of a ball from the outside. AdamW "
        "trains it on 320 examples for 20 epochs, with a weight decay of 0.5.",
        "Each other arm makes one change. The fresh data is 500 new examples."),
    .cause = "the network's small size and heavy decay. At 0 it has 12 units and no decay.",
    .limit = "Both the size and the decay hold this network back. If only one did, easing the "
             "other would gain little.",
    .charts = METRIC_CHARTS({.title = "Accuracy after each change",
                             .y_label = "Accuracy",
                             .caption = "Two low bars of equal height are a sign of underfitting.",
                             .metrics = METRICS("true_accuracy", "training_accuracy")}),
    .contrasts = CONTRASTS({"The accuracy with more units", "more_units.true_accuracy",
                            "the baseline's", "underfitted.true_accuracy", 0.03},
                           {"The accuracy with more examples", "more_examples.true_accuracy",
                            "the baseline's", "underfitted.true_accuracy", 0.03},
                           {"The accuracy with less weight decay", "less_decay.true_accuracy",
                            "the baseline's", "underfitted.true_accuracy", 0.03}),
};
