/* Question. What breaks when a part of a transformer is taken away?
 *
 * Each arm trains from the same weights on the same texts, with one thing changed. Two arms change
 * the training and not the model, since their losses are easily mistaken for a missing mask's. */
#include "gpu_runner/labs/transformer/studies.h"

typedef struct {
    const char *arm;
    size_t kv_heads;
    size_t batches;
    double extra_rate; /* in multiples of the job's */
    PositionKind positions;
    bool unmasked;
    bool unscaled;
    bool post_norm;
} Variant;

static const Variant variants[] = {
    {.arm = "baseline"},
    {"no_mask", .unmasked = true},
    {"no_positions", .positions = POSITIONS_NONE},
    {"no_scaling", .unscaled = true},
    {"post_norm", .post_norm = true},
    {"gqa", .kv_heads = 2},
    {"one_batch", .batches = 1},
    {"high_rate", .extra_rate = 29},
};

static void measure(Trial *trial) {
    const Variant *variant = &variants[trial->part];
    TransformerConfig config = decoder_config();
    config.positions = variant->positions;
    config.unscaled_scores = variant->unscaled;
    config.post_norm = variant->post_norm;
    config.kv_heads = variant->kv_heads;
    HostTransformer model = decoder_draw(trial, config);

    Texts texts = texts_echo(trial, 0);
    texts.bidirectional = variant->unmasked;
    Lesson lesson = decoder_lesson(trial, &texts, 1);
    lesson.schedule.peak *= 1 + variant->extra_rate;
    lesson.batches = variant->batches;
    lesson.plotted_arm = variant->arm;
    trial_record(trial, variant->arm, "train_loss", decoder_train(trial, &model, lesson));

    double loss = decoder_held_out_loss(trial, &model, &texts);
    trial_record(trial, variant->arm, "held_out_loss", loss);
    if (texts.bidirectional) {
        texts.bidirectional = false;
        loss = decoder_held_out_loss(trial, &model, &texts);
    }
    trial_record(trial, variant->arm, "causal_loss", loss);
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    texts_describe_echo(write_up);
    decoder_describe(write_up);
    report_setup(report, "The held-out loss is taken under the mask that the arm trained with. It "
                         "is then taken under a causal mask, as later tokens do not exist in "
                         "generation. With grouped queries, four heads share two key-value heads.");
    report_limit(report, "Heads this narrow hardly need scaled scores, and a model this shallow "
                         "trains with post-norm. The studies named scaling and wiring use a wide "
                         "head and a deep model.");
    decoder_chart_training(write_up);
    overview_charts(report,
                    METRIC_CHARTS({"Losses at the end", "Loss (nats)",
                                   "A sound model has the same loss in all three.",
                                   METRICS("train_loss", "held_out_loss", "causal_loss"), false}));
    static const char baseline[] = "the baseline's";
    overview_contrasts(
        report, CONTRASTS({"With no causal mask, the training loss", "no_mask.train_loss", baseline,
                           "baseline.train_loss", 0.1},
                          {"With no causal mask, the loss from earlier tokens alone",
                           "no_mask.causal_loss", baseline, "baseline.causal_loss", 0.1},
                          {"With no positions, the held-out loss", "no_positions.held_out_loss",
                           baseline, "baseline.held_out_loss", 0.1},
                          {"With unscaled scores, the held-out loss", "no_scaling.held_out_loss",
                           baseline, "baseline.held_out_loss", 0.1},
                          {"With post-norm, the held-out loss", "post_norm.held_out_loss", baseline,
                           "baseline.held_out_loss", 0.1},
                          {"With grouped queries, the held-out loss", "gqa.held_out_loss", baseline,
                           "baseline.held_out_loss", 0.1},
                          {"After one repeated batch, the held-out loss", "one_batch.held_out_loss",
                           "its training loss", "one_batch.train_loss", 0.1}));
}

const Study transformer_parts_study = {"parts", COUNT_OF(variants), measure, write_up};
