/* Each sigmoid shrinks the gradient that passes back through it, and a deep stack loses it all. */
#include "gpu_runner/labs/evaluation/studies.h"

static void run(Repeat *repeat) {
    static const struct {
        const char *arm;
        MlpActivation activation;
        MlpRecipe recipe;
    } changes[] = {
        {"deep_sigmoid", MLP_SIGMOID, {.rate = 0.05}},
        {"clipped_gradients", MLP_SIGMOID, {.rate = 0.05, .clip = 0.1}},
        {"deep_relu", MLP_RELU, {.rate = 0.05}},
        {"deep_dropout", MLP_SIGMOID, {.rate = 0.05, .dropout = 0.2}},
        {"huge_rate", MLP_SIGMOID, {.rate = 5e4}},
    };
    Dataset training = dataset_clouds(repeat, 256, 4, 0.5, 4);
    Dataset fresh = dataset_clouds(repeat, 128, 4, 0.5, 4);
    size_t depth = repeat_count(repeat, 1, MLP_MAX_HIDDEN_LAYERS);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        MlpRecipe recipe = changes[i].recipe;
        recipe.is_sgd = true;
        recipe.epochs = 4;
        Mlp *network =
            mlp_fit(repeat, (MlpShape){4, depth, 12, 1, changes[i].activation}, training, recipe);
        /* A ReLU network can start with a whole layer off, and so with no gradient anywhere. */
        double first = network->layers[0].first_gradient;
        repeat_record(repeat, changes[i].arm, "gradient_ratio",
                      first > 0 ? first / network->layers[depth].first_gradient : 0);
        repeat_record(repeat, changes[i].arm, "true_accuracy", mlp_accuracy(network, fresh));
    }
}

const EvaluationStudy deep_sigmoids_study = {
    .name = "deep_sigmoids",
    .run = run,
    .repeats = 10,
    .setup = PARAGRAPHS(
        "A network with 12 hidden layers of 12 units takes 64 steps of SGD on two classes that a "
        "line could separate. All arms draw their weights in the same way.",
        "The gradient ratio is the length of the first layer's gradient over the last layer's, at "
        "the first step."),
    .cause = "the depth. At 0 there is one hidden layer.",
    .limit = "Adam, normalisation or residual connections would also help, and are not tried.",
    .charts = METRIC_CHARTS({.title = "How much gradient reaches the first layer",
                             .y_label = "Ratio to the last layer",
                             .caption = "The axis is logarithmic.",
                             .metrics = METRICS("gradient_ratio"),
                             .log_y = true},
                            {.title = "What each network learned",
                             .y_label = "Accuracy",
                             .caption = "Guessing scores 0.5.",
                             .metrics = METRICS("true_accuracy")}),
    .contrasts = CONTRASTS({"The accuracy with ReLU", "deep_relu.true_accuracy",
                            "that with sigmoids", "deep_sigmoid.true_accuracy", 0.05}),
};
