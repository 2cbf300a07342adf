/* Question. What does a distillation temperature do to a confident teacher's targets?
 *
 * The teacher ranks the wrong classes, but with chances too small to matter in a loss. Dividing its
 * logits gives them weight, and leaves their order alone. */
#include "gpu_runner/labs/transformer/studies.h"

static bool is_reranked(const float *logits, const float *chances) {
    for (size_t a = 0; a < TEXTS_CLASSES; a++) {
        for (size_t b = 0; b < TEXTS_CLASSES; b++) {
            if (logits[a] > logits[b] && chances[a] < chances[b]) {
                return true;
            }
        }
    }
    return false;
}

static void soften(Trial *trial, const char *arm, double temperature, const float *logits,
                   const TokenBatch *batch) {
    size_t rows = batch->sequences * batch->length;
    double wrong = 0;
    double reranked = 0;
    for (size_t row = 0; row < rows; row++, logits += TEXTS_CLASSES) {
        float chances[TEXTS_CLASSES];
        vector_softmax(logits, TEXTS_CLASSES, temperature, chances);
        wrong += 1 - (double)chances[batch->targets[row]];
        reranked += is_reranked(logits, chances);
    }
    trial_record(trial, arm, "wrong_share", wrong / (double)rows);
    trial_record(trial, arm, "reranked_share", reranked / (double)rows);
}

static void measure(Trial *trial) {
    Texts texts = texts_classes();
    TransformerConfig config = decoder_config();
    config.vocabulary = TEXTS_CLASSES;
    HostTransformer teacher = decoder_draw(trial, config);
    decoder_train(trial, &teacher, decoder_lesson(trial, &texts, 2));
    TokenBatch batch = texts_sample(trial, &texts);
    const float *logits = decoder_outputs(trial, &teacher, &batch);
    soften(trial, "temperature_1", 1, logits, &batch);
    soften(trial, "temperature_4", 4, logits, &batch);
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "For two runs, a teacher learns to sort tokens into %d classes, a task with no "
                 "doubt in it. Its "
                 "logits for new examples are divided by the temperature before the softmax.",
                 TEXTS_CLASSES);
    decoder_describe(write_up);
    report_limit(report, "This measures the targets. It does not show that a student gains from "
                         "them, which depends on whether the ranking means anything.");
    overview_contrasts(report, CONTRASTS({"At a temperature of 4, the wrong classes' share",
                                          "temperature_4.wrong_share", "that at 1",
                                          "temperature_1.wrong_share", 0.001}));
}

const Study transformer_temperature_study = {"temperature", 1, measure, write_up};
