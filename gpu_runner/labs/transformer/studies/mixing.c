/* Question. Which part of a block carries information between positions, and in which direction?
 *
 * One token of a sentence is replaced, and the logits at the middle of the sentence are compared.
 * If they do not move at all, nothing of that token reaches them. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    LENGTH = 9,
    MIDDLE = LENGTH / 2,
};

typedef struct {
    const char *arm;
    bool causal;
    bool no_attention;
    bool no_mlp;
    bool no_residual;
} Variant;

static const Variant variants[] = {
    {.arm = "encoder"},
    {"decoder", .causal = true},
    {"attention_only", .no_mlp = true, .no_residual = true},
    {"mlp_only", .no_attention = true, .no_residual = true},
    {"mlp_residual", .no_attention = true},
    {"norm_only", .no_attention = true, .no_mlp = true},
};

static double middle_gap(const float *logits, const float *others) {
    size_t first = (size_t)MIDDLE * ECHO_VOCABULARY;
    return vector_gap(logits + first, others + first, ECHO_VOCABULARY);
}

static const float *logits_after_replacing(const Trial *trial, const HostTransformer *model,
                                           const TokenBatch *sentence, size_t position) {
    TokenBatch changed = texts_excerpt(trial->arena, sentence, 0, LENGTH);
    changed.tokens[position] = (changed.tokens[position] + 1) % ECHO_VOCABULARY;
    return decoder_outputs(trial, model, &changed);
}

static void measure_arm(Trial *trial, const Variant *variant) {
    TransformerConfig config = decoder_config();
    config.layer_norm = true;
    config.no_attention = variant->no_attention;
    config.no_mlp = variant->no_mlp;
    config.no_residual = variant->no_residual;
    HostTransformer model = decoder_draw(trial, config);
    Texts texts = texts_random(&(uint32_t){ECHO_VOCABULARY}, 1, LENGTH);
    texts.bidirectional = !variant->causal;
    TokenBatch sentence = texts_sample(trial, &texts);
    const float *logits = decoder_outputs(trial, &model, &sentence);

    trial_record(trial, variant->arm, "earlier_effect",
                 middle_gap(logits, logits_after_replacing(trial, &model, &sentence, 0)));
    trial_record(trial, variant->arm, "later_effect",
                 middle_gap(logits, logits_after_replacing(trial, &model, &sentence, LENGTH - 1)));
    double stepwise = 0;
    for (size_t last = 0; last < LENGTH; last++) {
        TokenBatch prefix = texts_excerpt(trial->arena, &sentence, 0, last + 1);
        size_t first = last * ECHO_VOCABULARY;
        stepwise = larger(stepwise, vector_gap(decoder_outputs(trial, &model, &prefix) + first,
                                               logits + first, ECHO_VOCABULARY));
    }
    trial_record(trial, variant->arm, "stepwise_change", stepwise);
}

static void measure(Trial *trial) {
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        measure_arm(trial, &variants[i]);
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "The first or the last of %d tokens is replaced. Its effect is the largest change "
                 "in the middle token's logits. The logits of one pass are also compared with "
                 "those of a pass for each prefix. Every arm has LayerNorm, and only the decoder "
                 "has a causal mask.",
                 LENGTH);
    decoder_describe_untrained(write_up);
    overview_charts(report, METRIC_CHARTS({"What reaches the middle token", "Change in a logit",
                                           "With no bar, nothing reaches it.",
                                           METRICS("earlier_effect", "later_effect"), false}));
    overview_contrasts(
        report,
        CONTRASTS({"In the decoder, a later token's effect", "decoder.later_effect",
                   "that in the encoder", "encoder.later_effect", 1e-4},
                  {"With self-attention, a later token's effect", "attention_only.later_effect",
                   "that with the feed-forward network", "mlp_only.later_effect", 1e-4}));
}

const Study transformer_mixing_study = {"mixing", 1, measure, write_up};
