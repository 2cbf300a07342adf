/* Linear layers in a row are one linear layer, which cannot enclose a ring. */
#include "gpu_runner/labs/evaluation/studies.h"

static Dataset draw_rings(Repeat *repeat) {
    Dataset data = dataset_normal(repeat, 256, 2);
    double offset = repeat_setting(repeat, 2.5, 0);
    for (size_t row = 0; row < data.count; row++) {
        double *x = dataset_row(data, row);
        double angle = repeat_between(repeat, 0, 2 * M_PI);
        bool is_outer = row % 2 == 1;
        double radius = is_outer ? 2 : 1;
        x[0] = 0.1 * x[0] + radius * cos(angle) + (is_outer ? offset : -offset);
        x[1] = 0.1 * x[1] + radius * sin(angle);
        data.targets[row] = is_outer;
    }
    return data;
}

/* The two chances of a softmax go into a loss that takes them for logits. */
static void loss_after_softmax(const double *outputs, size_t count, double target, double *slopes) {
    (void)count;
    double chance = logistic_curve(*outputs);
    *slopes = (logistic_curve(2 * chance - 1) - target) * 2 * chance * (1 - chance);
}

static void run(Repeat *repeat) {
    static const struct {
        const char *arm;
        size_t hidden_layers;
        size_t width;
        MlpLoss *loss;
        MlpActivation activation;
    } networks[] = {
        {"one_layer", 0, 0, mlp_binary_loss, MLP_NO_ACTIVATION},
        {"linear_stack", 2, 12, mlp_binary_loss, MLP_NO_ACTIVATION},
        {"deeper_stack", 6, 12, mlp_binary_loss, MLP_NO_ACTIVATION},
        {"narrow_stack", 2, 3, mlp_binary_loss, MLP_NO_ACTIVATION},
        {"softmax_stack", 2, 12, loss_after_softmax, MLP_NO_ACTIVATION},
        {"relu_stack", 2, 12, mlp_binary_loss, MLP_RELU},
    };
    Dataset training = draw_rings(repeat);
    Dataset fresh = draw_rings(repeat);
    for (size_t i = 0; i < COUNT_OF(networks); i++) {
        MlpShape shape = {2, networks[i].hidden_layers, networks[i].width, 1,
                          networks[i].activation};
        Mlp *network = mlp_fit(repeat, shape, training,
                               (MlpRecipe){.loss = networks[i].loss, .rate = 0.03, .epochs = 8});
        repeat_record(repeat, networks[i].arm, "training_accuracy",
                      mlp_accuracy(network, training));
        repeat_record(repeat, networks[i].arm, "true_accuracy", mlp_accuracy(network, fresh));
    }
}

const EvaluationStudy rings_study = {
    .name = "rings",
    .run = run,
    .repeats = 12,
    .setup = PARAGRAPHS(
        "The classes are two rings with the same centre. Each arm trains on 256 points, and is "
        "scored on 256 fresh ones. A stack has two hidden layers of 12 units, unless its name "
        "says otherwise, and only the last arm has activations between them."),
    .cause = "that one ring is inside the other. At 0 they lie side by side.",
    .limit = "A line can cut off part of the outer ring, so it may score somewhat above 0.5. "
             "Training through a softmax changes which line is found, but it is still a line.",
    .charts = METRIC_CHARTS({.title = "Accuracy on two rings",
                             .y_label = "Accuracy",
                             .caption = "Guessing scores 0.5.",
                             .metrics = METRICS("true_accuracy", "training_accuracy")}),
    .contrasts = CONTRASTS({"The accuracy with ReLU", "relu_stack.true_accuracy",
                            "that with no activations", "linear_stack.true_accuracy", 0.03}),
};
