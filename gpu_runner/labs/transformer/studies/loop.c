/* Question. What does a softmax before the cross-entropy do to the loss?
 *
 * Cross-entropy applies a softmax of its own. Given values between 0 and 1, the best that it can
 * see among ten classes is e against nine ones, which is a loss of 1.46. */
#include "gpu_runner/labs/transformer/studies.h"

typedef enum {
    SQUASH_NOTHING,
    SQUASH_SOFTMAX,
    SQUASH_SIGMOID,
    SQUASH_BATCH_SOFTMAX,
} Squash;

typedef struct {
    const char *arm;
    Squash squash;
} Variant;

static const Variant variants[] = {
    {"raw_logits", SQUASH_NOTHING},
    {"softmax_first", SQUASH_SOFTMAX},
    {"sigmoid_first", SQUASH_SIGMOID},
    {"batch_softmax", SQUASH_BATCH_SOFTMAX},
};

typedef struct {
    const Variant *variant;
    float *values;    /* the logits, and then what the loss is given */
    float *gradients; /* of those values, and then of the logits */
    size_t rows;
} Loop;

/* The groups of values that a softmax runs over: each row's, or each class's down the batch. */
typedef struct {
    size_t count;
    size_t spacing;
    size_t size;
    size_t stride;
} Groups;

static Groups softmax_groups(const Loop *loop) {
    switch (loop->variant->squash) {
    case SQUASH_SOFTMAX:
        return (Groups){loop->rows, TEXTS_CLASSES, TEXTS_CLASSES, 1};
    case SQUASH_BATCH_SOFTMAX:
        return (Groups){TEXTS_CLASSES, 1, loop->rows, TEXTS_CLASSES};
    default:
        return (Groups){0};
    }
}

static size_t sigmoid_count(const Loop *loop) {
    return loop->variant->squash == SQUASH_SIGMOID ? loop->rows * TEXTS_CLASSES : 0;
}

static void squash(const Loop *loop) {
    for (size_t i = 0; i < sigmoid_count(loop); i++) {
        loop->values[i] = 1 / (1 + expf(-loop->values[i]));
    }
    Groups groups = softmax_groups(loop);
    size_t end = groups.size * groups.stride;
    for (size_t group = 0; group < groups.count; group++) {
        float *values = loop->values + group * groups.spacing;
        double sum = 0;
        for (size_t i = 0; i < end; i += groups.stride) {
            sum += exp((double)values[i]);
        }
        for (size_t i = 0; i < end; i += groups.stride) {
            values[i] = (float)(exp((double)values[i]) / sum);
        }
    }
}

static void squash_backward(const Loop *loop) {
    for (size_t i = 0; i < sigmoid_count(loop); i++) {
        loop->gradients[i] *= loop->values[i] * (1 - loop->values[i]);
    }
    Groups groups = softmax_groups(loop);
    size_t end = groups.size * groups.stride;
    for (size_t group = 0; group < groups.count; group++) {
        const float *values = loop->values + group * groups.spacing;
        float *gradients = loop->gradients + group * groups.spacing;
        float mean = 0;
        for (size_t i = 0; i < end; i += groups.stride) {
            mean += values[i] * gradients[i];
        }
        for (size_t i = 0; i < end; i += groups.stride) {
            gradients[i] = values[i] * (gradients[i] - mean);
        }
    }
}

static double cross_entropy(const Loop *loop, const uint32_t *targets) {
    double sum = 0;
    for (size_t row = 0; row < loop->rows; row++) {
        float *gradients = loop->gradients + row * TEXTS_CLASSES;
        vector_softmax(loop->values + row * TEXTS_CLASSES, TEXTS_CLASSES, 1, gradients);
        sum -= log((double)gradients[targets[row]]);
        gradients[targets[row]] -= 1;
        for (size_t i = 0; i < TEXTS_CLASSES; i++) {
            gradients[i] /= (float)loop->rows;
        }
    }
    return sum / (double)loop->rows;
}

static double step(Training *training, const TokenBatch *batch, void *detail) {
    Loop *loop = detail;
    pass_run(training->pass, batch);
    device_download(training->model->device, pass_logits(training->pass), loop->values);
    squash(loop);
    double loss = cross_entropy(loop, batch->targets);
    squash_backward(loop);
    backprop_run_from(training->backprop, loop->gradients);
    training_update(training);
    return loss;
}

static void measure(Trial *trial) {
    const Variant *variant = &variants[trial->part];
    Texts texts = texts_classes();
    TransformerConfig config = decoder_config();
    config.vocabulary = TEXTS_CLASSES;
    HostTransformer model = decoder_draw(trial, config);
    size_t rows = texts.sequences * texts.length;
    size_t count = rows * TEXTS_CLASSES;
    Loop loop = {variant, ARENA_ARRAY(trial->arena, float, count),
                 ARENA_ARRAY(trial->arena, float, count), .rows = rows};
    Lesson lesson = decoder_lesson(trial, &texts, 0.5);
    lesson.step = step;
    lesson.detail = &loop;
    lesson.plotted_arm = variant->arm;
    trial_record(trial, variant->arm, "train_loss", decoder_train(trial, &model, lesson));

    TokenBatch batch = texts_sample(trial, &texts);
    const float *logits = decoder_outputs(trial, &model, &batch);
    double right = 0;
    for (size_t row = 0; row < rows; row++) {
        right += vector_top(logits + row * TEXTS_CLASSES, TEXTS_CLASSES) == batch.targets[row];
    }
    trial_record(trial, variant->arm, "right_share", right / (double)rows);
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "A model learns for half a run to sort tokens into %d classes, a task on which "
                 "the loss can reach 0. The training loss is the one that the arm's loop would "
                 "print.",
                 TEXTS_CLASSES);
    decoder_describe(write_up);
    report_limit(report, "The loop is written in C, with the same steps as PyTorch's.");
    decoder_chart_training(write_up);
    overview_contrasts(report, CONTRASTS({"With a softmax before the loss, the training loss",
                                          "softmax_first.train_loss", "that with raw outputs",
                                          "raw_logits.train_loss", 0.1}));
}

const Study transformer_loop_study = {"loop", COUNT_OF(variants), measure, write_up};
