/* Question. Why does a model that was padded with EOS never stop?
 *
 * Labels are masked wherever the token is the pad token. If that is also EOS, no label is left that
 * asks the model to end an answer. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    FULL_STOP = ECHO_VOCABULARY,
    EOS,
    PAD,
    VOCABULARY,
    LENGTH = 12,
    SHORTEST = 4,
};

typedef struct {
    const char *arm;
    uint32_t pad;
    bool masks_by_id;
} Variant;

static const Variant variants[] = {
    {"own_pad", PAD, true},
    {"masked_by_id", EOS, true},
    {"masked_by_length", EOS, false},
};

static void write_answer(const Texts *texts, Generator *generator, Row row) {
    const Variant *variant = texts->detail;
    size_t words = SHORTEST + generator_bits(generator) % (LENGTH - SHORTEST);
    echo_language_draw(&texts->language, generator, row.tokens, words);
    row.tokens[words] = FULL_STOP;
    row.tokens[words + 1] = EOS;
    for (size_t i = words + 2; i <= LENGTH; i++) {
        row.tokens[i] = variant->pad;
    }
    for (size_t i = 0; i < LENGTH; i++) {
        bool masked = variant->masks_by_id ? row.tokens[i + 1] == variant->pad : i > words;
        row.weights[i] = masked ? 0 : 1;
    }
}

static void measure(Trial *trial) {
    const Variant *variant = &variants[trial->part];
    Texts texts = texts_echo(trial, 0);
    texts.write = write_answer;
    texts.detail = variant;
    texts.length = LENGTH;
    TransformerConfig config = decoder_config();
    config.vocabulary = VOCABULARY;
    HostTransformer model = decoder_draw(trial, config);
    decoder_train(trial, &model, decoder_lesson(trial, &texts, 0.5));

    TokenBatch batch = texts_sample(trial, &texts);
    const float *losses = pass_losses(decoder_read(trial, &model, &batch));
    double stops = 0;
    double labels = 0;
    for (size_t i = 0; i < batch.sequences * LENGTH; i++) {
        stops += batch.tokens[i] == FULL_STOP ? exp(-(double)losses[i]) : 0;
        labels += batch.targets[i] == EOS ? batch.weights[i] : 0;
    }
    trial_record(trial, variant->arm, "stop_share", stops / (double)batch.sequences);
    trial_record(trial, variant->arm, "eos_labels", labels / (double)batch.sequences);
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "An answer is %d to %d words, a full stop and EOS, padded on the right. Labels "
                 "are masked where the token has the pad's id, or else beyond the answer's length. "
                 "After half a run, the chance of EOS is read at the full stops of new answers.",
                 SHORTEST, LENGTH - 1);
    decoder_describe(write_up);
    report_limit(report, "The model starts from random weights. A pretrained one may keep some "
                         "tendency to stop from its pretraining.");
    overview_contrasts(
        report, CONTRASTS({"With EOS as padding and labels masked by id, the chance of stopping",
                           "masked_by_id.stop_share", "that with labels masked by length",
                           "masked_by_length.stop_share", 0.05}));
}

const Study transformer_stopping_study = {"stopping", COUNT_OF(variants), measure, write_up};
