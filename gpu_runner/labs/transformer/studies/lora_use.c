/* Question. What is a trained adapter, and what happens when it is merged, moved or switched off?
 *
 * The base knows two subjects that share no token. The adapter is trained on a new form of the
 * second, so nothing in its data contradicts the first: what it loses there is forgetting. */
#include <string.h>

#include "gpu_runner/labs/transformer/studies.h"

static const Lora lora = {.rank = 8, .alpha = 8, .targets = LORA_ALL_MATRICES};

static void write_either_subject(const Texts *texts, Generator *generator, Row row) {
    const Texts *subject = (const Texts *)texts->detail + generator_bits(generator) % 2;
    subject->write(subject, generator, row);
}

/* As when an adapter's file is loaded: its factors and settings, and no optimizer state. */
static HostTransformer load_adapter(const Trial *trial, const HostTransformer *base,
                                    const HostTransformer *saved) {
    HostTransformer model = host_transformer_add_lora(trial->arena, base, lora, trial->seed);
    for (size_t i = 0; i < model.count; i++) {
        ParameterInfo info = model.parameters[i].info;
        if (info.role == ROLE_LORA_A || info.role == ROLE_LORA_B) {
            memcpy(model.parameters[i].values, saved->parameters[i].values,
                   info.rows * info.columns * sizeof(float));
        }
    }
    return model;
}

static void count_costs(Trial *trial, const char *arm, const HostTransformer *model,
                        const TokenBatch *batch) {
    double matrices = 0;
    for (size_t i = 0; i < model->count; i++) {
        matrices += model->parameters[i].info.rows > 1;
    }
    trial_record(trial, arm, "parameters", (double)host_transformer_size(model));
    trial_record(trial, arm, "adapter_parameters",
                 decoder_count(model, ROLE_LORA_A) + decoder_count(model, ROLE_LORA_B));
    trial_record(trial, arm, "matrices", matrices);
    trial_record(trial, arm, "forward_flops", decoder_forward_flops(trial, model, batch));
}

static void measure(Trial *trial) {
    Texts subjects[] = {texts_echo(trial, 0), texts_echo(trial, 1)};
    Texts new_texts = texts_echo(trial, 2);
    subjects[1].first_id = new_texts.first_id = ECHO_VOCABULARY;
    Texts both = subjects[0];
    both.write = write_either_subject;
    both.detail = subjects;

    TransformerConfig config = decoder_config();
    config.vocabulary *= 2;
    HostTransformer untrained = decoder_draw(trial, config);
    HostTransformer base = host_transformer_copy(trial->arena, &untrained);
    HostTransformer other = host_transformer_draw(trial->arena, config, ~trial->seed);
    decoder_train(trial, &base, decoder_lesson(trial, &both, 1));
    decoder_train(trial, &other, decoder_lesson(trial, &both, 1));
    HostTransformer saved = host_transformer_add_lora(trial->arena, &base, lora, trial->seed);
    Lesson tuning = decoder_lesson(trial, &new_texts, 1);
    tuning.schedule.peak /= 2;
    decoder_train(trial, &saved, tuning);

    HostTransformer adapted = load_adapter(trial, &base, &saved);
    HostTransformer merged = host_transformer_merge_lora(trial->arena, &saved);
    HostTransformer switched_off = saved;
    switched_off.config.lora.alpha = 0;
    const struct {
        const char *arm;
        HostTransformer model;
    } models[] = {
        {"base", base},
        {"adapted", adapted},
        {"switched_off", switched_off},
        {"merged", merged},
        {"other_base", load_adapter(trial, &other, &saved)},
        {"no_base", load_adapter(trial, &untrained, &saved)},
    };
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        trial_record(trial, models[i].arm, "old_loss",
                     decoder_held_out_loss(trial, &models[i].model, &subjects[0]));
        trial_record(trial, models[i].arm, "new_loss",
                     decoder_held_out_loss(trial, &models[i].model, &new_texts));
    }

    TokenBatch batch = texts_sample(trial, &both);
    count_costs(trial, "base", &base, &batch);
    count_costs(trial, "adapted", &adapted, &batch);
    count_costs(trial, "merged", &merged, &batch);
    trial_record(trial, "adapted", "weight_change", decoder_weight_change(&base, &saved));
    trial_record(trial, "merged", "merge_change",
                 vector_gap(decoder_outputs(trial, &adapted, &batch),
                            decoder_outputs(trial, &merged, &batch),
                            batch.sequences * batch.length * config.vocabulary));
}

static void write_up(const WriteUp *write_up) {
    Report *report = write_up->report;
    report_setup(report,
                 "The base is pretrained on two languages that share no token. The first is the "
                 "old task. Adapters of rank %zu train at half the rate on the new task, which has "
                 "the second's tokens and other successors. The other base has the same size and "
                 "data, and started from other weights.",
                 lora.rank);
    texts_describe_echo(write_up);
    decoder_describe(write_up);
    report_limit(report, "Beside so narrow a model an adapter is large, and changes it far more "
                         "than it would an LLM. The merge is in FP32; BF16 would round more.");
    overview_charts(report, METRIC_CHARTS({"Held-out losses", "Loss (nats)",
                                           "The adapter saw no token of the old task.",
                                           METRICS("old_loss", "new_loss"), false}));
    overview_contrasts(
        report, CONTRASTS({"With the adapter on, the loss on the old task", "adapted.old_loss",
                           "that with it switched off", "switched_off.old_loss", 0.1},
                          {"On another base, the adapter's loss on the new task",
                           "other_base.new_loss", "that on its own", "adapted.new_loss", 0.1},
                          {"After merging, the loss on the new task", "merged.new_loss",
                           "that before", "adapted.new_loss", 0.01},
                          {"After merging, the arithmetic of a pass", "merged.forward_flops",
                           "that before", "adapted.forward_flops", 0},
                          {"With the adapter on its base, the loss on the new task",
                           "adapted.new_loss", "the base model's", "base.new_loss", 0.1},
                          {"With the adapter switched off, the loss on the old task",
                           "switched_off.old_loss", "the base model's", "base.old_loss", 0.001},
                          {"After merging, the arithmetic of a pass", "merged.forward_flops",
                           "the base model's", "base.forward_flops", 0},
                          {"With the adapter on, the loss on the old task", "adapted.old_loss",
                           "the base model's", "base.old_loss", 0.1}));
}

const Study transformer_lora_use_study = {"lora_use", 1, measure, write_up};
