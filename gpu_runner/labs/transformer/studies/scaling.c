/* Question. Why are attention scores divided by the root of the head's width?
 *
 * A score sums a product for each dimension, so a wide head's scores are far apart. The softmax
 * then gives nearly all its weight to one key, and nearly no gradient to the others. */
#include "gpu_runner/labs/transformer/studies.h"

typedef struct {
    const char *arm;
    bool divides_scores;
    bool divides_weights;
    bool subtracts_largest;
    bool trains;
} Variant;

static const Variant variants[] = {
    {"unscaled", .trains = true},
    {"divided_before", .divides_scores = true, .trains = true},
    {"divided_after", .divides_weights = true},
    {"largest_subtracted", .subtracts_largest = true},
};

/* The softmax is written out, as the back end's always subtracts the largest score. */
static double top_share(const Variant *variant, const float *query, const float *keys,
                        size_t width) {
    float scores[DECODER_LENGTH];
    for (size_t i = 0; i < DECODER_LENGTH; i++) {
        double score = vector_dot(query, keys + i * width, width);
        scores[i] = (float)(variant->divides_scores ? score / sqrt((double)width) : score);
    }
    size_t top = vector_top(scores, DECODER_LENGTH);
    double weights[DECODER_LENGTH];
    double sum = 0;
    for (size_t i = 0; i < DECODER_LENGTH; i++) {
        weights[i] = exp((double)scores[i] - (variant->subtracts_largest ? scores[top] : 0));
        sum += weights[i];
    }
    double row_sum = 0;
    for (size_t i = 0; i < DECODER_LENGTH; i++) {
        weights[i] /= variant->divides_weights ? sum * sqrt((double)width) : sum;
        row_sum += weights[i];
    }
    return weights[top] / row_sum;
}

static void measure(Trial *trial) {
    const Variant *variant = &variants[trial->part];
    size_t width = (size_t)experiment_param(trial->run, "head_width");
    TransformerConfig config = decoder_config();
    config.heads = 1;
    config.head_width = width;
    config.unscaled_scores = !variant->divides_scores;
    HostTransformer model = decoder_draw(trial, config);
    Texts texts = texts_echo(trial, 0);

    TokenBatch batch = texts_sample(trial, &texts);
    const Pass *pass = decoder_read(trial, &model, &batch);
    const float *queries = decoder_download(trial, pass_queries(pass, 0));
    const float *keys = decoder_download(trial, pass_keys(pass, 0));
    size_t rows = batch.sequences * batch.length;
    double sum = 0;
    for (size_t row = 0; row < rows; row++) {
        size_t first = row - row % batch.length;
        sum += top_share(variant, queries + row * width, keys + first * width, width);
    }
    trial_record(trial, variant->arm, "top_share", sum / (double)rows);

    if (variant->trains) {
        Lesson lesson = decoder_lesson(trial, &texts, 0.5);
        lesson.plotted_arm = variant->arm;
        trial_record(trial, variant->arm, "train_loss", decoder_train(trial, &model, lesson));
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "Each layer has one head of %g dimensions, whose queries and keys start with a "
                 "variance of about 1. The top key's share is a mean over the first layer's rows "
                 "of %d keys, before training. Two arms then train for half a run.",
                 experiment_param(write_up->run, "head_width"), DECODER_LENGTH);
    texts_describe_echo(write_up);
    decoder_describe(write_up);
    overview_bars(write_up->report, "top_share");
    decoder_chart_training(write_up);
    overview_contrasts(report,
                       CONTRASTS({"With scores divided before the softmax, the top key's share",
                                  "divided_before.top_share", "that with unscaled scores",
                                  "unscaled.top_share", 0.05},
                                 {"With unscaled scores, the training loss", "unscaled.train_loss",
                                  "that with scaled ones", "divided_before.train_loss", 0.1}));
}

const Study transformer_scaling_study = {"scaling", COUNT_OF(variants), measure, write_up};
