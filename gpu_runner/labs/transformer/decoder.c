#include "gpu_runner/labs/transformer/decoder.h"

#include "gpu_runner/labs/transformer/vectors.h"

enum {
    CURVE_POINTS = 20,
    HELD_OUT_BATCHES = 4,
};

static const char training_chart[] = "training";

TransformerConfig decoder_config(void) {
    return (TransformerConfig){.vocabulary = ECHO_VOCABULARY,
                               .width = 32,
                               .layers = 2,
                               .heads = 4,
                               .mlp_width = 64,
                               .max_positions = 4 * (size_t)DECODER_LENGTH};
}

HostTransformer decoder_draw(const Trial *trial, TransformerConfig config) {
    return host_transformer_draw(trial->arena, config, trial->seed);
}

Lesson decoder_lesson(const Trial *trial, const Texts *texts, double share) {
    int steps = (int)ceil(share * experiment_param(trial->run, "steps"));
    return (Lesson){.texts = texts,
                    .schedule = {.peak = experiment_param(trial->run, "learning_rate"),
                                 .warmup_steps = steps / 20,
                                 .steps = steps}};
}

double decoder_train(Trial *trial, HostTransformer *host, Lesson lesson) {
    Transformer *model = transformer_upload(trial->arena, trial->device, host);
    Training *training = training_create(model, (TrainingSetup){
                                                    .sequences = lesson.texts->sequences,
                                                    .length = lesson.texts->length,
                                                    .rule = update_rule_adamw(0.01),
                                                    .schedule = lesson.schedule,
                                                });
    TokenBatch batch = texts_batch_create(trial->arena, lesson.texts);
    Generator generator = generator_start(trial->seed, STREAM_TRAINING);
    int steps = lesson.schedule.steps;
    int stride = (steps + CURVE_POINTS - 1) / CURVE_POINTS;
    int last_point = 0;
    double sum = 0;
    double recent_loss = NAN;
    for (int step = 1; step <= steps; step++) {
        texts_fill(lesson.texts, &generator, &batch);
        sum += lesson.step != NULL ? lesson.step(training, &batch, lesson.detail)
                                   : training_step(training, &batch);
        if (lesson.batches > 0 && (size_t)step % lesson.batches == 0) {
            generator = generator_start(trial->seed, STREAM_TRAINING);
        }
        if ((steps - step) % stride == 0) {
            recent_loss = sum / (step - last_point);
            sum = 0;
            last_point = step;
            if (lesson.plotted_arm != NULL) {
                trial_plot(trial, training_chart, lesson.plotted_arm, step, recent_loss);
            }
        }
    }
    transformer_download(model, host);
    return recent_loss;
}

HostTransformer decoder_pretrain(Trial *trial, const Texts *texts) {
    HostTransformer host = decoder_draw(trial, decoder_config());
    decoder_train(trial, &host, decoder_lesson(trial, texts, 1));
    return host;
}

static Pass *create_pass(const Trial *trial, const HostTransformer *host, const TokenBatch *batch) {
    return pass_create(transformer_upload(trial->arena, trial->device, host), batch->sequences,
                       batch->length);
}

Pass *decoder_read(const Trial *trial, const HostTransformer *host, const TokenBatch *batch) {
    Pass *pass = create_pass(trial, host, batch);
    pass_run(pass, batch);
    return pass;
}

double decoder_held_out_loss(const Trial *trial, const HostTransformer *host, const Texts *texts) {
    TokenBatch batch = texts_batch_create(trial->arena, texts);
    Pass *pass = create_pass(trial, host, &batch);
    Generator generator = generator_start(trial->seed, STREAM_HELD_OUT);
    double sum = 0;
    for (int i = 0; i < HELD_OUT_BATCHES; i++) {
        texts_fill(texts, &generator, &batch);
        sum += pass_run(pass, &batch);
    }
    return sum / HELD_OUT_BATCHES;
}

double decoder_forward_flops(const Trial *trial, const HostTransformer *host,
                             const TokenBatch *batch) {
    uint64_t before = device_flops(trial->device).products;
    decoder_read(trial, host, batch);
    return (double)(device_flops(trial->device).products - before);
}

float *decoder_download(const Trial *trial, const Tensor *tensor) {
    float *values = ARENA_ARRAY(trial->arena, float, tensor_count(tensor));
    device_download(trial->device, tensor, values);
    return values;
}

float *decoder_outputs(const Trial *trial, const HostTransformer *host, const TokenBatch *batch) {
    return decoder_download(trial, pass_logits(decoder_read(trial, host, batch)));
}

double decoder_weight_change(const HostTransformer *before, const HostTransformer *after) {
    double largest = 0;
    for (size_t i = 0; i < before->count; i++) {
        ParameterInfo info = before->parameters[i].info;
        const HostParameter *later = host_transformer_find(after, info.role, info.layer, info.part);
        largest = larger(largest, vector_gap(before->parameters[i].values, later->values,
                                             info.rows * info.columns));
    }
    return largest;
}

double decoder_count(const HostTransformer *host, ParameterRole role) {
    size_t count = 0;
    for (size_t i = 0; i < host->count; i++) {
        ParameterInfo info = host->parameters[i].info;
        count += info.role == role ? info.rows * info.columns : 0;
    }
    return (double)count;
}

static void describe_model(const WriteUp *write_up) {
    TransformerConfig config = decoder_config();
    report_setup(write_up->report,
                 "Except where this list or an arm says otherwise, the model is an FP32 "
                 "transformer with %zu layers of width %zu, %zu heads, a causal mask, RoPE and "
                 "RMSNorm before each sublayer.",
                 config.layers, config.width, config.heads);
}

void decoder_describe(const WriteUp *write_up) {
    describe_model(write_up);
    report_setup(write_up->report,
                 "A full training run is %g steps of AdamW, on batches of %d sequences, at a rate "
                 "that peaks near %g and falls to zero.",
                 experiment_param(write_up->run, "steps"), DECODER_SEQUENCES,
                 experiment_param(write_up->run, "learning_rate"));
    report_limit(write_up->report,
                 "This is a tiny model on a made-up task. It shows a mechanism, and not how large "
                 "the effect is in an LLM.");
}

void decoder_describe_untrained(const WriteUp *write_up) {
    describe_model(write_up);
    report_limit(write_up->report,
                 "The weights are random. That shows what can reach an output, and not how much "
                 "a trained model would make of it. A gap below 0.0001 is rounding.");
}

void decoder_chart_training(const WriteUp *write_up) {
    write_up_lines(write_up, &(LineChart){training_chart, "Training loss", "Step", "Loss (nats)",
                                          "Each point is the mean since the one before.",
                                          .metrics = METRICS("train_loss")});
}
