/* A backbone that has learned which inputs matter lets a few examples go a long way. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    INPUTS = 32,
    TELLING = 4, /* the inputs that depend on the class; the rest are louder noise */
    CLASSES = 5,
    OLD_CLASSES = 12,
    WIDTH = 12,
    BACKBONE = 0,
    HEAD = 1,
};

static Dataset draw_examples(Repeat *repeat, Dataset centres, size_t count, size_t first_telling) {
    Dataset data = dataset_normal(repeat, count, INPUTS);
    for (size_t row = 0; row < count; row++) {
        size_t label = row % centres.count;
        double *telling = dataset_row(data, row) + first_telling;
        data.targets[row] = (double)label;
        for (size_t i = 0; i < TELLING; i++) {
            telling[i] = 0.3 * telling[i] + 0.6 * dataset_row(centres, label)[i];
        }
    }
    return data;
}

static Mlp *create(Repeat *repeat, size_t classes) {
    return mlp_create(repeat, (MlpShape){INPUTS, 1, WIDTH, classes, MLP_RELU});
}

static void train(Repeat *repeat, Mlp *network, Dataset data, int epochs) {
    mlp_train(repeat, network, data,
              (MlpRecipe){.loss = mlp_softmax_loss, .rate = 0.02, .decay = 0.1, .epochs = epochs});
}

/* The old network, with only its first five outputs. */
static Mlp *renamed(Repeat *repeat, const Mlp *old) {
    Mlp *network = create(repeat, CLASSES);
    mlp_copy_layer(network, old, BACKBONE);
    for (size_t i = 0; i < (size_t)(WIDTH + 1) * CLASSES; i++) {
        network->layers[HEAD].weights[i] =
            old->layers[HEAD].weights[i / CLASSES * OLD_CLASSES + i % CLASSES];
    }
    return network;
}

static void run(Repeat *repeat) {
    Mlp *old = create(repeat, OLD_CLASSES);
    Dataset old_centres = dataset_normal(repeat, OLD_CLASSES, TELLING);
    train(repeat, old, draw_examples(repeat, old_centres, 1800, repeat_count(repeat, TELLING, 0)),
          3);
    Dataset centres = dataset_normal(repeat, CLASSES, TELLING);
    Dataset few = draw_examples(repeat, centres, 30, 0);
    Dataset fresh = draw_examples(repeat, centres, 200, 0);

    Mlp *scratch = create(repeat, CLASSES);
    train(repeat, scratch, few, 120);
    repeat_record(repeat, "from_scratch", "true_accuracy", mlp_accuracy(scratch, fresh));

    Mlp *new_head = create(repeat, CLASSES);
    mlp_copy_layer(new_head, old, BACKBONE);
    new_head->layers[BACKBONE].is_frozen = true;
    train(repeat, new_head, few, 40);
    repeat_record(repeat, "new_head", "true_accuracy", mlp_accuracy(new_head, fresh));

    Mlp *old_head = renamed(repeat, old);
    repeat_record(repeat, "renamed_outputs", "true_accuracy", mlp_accuracy(old_head, fresh));

    mlp_copy_layer(old_head, create(repeat, CLASSES), BACKBONE);
    old_head->layers[HEAD].is_frozen = true;
    train(repeat, old_head, few, 40);
    repeat_record(repeat, "new_backbone", "true_accuracy", mlp_accuracy(old_head, fresh));
}

const EvaluationStudy transfer_study = {
    .name = "transfer",
    .run = run,
    .repeats = 20,
    .setup = PARAGRAPHS(
        "Only four of 32 inputs say anything about the class. A network with one hidden layer, "
        "the backbone, is pretrained on 1,800 examples of 12 classes.",
        "The new task has five other classes and 30 examples. Training from scratch gets three "
        "times the epochs. The accuracy is on 200 fresh examples."),
    .cause = "that the same inputs matter in both tasks. At 0 the tasks share none.",
    .limit = "These are vectors, not images. Frozen features help only as far as the two tasks "
             "are alike.",
    .charts = METRIC_CHARTS({.title = "Accuracy on the new task",
                             .y_label = "Accuracy",
                             .caption = "Guessing scores 0.2.",
                             .metrics = METRICS("true_accuracy")}),
    .contrasts =
        CONTRASTS({"The accuracy of a new head on a frozen backbone", "new_head.true_accuracy",
                   "that of training from scratch", "from_scratch.true_accuracy", 0.03}),
};
