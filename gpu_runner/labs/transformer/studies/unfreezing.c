/* Question. What keeps pretrained features intact when a new head is trained with them?
 *
 * A random head's errors are large, and flow back into the backbone. To see the harm, the old head
 * is put back on the tuned backbone, which then takes the old task again. */
#include <string.h>

#include "gpu_runner/labs/transformer/studies.h"

typedef struct {
    const char *arm;
    double rate;  /* against the job's */
    double share; /* of the job's steps */
    bool head_first;
    bool redraws_first_layer;
} Variant;

static const Variant variants[] = {
    {"all_at_once", 1, .share = 0.2},         {"head_first", 1, 0.2, .head_first = true},
    {"gentle", 0.1, 0.2, .head_first = true}, {"forceful", 3, 0.2, .head_first = true},
    {"prolonged", 1, .share = 0.8},           {"redrawn", 1, 0.2, .redraws_first_layer = true},
};

/* The new task needs the old features: it is to predict the next token's class. */
static uint32_t label_with_class(const Texts *texts, Row row, size_t position) {
    (void)texts;
    return row.tokens[position + 1] % TEXTS_CLASSES;
}

static double step_head_only(Training *training, const TokenBatch *batch, void *detail) {
    (void)detail;
    Transformer *model = training->model;
    for (size_t i = 0; i < model->count; i++) {
        model->parameters[i].frozen = &model->parameters[i] != model->unembedding;
    }
    return training_step(training, batch);
}

static void replace(HostTransformer *model, const HostTransformer *source, ParameterRole role,
                    size_t layer) {
    for (size_t i = 0; i < model->count; i++) {
        ParameterInfo info = model->parameters[i].info;
        if (info.role == role && info.layer == layer) {
            memcpy(model->parameters[i].values, source->parameters[i].values,
                   info.rows * info.columns * sizeof(float));
        }
    }
}

static void measure(Trial *trial) {
    Texts old_texts = texts_echo(trial, 0);
    Texts new_texts = old_texts;
    new_texts.label = label_with_class;
    const HostTransformer pretrained = decoder_pretrain(trial, &old_texts);
    const HostTransformer random =
        host_transformer_draw(trial->arena, pretrained.config, ~trial->seed);
    size_t top = pretrained.config.layers;
    for (const Variant *variant = variants; variant < variants + COUNT_OF(variants); variant++) {
        HostTransformer model = host_transformer_copy(trial->arena, &pretrained);
        replace(&model, &random, ROLE_UNEMBEDDING, top);
        if (variant->redraws_first_layer) {
            replace(&model, &random, ROLE_MATRIX, 0);
        }
        Lesson lesson = decoder_lesson(trial, &new_texts, variant->share);
        lesson.batches = 4;
        lesson.schedule.peak *= variant->rate;
        if (variant->head_first) {
            Lesson head = lesson;
            head.step = step_head_only;
            head.schedule.peak = 5 * experiment_param(trial->run, "learning_rate");
            decoder_train(trial, &model, head);
        }
        decoder_train(trial, &model, lesson);
        trial_record(trial, variant->arm, "new_loss",
                     decoder_held_out_loss(trial, &model, &new_texts));
        replace(&model, &pretrained, ROLE_UNEMBEDDING, top);
        trial_record(trial, variant->arm, "old_loss",
                     decoder_held_out_loss(trial, &model, &old_texts));
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "A pretrained model gets a random head, and learns to predict which of %d classes "
                 "the next token is in, from four batches, for a fifth of a run. Three arms first "
                 "train the head alone for as long, at five times the rate. The loss on the old "
                 "task is taken with the old head put back. Both losses are held out.",
                 TEXTS_CLASSES);
    texts_describe_echo(write_up);
    decoder_describe(write_up);
    report_limit(report, "The backbone reads text, and not images. Features that have only moved "
                         "also raise the old head's loss, though a new head could still use them.");
    overview_charts(report, METRIC_CHARTS({"Held-out losses", "Loss (nats)",
                                           "A low loss on the old task means intact features.",
                                           METRICS("old_loss", "new_loss"), false}));
    overview_contrasts(
        report,
        CONTRASTS({"With the head trained first, the loss on the old task", "head_first.old_loss",
                   "that of training everything at once", "all_at_once.old_loss", 0.05},
                  {"At a tenth of the rate after that, the loss on the old task", "gentle.old_loss",
                   "that at the full rate", "head_first.old_loss", 0.05},
                  {"With the head trained first, the loss on the new task", "head_first.new_loss",
                   "that of training everything at once", "all_at_once.new_loss", 0.1}));
}

const Study transformer_unfreezing_study = {"unfreezing", 1, measure, write_up};
