/* Question. What does it take for an example in a packed row to be processed as it is alone?
 *
 * The last of three examples in a row is compared with the same example in a row of its own. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    EXAMPLE = 8,
    LAST = 2 * EXAMPLE,
    LENGTH = 3 * EXAMPLE,
    EOS = ECHO_VOCABULARY - 1,
};

typedef struct {
    const char *arm;
    bool has_eos;
    bool masks_eos_labels;
    bool blocks;
    bool restarts;
} Variant;

static const Variant variants[] = {
    {.arm = "causal_only"},
    {"eos_between", .has_eos = true},
    {"eos_unlabelled", .has_eos = true, .masks_eos_labels = true},
    {"blocked", .has_eos = true, .blocks = true},
    {"blocked_restarted", .has_eos = true, .blocks = true, .restarts = true},
};

static TokenBatch pack(const Trial *trial, const Variant *variant) {
    Texts texts = texts_random(&(uint32_t){EOS}, 1, LENGTH);
    TokenBatch row = texts_sample(trial, &texts);
    for (size_t end = EXAMPLE; variant->has_eos && end <= LENGTH; end += EXAMPLE) {
        row.tokens[end - 1] = EOS;
        row.targets[end - 2] = EOS;
        row.weights[end - 2] = variant->masks_eos_labels ? 0 : 1;
    }
    for (uint32_t i = 0; variant->blocks && i < LENGTH; i++) {
        row.documents[i] = i / EXAMPLE;
    }
    if (variant->restarts) {
        token_batch_restart_positions(&row);
    }
    return row;
}

static void measure(Trial *trial) {
    TransformerConfig config = decoder_config();
    config.positions = POSITIONS_LEARNED;
    HostTransformer model = decoder_draw(trial, config);
    for (const Variant *variant = variants; variant < variants + COUNT_OF(variants); variant++) {
        TokenBatch row = pack(trial, variant);
        TokenBatch alone = texts_excerpt(trial->arena, &row, LAST, EXAMPLE);
        const float *packed = decoder_outputs(trial, &model, &row) + (size_t)LAST * ECHO_VOCABULARY;
        trial_record(trial, variant->arm, "alone_change",
                     vector_gap(decoder_outputs(trial, &model, &alone), packed,
                                (size_t)EXAMPLE * ECHO_VOCABULARY));
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "Three examples of %d tokens share a row, in a decoder with learned positions. "
                 "The gap is the largest between the third one's logits and its logits alone. "
                 "Every arm but the first ends each example with EOS.",
                 EXAMPLE);
    decoder_describe_untrained(write_up);
    report_limit(report, "RoPE sees only offsets, so with it blocking alone would be enough.");
    overview_contrasts(report,
                       CONTRASTS({"With only EOS between examples, the gap from running alone",
                                  "eos_between.alone_change",
                                  "that with attention blocked and positions restarted",
                                  "blocked_restarted.alone_change", 1e-4}));
}

const Study transformer_packing_study = {"packing", 1, measure, write_up};
