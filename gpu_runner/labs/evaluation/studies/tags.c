/* A softmax makes tags share one unit of probability, so it cannot name several at once. */
#include "gpu_runner/labs/evaluation/studies.h"

enum {
    TAGS = 12, /* a target holds a bit for each */
};

static bool has_tag(double target, size_t tag) {
    return ((unsigned)target >> tag & 1) != 0;
}

static Dataset draw_tickets(Repeat *repeat) {
    Dataset data = dataset_normal(repeat, 320, TAGS);
    for (size_t row = 0; row < data.count; row++) {
        const double *x = dataset_row(data, row);
        bool takes_any_number = repeat_flip(repeat, repeat->cause);
        size_t strongest = sample_best(x, TAGS);
        for (size_t tag = 0; tag < TAGS; tag++) {
            bool applies = takes_any_number ? x[tag] > 0.9 : tag == strongest;
            data.targets[row] += applies ? 1U << tag : 0;
        }
    }
    return data;
}

static void sigmoids(const double *outputs, size_t count, double *chances) {
    for (size_t tag = 0; tag < count; tag++) {
        chances[tag] = logistic_curve(outputs[tag]);
    }
}

static void nearest_index(const double *outputs, size_t count, double *chances) {
    (void)count;
    for (size_t tag = 0; tag < TAGS; tag++) {
        chances[tag] = round(*outputs) == (double)tag;
    }
}

static void sigmoid_loss(const double *outputs, size_t count, double target, double *slopes) {
    for (size_t tag = 0; tag < count; tag++) {
        slopes[tag] = logistic_curve(outputs[tag]) - has_tag(target, tag);
    }
}

/* The sum of the cross-entropies of a ticket's tags. An output beyond them means "no tag". */
static void softmax_loss(const double *outputs, size_t count, double target, double *slopes) {
    target = target == 0 && count > TAGS ? 1U << TAGS : target;
    mlp_softmax(outputs, count, slopes);
    for (size_t tag = 0; tag < count; tag++) {
        slopes[tag] = __builtin_popcount((unsigned)target) * slopes[tag] - has_tag(target, tag);
    }
}

static void index_loss(const double *outputs, size_t count, double target, double *slopes) {
    (void)count;
    *slopes = 0;
    for (size_t tag = 0; tag < TAGS; tag++) {
        *slopes += has_tag(target, tag) ? 2 * (*outputs - (double)tag) : 0;
    }
}

static void run(Repeat *repeat) {
    static const struct {
        const char *arm;
        size_t outputs;
        MlpLoss *loss;
        void (*read)(const double *outputs, size_t count, double *chances);
    } heads[] = {
        {"sigmoid_each", TAGS, sigmoid_loss, sigmoids},
        {"one_softmax", TAGS, softmax_loss, mlp_softmax},
        {"softmax_with_none", TAGS + 1, softmax_loss, mlp_softmax},
        {"tag_index", 1, index_loss, nearest_index},
    };
    Dataset training = draw_tickets(repeat);
    Dataset fresh = draw_tickets(repeat);
    for (size_t i = 0; i < COUNT_OF(heads); i++) {
        Mlp *model =
            mlp_fit(repeat, (MlpShape){.inputs = TAGS, .outputs = heads[i].outputs}, training,
                    (MlpRecipe){.loss = heads[i].loss, .rate = 0.1, .epochs = 10});
        Confusion counts = {0};
        for (size_t row = 0; row < fresh.count; row++) {
            double chances[TAGS + 1];
            heads[i].read(mlp_outputs(model, dataset_row(fresh, row)), heads[i].outputs, chances);
            for (size_t tag = 0; tag < TAGS; tag++) {
                bool applies = has_tag(fresh.targets[row], tag);
                counts.hits += applies && chances[tag] > 0.5;
                counts.misses += applies && chances[tag] <= 0.5;
                counts.false_alarms += !applies && chances[tag] > 0.5;
            }
        }
        repeat_record(repeat, heads[i].arm, "precision", confusion_precision(counts));
        repeat_record(repeat, heads[i].arm, "recall", confusion_recall(counts));
        repeat_record(repeat, heads[i].arm, "f1", confusion_f1(counts));
    }
}

const EvaluationStudy tags_study = {
    .name = "tags",
    .run = run,
    .repeats = 10,
    .setup = PARAGRAPHS(
        "A ticket carries each of 12 tags whose own feature is high, which makes about two. Each "
        "arm trains a linear model with its own outputs on 320 tickets. On fresh tickets, a tag is "
        "given if its probability is above 0.5, or if it is the nearest to the predicted index."),
    .cause = "that a ticket may carry any number of tags. At 0 each has exactly one.",
    .limit = "A lower threshold would let a softmax name more tags, but its outputs would still "
             "not be each tag's probability.",
    .charts = METRIC_CHARTS({.title = "How well each kind of output finds the tags",
                             .y_label = "Score",
                             .caption = "The counts of all tags are pooled.",
                             .metrics = METRICS("recall", "precision")}),
    .contrasts = CONTRASTS({"The recall of one softmax", "one_softmax.recall",
                            "that of a sigmoid for each tag", "sigmoid_each.recall", 0.05}),
};
