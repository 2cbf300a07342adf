/* Question. What stops a model with dropout from giving another score at each call?
 *
 * Dropout is seeded once, and the same input is then scored twice. */
#include "gpu_runner/labs/transformer/studies.h"

static const double rate = 0.1;

typedef struct {
    const char *arm;
    bool freezes;
    bool rescales;
    bool evaluates;
} Variant;

static const Variant variants[] = {
    {.arm = "training_mode"},
    {"frozen", .freezes = true},
    {"rescaled", .rescales = true},
    {"evaluation_mode", .evaluates = true},
};

static void measure(Trial *trial) {
    TransformerConfig config = decoder_config();
    config.dropout = rate;
    HostTransformer host = decoder_draw(trial, config);
    Texts texts = texts_random(&(uint32_t){ECHO_VOCABULARY}, 1, DECODER_LENGTH);
    TokenBatch batch = texts_sample(trial, &texts);
    for (const Variant *variant = variants; variant < variants + COUNT_OF(variants); variant++) {
        Transformer *model = transformer_upload(trial->arena, trial->device, &host);
        for (size_t i = 0; i < model->count; i++) {
            model->parameters[i].frozen = variant->freezes;
        }
        Pass *pass = pass_create(model, 1, DECODER_LENGTH);
        pass_start_dropout(pass, trial->seed);
        if (variant->evaluates) {
            pass_stop_dropout(pass);
        }
        const float *calls[2];
        for (size_t i = 0; i < COUNT_OF(calls); i++) {
            pass_run(pass, &batch);
            calls[i] = decoder_download(trial, pass_logits(pass));
        }
        double gap = vector_gap(calls[0], calls[1], tensor_count(pass_logits(pass)));
        trial_record(trial, variant->arm, "repeat_change",
                     variant->rescales ? gap * (1 - rate) : gap);
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "The model drops %g%% of its embedding and of each sublayer's output. Every arm "
                 "seeds the dropout once, at the start, and then scores one input twice. One arm "
                 "multiplies the scores by the keep probability.",
                 100 * rate);
    decoder_describe_untrained(write_up);
    report_limit(report, "The model is written in C, and its two modes follow PyTorch's.");
    overview_contrasts(report, CONTRASTS({"In training mode, the gap between two calls",
                                          "training_mode.repeat_change", "that in evaluation mode",
                                          "evaluation_mode.repeat_change", 1e-4}));
}

const Study transformer_dropout_study = {"dropout", 1, measure, write_up};
