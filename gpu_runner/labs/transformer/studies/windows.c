/* Question. Why does a sliding window give a lower perplexity than separate ones?
 *
 * One model scores one long document. The tokens just after a window's start have no context,
 * unless the window overlaps the one before and leaves them to it. */
#include "gpu_runner/labs/transformer/studies.h"

enum {
    WINDOW = 16,
    HALF = WINDOW / 2,
    DOCUMENT = 64 * WINDOW,
};

typedef struct {
    const char *arm;
    size_t stride;
    bool backwards;
} Variant;

static const Variant variants[] = {
    {"separate", WINDOW, false},
    {"sliding", HALF, false},
    {"sliding_back", HALF, true},
};

/* Every label counts, so that the model learns to be unsure where it has no context. */
static void write_text(const Texts *texts, Generator *generator, Row row) {
    echo_language_draw(&texts->language, generator, row.tokens, row.length + 1);
}

static void score(Trial *trial, const Variant *variant, Pass *pass, const TokenBatch *document) {
    size_t windows = (DOCUMENT - WINDOW) / variant->stride + 1;
    double sum = 0;
    double late_sum = 0;
    double scored = 0;
    double starved = 0;
    for (size_t i = 0; i < windows; i++) {
        size_t start = (variant->backwards ? windows - 1 - i : i) * variant->stride;
        TokenBatch window = texts_excerpt(trial->arena, document, start, WINDOW);
        pass_run(pass, &window);
        for (size_t place = start > 0 ? WINDOW - variant->stride : 0; place < WINDOW; place++) {
            double loss = pass_losses(pass)[place];
            sum += loss;
            scored++;
            starved += place < HALF;
            late_sum += (start + place) % WINDOW >= HALF ? loss : 0;
        }
    }
    trial_record(trial, variant->arm, "perplexity", exp(sum / scored));
    trial_record(trial, variant->arm, "late_perplexity", exp(late_sum / (DOCUMENT / 2.0)));
    trial_record(trial, variant->arm, "scored_tokens", scored);
    trial_record(trial, variant->arm, "starved_share", starved / scored);
}

static void measure(Trial *trial) {
    Texts texts = texts_echo(trial, 0);
    texts.write = write_text;
    texts.length = WINDOW;
    HostTransformer model = decoder_pretrain(trial, &texts);
    Pass *pass = pass_create(transformer_upload(trial->arena, trial->device, &model), 1, WINDOW);
    texts.sequences = 1;
    texts.length = DOCUMENT;
    TokenBatch document = texts_sample(trial, &texts);
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        score(trial, &variants[i], pass, &document);
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "One model scores a new document of %s tokens, in windows of %d that are separate "
                 "or slide by %d. The tokens with plenty of context are those in the second half "
                 "of a separate window. No model that sees only earlier tokens can expect a "
                 "perplexity below %.3g.",
                 report_number(report, DOCUMENT), WINDOW, HALF, exp(echo_language_best_loss()));
    texts_describe_echo(write_up);
    decoder_describe(write_up);
    overview_contrasts(
        report, CONTRASTS({"With a sliding window, the perplexity", "sliding.perplexity",
                           "that with separate windows", "separate.perplexity", 0.1},
                          {"On tokens with plenty of context either way, the sliding perplexity",
                           "sliding.late_perplexity", "that with separate windows",
                           "separate.late_perplexity", 0.1},
                          {"With a sliding window, the share of tokens with little context",
                           "sliding.starved_share", "that with separate windows",
                           "separate.starved_share", 0.01}));
}

const Study transformer_windows_study = {"windows", 1, measure, write_up};
