/* Question. Can an encoder with no positions tell a sentence from its reverse?
 *
 * It is trained to name a sentence's first token, which rewards any sense of order that it can
 * find. The last step is linear, so the mean of its logits is a classifier on its mean vector. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    LENGTH = 3,
    WORDS = 8,
};

typedef struct {
    const char *untrained_arm;
    const char *trained_arm;
    PositionKind positions;
} Variant;

static const Variant variants[] = {
    {"unordered", "unordered_trained", POSITIONS_NONE},
    {"ordered", "ordered_trained", POSITIONS_ROPE},
};

static uint32_t label_with_first(const Texts *texts, Row row, size_t position) {
    (void)texts;
    (void)position;
    return row.tokens[0];
}

static const float *mean_logits(const Trial *trial, const HostTransformer *model,
                                const TokenBatch *batch) {
    const float *logits = decoder_outputs(trial, model, batch);
    float *means = ARENA_ARRAY(trial->arena, float, batch->sequences *ECHO_VOCABULARY);
    for (size_t row = 0; row < batch->sequences * LENGTH; row++) {
        for (size_t i = 0; i < ECHO_VOCABULARY; i++) {
            means[row / LENGTH * ECHO_VOCABULARY + i] += logits[row * ECHO_VOCABULARY + i] / LENGTH;
        }
    }
    return means;
}

static double reversal_change(const Trial *trial, const HostTransformer *model,
                              const Texts *texts) {
    TokenBatch forward = texts_sample(trial, texts);
    TokenBatch reversed = texts_batch_create(trial->arena, texts);
    for (size_t first = 0; first < forward.sequences * LENGTH; first += LENGTH) {
        for (size_t i = 0; i < LENGTH; i++) {
            reversed.tokens[first + i] = forward.tokens[first + LENGTH - 1 - i];
        }
    }
    return vector_gap(mean_logits(trial, model, &forward), mean_logits(trial, model, &reversed),
                      forward.sequences * ECHO_VOCABULARY);
}

static void measure(Trial *trial) {
    const Variant *variant = &variants[trial->part];
    TransformerConfig config = decoder_config();
    config.positions = variant->positions;
    HostTransformer model = decoder_draw(trial, config);
    Texts texts = texts_random(&(uint32_t){WORDS}, DECODER_SEQUENCES, LENGTH);
    texts.label = label_with_first;
    texts.bidirectional = true;
    trial_record(trial, variant->untrained_arm, "reversal_change",
                 reversal_change(trial, &model, &texts));
    decoder_train(trial, &model, decoder_lesson(trial, &texts, 1));
    trial_record(trial, variant->trained_arm, "reversal_change",
                 reversal_change(trial, &model, &texts));
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "An encoder, with no causal mask, is trained to name the first word of a sentence "
                 "of %d. Its logits are averaged over the sentence. The change is the largest over "
                 "%d sentences and their reverses, and one below 0.0001 is rounding.",
                 LENGTH, DECODER_SEQUENCES);
    decoder_describe(write_up);
    overview_contrasts(report,
                       CONTRASTS({"After training with no positions, the change on reversal",
                                  "unordered_trained.reversal_change", "that with RoPE",
                                  "ordered_trained.reversal_change", 1e-4}));
}

const Study transformer_order_study = {"order", COUNT_OF(variants), measure, write_up};
