/* Question. Why does one of LoRA's factors start at zero, and only one?
 *
 * The update is the product B A. With either at zero it starts as nothing. But each factor's
 * gradient is proportional to the other, so with both at zero neither ever moves. */
#include "gpu_runner/labs/transformer/studies.h"

typedef struct {
    const char *arm;
    bool zeroes_a;
    bool draws_b;
} Variant;

static const Variant variants[] = {
    {.arm = "one_zero"},
    {"both_zero", .zeroes_a = true},
    {"both_random", .draws_b = true},
};

static const Lora lora = {.rank = 8, .alpha = 8, .targets = LORA_ALL_MATRICES};

static HostTransformer attach(const Trial *trial, const HostTransformer *base,
                              const Variant *variant) {
    HostTransformer model = host_transformer_add_lora(trial->arena, base, lora, trial->seed);
    Generator generator = generator_start(trial->seed, STREAM_PROBE);
    for (HostParameter *each = model.parameters; each < model.parameters + model.count; each++) {
        for (size_t i = 0; i < each->info.rows * each->info.columns; i++) {
            if (each->info.role == ROLE_LORA_A && variant->zeroes_a) {
                each->values[i] = 0;
            } else if (each->info.role == ROLE_LORA_B && variant->draws_b) {
                each->values[i] = (float)(generator_normal(&generator) / sqrt((double)lora.rank));
            }
        }
    }
    return model;
}

static void measure(Trial *trial) {
    Texts old_texts = texts_echo(trial, 0);
    Texts new_texts = texts_echo(trial, 1);
    HostTransformer base = decoder_pretrain(trial, &old_texts);
    TokenBatch batch = texts_sample(trial, &new_texts);
    const float *logits = decoder_outputs(trial, &base, &batch);
    size_t count = batch.sequences * batch.length * ECHO_VOCABULARY;
    for (const Variant *variant = variants; variant < variants + COUNT_OF(variants); variant++) {
        HostTransformer model = attach(trial, &base, variant);
        trial_record(trial, variant->arm, "start_change",
                     vector_gap(logits, decoder_outputs(trial, &model, &batch), count));
        decoder_train(trial, &model, decoder_lesson(trial, &new_texts, 0.4));
        trial_record(trial, variant->arm, "end_change",
                     vector_gap(logits, decoder_outputs(trial, &model, &batch), count));
        trial_record(trial, variant->arm, "new_loss",
                     decoder_held_out_loss(trial, &model, &new_texts));
    }
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "A pretrained model gets adapters of rank %zu on every matrix of its layers. They "
                 "train for 40%% of a run, on a language with other successors, and are never "
                 "merged. A gap is the largest in the logits of a held-out batch.",
                 lora.rank);
    texts_describe_echo(write_up);
    decoder_describe(write_up);
    overview_charts(report, METRIC_CHARTS({"How far the logits are from the base model's",
                                           "Largest gap", "With no bar, they are the same.",
                                           METRICS("start_change", "end_change"), false}));
    overview_contrasts(
        report,
        CONTRASTS({"With only B at zero, the gap from the base before training",
                   "one_zero.start_change", "that with both random", "both_random.start_change",
                   1e-4},
                  {"With both factors at zero, the loss on the new task", "both_zero.new_loss",
                   "that with only B at zero", "one_zero.new_loss", 0.1}));
}

const Study transformer_lora_start_study = {"lora_start", 1, measure, write_up};
