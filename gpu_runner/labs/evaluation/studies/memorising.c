/* A large network fits its training set whether or not there is anything to learn. */
#include "gpu_runner/labs/evaluation/studies.h"

static void fit(Repeat *repeat, const char *arm, double random_share) {
    Dataset data = dataset_clouds(repeat, 400, 12, 0.5, 5);
    dataset_spoil_labels(repeat, data, random_share);
    Dataset training = dataset_range(data, 0, 64);
    const MlpShape shape = {.inputs = data.width, .hidden_layers = 1, .width = 32, .outputs = 1};
    Mlp *network = mlp_fit(repeat, shape, training, (MlpRecipe){.rate = 0.02, .epochs = 50});
    repeat_record(repeat, arm, "training_accuracy", mlp_accuracy(network, training));
    repeat_record(repeat, arm, "true_accuracy",
                  mlp_accuracy(network, dataset_range(data, 64, data.count - 64)));
}

static void run(Repeat *repeat) {
    fit(repeat, "real_labels", 0);
    fit(repeat, "random_labels", repeat->cause);
}

const EvaluationStudy memorising_study = {
    .name = "memorising",
    .run = run,
    .repeats = 20,
    .setup = PARAGRAPHS(
        "A network with 449 weights is trained on 64 examples. In one arm the labels follow a "
        "pattern, and in the other they are tosses of a coin. Each is then scored on 336 fresh "
        "examples from the same source as its own."),
    .cause = "the share of the second arm's labels that are random. At 0 none is.",
    .limit = "The set is small so that a small network can memorize it. Large networks do the "
             "same with many thousands of images.",
    .charts = METRIC_CHARTS({.title = "Accuracy on training and fresh examples",
                             .y_label = "Accuracy",
                             .caption = "Guessing scores 0.5.",
                             .metrics = METRICS("training_accuracy", "true_accuracy")}),
    .contrasts = CONTRASTS(
        {"The training accuracy with random labels", "random_labels.training_accuracy",
         "that with real ones", "real_labels.training_accuracy", 0.01},
        {"The accuracy on fresh examples with random labels", "random_labels.true_accuracy",
         "that with real ones", "real_labels.true_accuracy", 0.02}),
};
