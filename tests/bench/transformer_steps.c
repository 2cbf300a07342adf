/* Trains the transformer lab's default model on this thread, and times it by the thread's CPU
 * clock. The task is to repeat the token before. Prints one line of JSON: each step's loss and
 * seconds, and all that pytorch/time_steps.py needs to take the same steps. */
#include <stdio.h>
#include <time.h>

#include "core/base/json.h"
#include "gpu_runner/backends/cpu/cpu.h"
#include "gpu_runner/labs/transformer/decoder.h"
#include "gpu_runner/transformer/transformer.h"

enum {
    STEPS = 100,
    WARMUP_STEPS = 10,
    ROWS = DECODER_SEQUENCES * DECODER_LENGTH,
};

#define LEARNING_RATE 0.003
#define WEIGHT_DECAY 0.1

static double thread_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Only the sizes. If the lab's model gained a switch, the two programs' losses would part. */
static json_t *describe_config(const TransformerConfig *config) {
    return json_pack("{s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "vocabulary",
                     (int)config->vocabulary, "width", (int)config->width, "layers",
                     (int)config->layers, "heads", (int)config->heads, "kv_heads",
                     (int)config->kv_heads, "head_width", (int)config->head_width, "mlp_width",
                     (int)config->mlp_width, "max_positions", (int)config->max_positions);
}

static json_t *describe_weights(const HostTransformer *host) {
    json_t *all = json_array();
    for (size_t i = 0; i < host->count; i++) {
        ParameterInfo info = host->parameters[i].info;
        json_t *values = json_array();
        for (size_t at = 0; at < info.rows * info.columns; at++) {
            json_array_append_new(values, json_real(host->parameters[i].values[at]));
        }
        json_array_append_new(all,
                              json_pack("{s:i, s:i, s:i, s:o}", "role", (int)info.role, "layer",
                                        (int)info.layer, "part", (int)info.part, "values", values));
    }
    return all;
}

static json_t *describe_ids(const uint32_t *ids) {
    json_t *array = json_array();
    for (size_t row = 0; row < ROWS; row++) {
        json_array_append_new(array, json_integer(ids[row]));
    }
    return array;
}

static json_t *take_steps(Transformer *model) {
    Training *training =
        training_create(model, (TrainingSetup){.sequences = DECODER_SEQUENCES,
                                               .length = DECODER_LENGTH,
                                               .rule = update_rule_adamw(WEIGHT_DECAY),
                                               .schedule = {LEARNING_RATE, WARMUP_STEPS, STEPS}});
    TokenBatch batch = token_batch_create(model->arena, DECODER_SEQUENCES, DECODER_LENGTH);
    Generator generator = generator_start(1, 0);
    json_t *steps = json_array();
    for (int step = 0; step < STEPS; step++) {
        for (size_t row = 0; row < ROWS; row++) {
            batch.tokens[row] = (uint32_t)(generator_bits(&generator) % model->config.vocabulary);
            batch.targets[row] = batch.tokens[row % DECODER_LENGTH > 0 ? row - 1 : row];
        }
        double started = thread_seconds();
        double loss = training_step(training, &batch);
        double seconds = thread_seconds() - started;
        json_array_append_new(steps, json_pack("{s:o, s:o, s:o, s:f}", "tokens",
                                               describe_ids(batch.tokens), "targets",
                                               describe_ids(batch.targets), "loss",
                                               json_from_measurement(loss), "seconds", seconds));
    }
    return steps;
}

static bool measure(Arena *arena, Device *device, Error *error) {
    HostTransformer host = host_transformer_draw(arena, decoder_config(), 1);
    json_t *steps = take_steps(transformer_upload(arena, device, &host));
    json_t *run = arena_json(arena, json_pack("{s:o, s:o, s:i, s:f, s:i, s:f, s:o}", "config",
                                              describe_config(&host.config), "weights",
                                              describe_weights(&host), "length", DECODER_LENGTH,
                                              "peak", LEARNING_RATE, "warmup_steps", WARMUP_STEPS,
                                              "weight_decay", WEIGHT_DECAY, "steps", steps));
    if (device_status(device, error) != BACKEND_OK) {
        return false;
    }
    puts(json_to_text(arena, run));
    return true;
}

int main(void) {
    Arena *arena = arena_create();
    Error error;
    Device *device = device_open(&cpu_backend, &error);
    bool measured = device != NULL && measure(arena, device, &error);
    if (!measured) {
        fprintf(stderr, "%s\n", error.message);
    }
    device_close(device);
    arena_destroy(arena);
    return measured ? 0 : 1;
}
