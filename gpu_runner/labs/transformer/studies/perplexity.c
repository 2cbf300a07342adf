/* Question. Which perplexity goes with a loss?
 *
 * A perplexity of k means being as unsure as in a fair choice among k tokens. So models are trained
 * on texts that are just such choices, and their losses are read. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    VOCABULARY = 1024,
};

typedef struct {
    const char *arm;
    uint32_t choices;
} Variant;

static const Variant variants[] = {{"choices_8", 8}, {"choices_20", 20}, {"choices_1000", 1000}};

static void measure(Trial *trial) {
    const Variant *variant = &variants[trial->part];
    Texts texts = texts_random(&variant->choices, DECODER_SEQUENCES, 4);
    TransformerConfig config = decoder_config();
    config.vocabulary = VOCABULARY;
    HostTransformer model = decoder_draw(trial, config);
    decoder_train(trial, &model, decoder_lesson(trial, &texts, 0.5));
    double loss = decoder_held_out_loss(trial, &model, &texts);
    trial_record(trial, variant->arm, "held_out_loss", loss);
    trial_record(trial, variant->arm, "perplexity", exp(loss));
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "Each model has a vocabulary of %s, and trains for half a run on texts whose "
                 "every token is a fair choice among the first 8, 20 or 1,000. The loss is "
                 "measured, and the perplexity is calculated as its exponential.",
                 report_number(report, VOCABULARY));
    decoder_describe(write_up);
}

const Study transformer_perplexity_study = {"perplexity", COUNT_OF(variants), measure, write_up};
