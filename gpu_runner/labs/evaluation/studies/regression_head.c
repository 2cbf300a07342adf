/* An output that is squeezed into a range cannot reach targets outside it, whatever the loss. */
#include "gpu_runner/labs/evaluation/studies.h"

static double identity(double output) {
    return output;
}

static double lone_softmax(double output) {
    double chance;
    mlp_softmax(&output, 1, &chance);
    return chance;
}

static void linear_squared(const double *outputs, size_t count, double target, double *slopes) {
    (void)count;
    *slopes = 2 * (*outputs - target);
}

static void sigmoid_squared(const double *outputs, size_t count, double target, double *slopes) {
    (void)count;
    double value = logistic_curve(*outputs);
    *slopes = 2 * (value - target) * value * (1 - value);
}

static void softmax_entropy(const double *outputs, size_t count, double target, double *slopes) {
    (void)count;
    *slopes = target * (lone_softmax(*outputs) - 1);
}

static void tanh_absolute(const double *outputs, size_t count, double target, double *slopes) {
    (void)count;
    double value = tanh(*outputs);
    *slopes = copysign(1 - value * value, value - target);
}

static Dataset draw_deliveries(Repeat *repeat) {
    Dataset data = dataset_normal(repeat, 320, 3);
    double unit = pow(600, 1 - repeat->cause);
    for (size_t row = 0; row < data.count; row++) {
        const double *x = dataset_row(data, row);
        data.targets[row] = (5 + 595 * logistic_curve(x[0] + 0.5 * x[1] - 0.5)) / unit;
    }
    return data;
}

static void run(Repeat *repeat) {
    static const struct {
        const char *arm;
        double (*activation)(double output);
        MlpLoss *loss;
    } heads[] = {
        {"linear_output", identity, linear_squared},
        {"sigmoid_output", logistic_curve, sigmoid_squared},
        {"softmax_output", lone_softmax, softmax_entropy},
        {"tanh_output", tanh, tanh_absolute},
    };
    const MlpShape shape = {.inputs = 3, .hidden_layers = 1, .width = 12, .outputs = 1};
    Dataset training = draw_deliveries(repeat);
    Dataset fresh = draw_deliveries(repeat);
    for (size_t i = 0; i < COUNT_OF(heads); i++) {
        Mlp *network = mlp_fit(repeat, shape, training,
                               (MlpRecipe){.loss = heads[i].loss, .rate = 0.05, .epochs = 15});
        double error = 0;
        for (size_t row = 0; row < fresh.count; row++) {
            double output = *mlp_outputs(network, dataset_row(fresh, row));
            error += fabs(heads[i].activation(output) - fresh.targets[row]) / (double)fresh.count;
        }
        repeat_record(repeat, heads[i].arm, "error_share",
                      error / sample_mean(fresh.targets, fresh.count));
    }
}

const EvaluationStudy regression_head_study = {
    .name = "regression_head",
    .run = run,
    .repeats = 10,
    .setup = PARAGRAPHS(
        "A network with 12 hidden units learns delivery times of 5 to 600 minutes from 320 "
        "examples. Each arm has its own output and loss. The error is the mean absolute error on "
        "fresh examples, as a share of their mean time."),
    .cause = "the range of the targets. At 0 they are divided by 600, so that all are below 1.",
    .limit = "The times have no noise, so a perfect model would have no error.",
    .charts = METRIC_CHARTS({.title = "The error of each output",
                             .y_label = "Error, as a fraction",
                             .caption = "Always predicting 0 would give 1.",
                             .metrics = METRICS("error_share")}),
    .contrasts = CONTRASTS({"The error with a sigmoid", "sigmoid_output.error_share",
                            "that with no activation", "linear_output.error_share", 0.05}),
};
