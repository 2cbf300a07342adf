/* Question. Why does a sentence's score depend on the batch that it is in?
 *
 * To a model a pad token is a token like any other, until a mask says that it is not there. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    SENTENCE = 6,
    SENTENCES = 4,
    PAD = ECHO_VOCABULARY - 1,
};

typedef struct {
    const char *arm;
    size_t length; /* of the batch's other sentences */
    bool masks_padding;
} Variant;

static const Variant variants[] = {
    {"unmasked_padding", .length = DECODER_LENGTH},
    {"masked_padding", DECODER_LENGTH, .masks_padding = true},
    {"no_padding", .length = SENTENCE},
};

static void measure(Trial *trial) {
    TransformerConfig config = decoder_config();
    config.layer_norm = true;
    config.positions = POSITIONS_LEARNED;
    HostTransformer model = decoder_draw(trial, config);
    for (const Variant *variant = variants; variant < variants + COUNT_OF(variants); variant++) {
        Texts texts = texts_random(&(uint32_t){PAD}, SENTENCES, variant->length);
        texts.bidirectional = true;
        TokenBatch batch = texts_sample(trial, &texts);
        TokenBatch alone = texts_excerpt(trial->arena, &batch, 0, SENTENCE);
        for (size_t i = SENTENCE; i < batch.length; i++) {
            batch.tokens[i] = PAD;
            batch.documents[i] = variant->masks_padding;
        }
        trial_record(trial, variant->arm, "alone_change",
                     vector_gap(decoder_outputs(trial, &model, &alone),
                                decoder_outputs(trial, &model, &batch),
                                (size_t)SENTENCE * ECHO_VOCABULARY));
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "An encoder like BERT, with LayerNorm, learned positions and no causal mask, "
                 "reads a sentence of %d tokens alone. It then reads it in a batch, padded on the "
                 "right to %d tokens or beside sentences of its own length. The gap is the largest "
                 "in the sentence's logits.",
                 SENTENCE, DECODER_LENGTH);
    decoder_describe_untrained(write_up);
    overview_contrasts(report, CONTRASTS({"With unmasked padding, the gap from running alone",
                                          "unmasked_padding.alone_change", "that with the mask",
                                          "masked_padding.alone_change", 1e-4}));
}

const Study transformer_padding_study = {"padding", 1, measure, write_up};
