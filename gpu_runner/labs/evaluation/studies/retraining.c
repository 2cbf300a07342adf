/* A model fails on a kind of customer that it never saw, and only data about them mends it. */
#include "gpu_runner/labs/evaluation/studies.h"

/* The third feature tells the kinds apart. Each kind's demand follows a feature of its own. */
static Dataset draw_customers(Repeat *repeat, double new_share) {
    Dataset data = dataset_normal(repeat, 400, 3);
    for (size_t row = 0; row < data.count; row++) {
        double *x = dataset_row(data, row);
        bool is_new = repeat_flip(repeat, new_share);
        x[2] = 0.3 * x[2] + 2 * is_new;
        data.targets[row] = x[is_new] > 0;
    }
    return data;
}

static void run(Repeat *repeat) {
    const MlpShape shape = {.inputs = 3, .hidden_layers = 1, .width = 8, .outputs = 1};
    MlpRecipe recipe = {.rate = 0.03, .epochs = 12};
    double new_share = repeat_setting(repeat, 0, 0.5);
    Dataset original = draw_customers(repeat, 0);
    Dataset today = draw_customers(repeat, new_share);
    Mlp *model = mlp_fit(repeat, shape, original, recipe);
    repeat_record(repeat, "at_launch", "true_accuracy",
                  mlp_accuracy(model, draw_customers(repeat, 0)));
    repeat_record(repeat, "original_weights", "true_accuracy", mlp_accuracy(model, today));
    Mlp *retrained = mlp_fit(repeat, shape, draw_customers(repeat, new_share), recipe);
    repeat_record(repeat, "recent_data", "true_accuracy", mlp_accuracy(retrained, today));
    recipe.epochs *= 2;
    mlp_train(repeat, model, original, recipe);
    repeat_record(repeat, "more_epochs", "true_accuracy", mlp_accuracy(model, today));
}

const EvaluationStudy retraining_study = {
    .name = "retraining",
    .run = run,
    .repeats = 20,
    .setup = PARAGRAPHS(
        "A network with eight hidden units learns from 400 customers whether demand will be high. "
        "Later, half of the customers are of a new kind, whose demand follows another feature.",
        "The first arm is scored on fresh customers at launch, and the others on today's."),
    .cause = "the share of customers of the new kind. At 0 there are none.",
    .limit = "Retraining works here because the inputs show which kind a customer is.",
    .charts = METRIC_CHARTS({.title = "Accuracy at launch and today",
                             .y_label = "Accuracy",
                             .caption = "Guessing scores 0.5.",
                             .metrics = METRICS("true_accuracy")}),
    .contrasts =
        CONTRASTS({"The original model's accuracy today", "original_weights.true_accuracy",
                   "that at launch", "at_launch.true_accuracy", 0.02},
                  {"The accuracy after retraining on recent data", "recent_data.true_accuracy",
                   "that at launch", "at_launch.true_accuracy", 0.05}),
};
