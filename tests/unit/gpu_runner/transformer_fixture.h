/* Checks of the transformer that any back end must pass: against PyTorch's results, which
 * tests/bench/pytorch/write_reference.py wrote, and with a cache against without one. */
#pragma once

#include <math.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/backends/kernels.h"
#include "gpu_runner/transformer/transformer.h"
#include "tests/unit/gpu_runner/device_fixture.h"

/* Of a tensor's norm. The reference is in double precision, so all of the error is ours. */
#define REFERENCE_TOLERANCE 1e-4

typedef struct {
    Arena *arena;
    Device *device;
    const json_t *expected;
    HostTransformer host;
    TokenBatch batch;
    const char *difference; /* the first thing that was not as expected, or NULL */
} Comparison;

static inline const json_t *read_reference(Arena *arena) {
    const char *text = test_read_source_file(arena, "tests/data/transformer/reference.json");
    Error error;
    const json_t *reference = json_parse(arena, text, strlen(text), &error);
    assert_non_null(reference);
    return reference;
}

static inline double number_in(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

static inline size_t size_in(const json_t *object, const char *key) {
    return (size_t)json_member_integer(object, key);
}

static inline bool flag_in(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static inline TransformerConfig config_from(const json_t *json) {
    const char *positions = json_member_text(json, "positions");
    return (TransformerConfig){.vocabulary = size_in(json, "vocabulary"),
                               .width = size_in(json, "width"),
                               .layers = size_in(json, "layers"),
                               .heads = size_in(json, "heads"),
                               .kv_heads = size_in(json, "kv_heads"),
                               .head_width = size_in(json, "head_width"),
                               .mlp_width = size_in(json, "mlp_width"),
                               .max_positions = size_in(json, "max_positions"),
                               .rope_base = number_in(json, "rope_base"),
                               .lora = {size_in(json, "lora_rank"), number_in(json, "lora_alpha"),
                                        (unsigned)size_in(json, "lora_targets")},
                               .positions = positions == NULL               ? POSITIONS_ROPE
                                            : text_equal(positions, "none") ? POSITIONS_NONE
                                                                            : POSITIONS_LEARNED,
                               .unscaled_scores = flag_in(json, "unscaled_scores"),
                               .post_norm = flag_in(json, "post_norm"),
                               .layer_norm = flag_in(json, "layer_norm"),
                               .tied_embeddings = flag_in(json, "tied_embeddings"),
                               .no_residual = flag_in(json, "no_residual"),
                               .no_attention = flag_in(json, "no_attention"),
                               .no_mlp = flag_in(json, "no_mlp")};
}

/* The weights that the script gives its model. No gain is 1, and no bias or adapter is 0. */
static inline HostTransformer patterned_weights(Arena *arena, TransformerConfig config) {
    HostTransformer host = host_transformer_draw(arena, config, 0);
    for (size_t i = 0; i < host.count; i++) {
        ParameterInfo info = host.parameters[i].info;
        uint32_t seed = 1000 * (info.role + 1) + 10 * (uint32_t)info.layer + info.part;
        for (size_t at = 0; at < info.rows * info.columns; at++) {
            host.parameters[i].values[at] =
                kernel_random(seed, false, at) / 2 + (info.role == ROLE_GAIN ? 1.0F : 0);
        }
    }
    return host;
}

static inline void read_ids(const json_t *object, const char *key, uint32_t *ids) {
    const json_t *array = json_object_get(object, key);
    for (size_t i = 0; i < json_array_size(array); i++) {
        ids[i] = (uint32_t)json_integer_value(json_array_get(array, i));
    }
}

static inline TokenBatch batch_from(Arena *arena, const json_t *reference, const json_t *json) {
    size_t length = size_in(reference, "length");
    size_t rows = json_array_size(json_object_get(reference, "tokens"));
    TokenBatch batch = token_batch_create(arena, rows / length, length);
    read_ids(reference, "tokens", batch.tokens);
    read_ids(reference, "targets", batch.targets);
    read_ids(json, "positions", batch.positions);
    read_ids(json, "documents", batch.documents);
    const json_t *weights = json_object_get(json, "weights");
    for (size_t i = 0; i < json_array_size(weights); i++) {
        batch.weights[i] = (float)json_number_value(json_array_get(weights, i));
    }
    batch.bidirectional = flag_in(json, "bidirectional");
    batch.zeroes_masked_scores = flag_in(json, "zeroes_masked_scores");
    return batch;
}

static inline Comparison comparison_start(Arena *arena, Device *device, const json_t *reference,
                                          size_t index) {
    const json_t *expected = json_array_get(json_object_get(reference, "cases"), index);
    return (Comparison){
        .arena = arena,
        .device = device,
        .expected = expected,
        .host = patterned_weights(arena, config_from(json_object_get(expected, "config"))),
        .batch = batch_from(arena, reference, json_object_get(expected, "batch"))};
}

static inline void compare_number(Comparison *comparison, const char *what, double actual,
                                  const json_t *expected, double size) {
    double wanted = json_is_number(expected) ? json_number_value(expected) : NAN;
    if (comparison->difference == NULL && !(fabs(actual - wanted) <= REFERENCE_TOLERANCE * size)) {
        comparison->difference =
            arena_printf(comparison->arena, "%s: %s gives %.7g, and PyTorch %.7g",
                         json_member_text(comparison->expected, "name"), what, actual, wanted);
    }
}

/* A digest is a tensor's norm, and its dot products with two fixed random vectors. */
static inline void compare_digest(Comparison *comparison, const char *what, const float *values,
                                  size_t count, const json_t *expected) {
    double digest[3] = {0};
    for (size_t i = 0; i < count; i++) {
        digest[0] += (double)values[i] * values[i];
        digest[1] += (double)values[i] * kernel_random(1, false, i);
        digest[2] += (double)values[i] * kernel_random(2, false, i);
    }
    digest[0] = sqrt(digest[0]);
    for (size_t i = 0; i < COUNT_OF(digest); i++) {
        compare_number(comparison, what, digest[i], json_array_get(expected, i),
                       json_number_value(json_array_get(expected, 0)));
    }
}

static inline void compare_tensor(Comparison *comparison, const char *what, const Tensor *tensor,
                                  const json_t *expected) {
    compare_digest(comparison, what, read_tensor(comparison->arena, comparison->device, tensor),
                   tensor_count(tensor), expected);
}

static inline const char *parameter_name(Arena *arena, ParameterInfo info) {
    const char *const roles[] = {"embedding", "positions", "unembedding", "gain",
                                 "bias",      "matrix",    "lora_a",      "lora_b"};
    return arena_printf(arena, "%s %zu %u", roles[info.role], info.layer, info.part);
}

static inline void compare_forward(Comparison *comparison, Pass *pass) {
    const TransformerConfig *config = &comparison->host.config;
    const TokenBatch *batch = &comparison->batch;
    const json_t *expected = comparison->expected;
    compare_number(comparison, "loss", pass_run(pass, batch), json_object_get(expected, "loss"), 1);
    compare_tensor(comparison, "logits", pass_logits(pass), json_object_get(expected, "logits"));
    if (!config->no_attention) {
        size_t count = batch->sequences * config->heads * batch->length * batch->length;
        float *chances = ARENA_ARRAY(comparison->arena, float, count);
        pass_attention(pass, config->layers - 1, chances);
        compare_digest(comparison, "attention", chances, count,
                       json_object_get(expected, "last_chances"));
    }
}

static inline void compare_gradients(Comparison *comparison, const Transformer *model) {
    const json_t *expected = json_object_get(comparison->expected, "gradients");
    size_t compared = 0;
    for (size_t i = 0; i < model->count; i++) {
        const Parameter *parameter = &model->parameters[i];
        if (!parameter->frozen) {
            const char *name = parameter_name(comparison->arena, parameter->info);
            compare_tensor(comparison, name, parameter->gradients, json_object_get(expected, name));
            compared++;
        }
    }
    assert_int_equal(compared, json_object_size(expected));
}

static inline TrainingSetup setup_from(const json_t *plan, const TokenBatch *batch) {
    UpdateRule rule = update_rule_adamw(number_in(plan, "weight_decay"));
    rule.kind = flag_in(plan, "sgd") ? UPDATE_SGD : UPDATE_ADAMW;
    rule.epsilon = number_in(plan, "epsilon");
    return (TrainingSetup){.sequences = batch->sequences,
                           .length = batch->length,
                           .rule = rule,
                           .schedule = {number_in(plan, "peak"), (int)size_in(plan, "warmup_steps"),
                                        (int)size_in(plan, "steps")}};
}

static inline void compare_training(Comparison *comparison, Transformer *model,
                                    const json_t *plan) {
    Arena *arena = comparison->arena;
    Training *training = training_create(model, setup_from(plan, &comparison->batch));
    size_t frozen_steps = size_in(plan, "first_layer_frozen_steps");
    for (size_t step = 0; step < size_in(plan, "steps"); step++) {
        for (size_t i = 0; frozen_steps > 0 && i < model->count; i++) {
            model->parameters[i].frozen =
                model->parameters[i].info.layer == 0 && step < frozen_steps;
        }
        compare_number(comparison, "a step's loss", training_step(training, &comparison->batch),
                       json_array_get(json_object_get(plan, "losses"), step), 1);
    }
    HostTransformer trained = host_transformer_copy(arena, &comparison->host);
    transformer_download(model, &trained);
    for (size_t i = 0; i < trained.count; i++) {
        HostParameter change = trained.parameters[i];
        size_t count = change.info.rows * change.info.columns;
        for (size_t at = 0; at < count; at++) {
            change.values[at] -= comparison->host.parameters[i].values[at];
        }
        const char *name = parameter_name(arena, change.info);
        compare_digest(comparison, arena_printf(arena, "the change of %s", name), change.values,
                       count, json_object_get(json_object_get(plan, "changes"), name));
    }
}

/* The passes run twice, so that anything left over from the first time would show. */
static inline void compare_all(Comparison *comparison) {
    Transformer *model =
        transformer_upload(comparison->arena, comparison->device, &comparison->host);
    Pass *pass = pass_create(model, comparison->batch.sequences + 1, comparison->batch.length + 2);
    Backprop *backprop = backprop_create(pass);
    TokenBatch larger = token_batch_create(comparison->arena, comparison->batch.sequences + 1,
                                           comparison->batch.length + 2);
    pass_run(pass, &larger);
    backprop_run(backprop);
    compare_forward(comparison, pass);
    backprop_run(backprop);
    compare_gradients(comparison, model);
    const json_t *plan = json_object_get(comparison->expected, "training");
    if (plan != NULL) {
        compare_training(comparison, model, plan);
    }
}

static inline void assert_device_works(const Device *device) {
    Error error;
    if (device_status(device, &error) != BACKEND_OK) {
        fail_msg("%s", error.message);
    }
}

static inline void assert_agrees_with_pytorch(Arena *arena, Device *device) {
    const json_t *reference = read_reference(arena);
    size_t cases = json_array_size(json_object_get(reference, "cases"));
    assert_true(cases > 0);
    for (size_t i = 0; i < cases; i++) {
        Comparison comparison = comparison_start(arena, device, reference, i);
        compare_all(&comparison);
        assert_device_works(device);
        if (comparison.difference != NULL) {
            fail_msg("%s", comparison.difference);
        }
        device_reset(device);
    }
}

/* The cache */

static inline TransformerConfig small_config(void) {
    return (TransformerConfig){.vocabulary = 19,
                               .width = 16,
                               .layers = 2,
                               .heads = 2,
                               .mlp_width = 24,
                               .max_positions = 40};
}

static inline TokenBatch random_batch(Arena *arena, size_t sequences, size_t length) {
    TokenBatch batch = token_batch_create(arena, sequences, length);
    Generator generator = generator_start(1, 0);
    for (size_t row = 0; row < sequences * length; row++) {
        batch.tokens[row] = (uint32_t)(generator_bits(&generator) % small_config().vocabulary);
        batch.targets[row] = (uint32_t)(generator_bits(&generator) % small_config().vocabulary);
    }
    return batch;
}

static inline float *uncached_logits(Transformer *model, const TokenBatch *batch) {
    Pass *pass = pass_create(model, batch->sequences, batch->length);
    pass_run(pass, batch);
    return read_tensor(model->arena, model->device, pass_logits(pass));
}

static inline void assert_same_logits(const float *actual, const float *expected, size_t rows) {
    for (size_t i = 0; i < rows * small_config().vocabulary; i++) {
        assert_near(actual[i], expected[i], 1e-4);
    }
}

/* Three sequences advance side by side, in chunks of random sizes, over pages in a random order. */
static inline void assert_cache_changes_no_logit(Arena *arena, Device *device,
                                                 TransformerConfig config, size_t page_tokens) {
    enum {
        SEQUENCES = 3,
        LENGTH = 20,
        LARGEST_CHUNK = 5,
        ROWS = SEQUENCES * LENGTH
    };
    HostTransformer host = patterned_weights(arena, config);
    Transformer *model = transformer_upload(arena, device, &host);
    TokenBatch batch = random_batch(arena, SEQUENCES, LENGTH);
    const float *expected = uncached_logits(model, &batch);
    size_t pages_each = (LENGTH + page_tokens - 1) / page_tokens;
    Generator generator = generator_start((uint32_t)page_tokens, 0);
    uint32_t pages[ROWS] = {0};
    for (uint32_t page = 0; page < SEQUENCES * pages_each; page++) {
        size_t place = generator_bits(&generator) % (page + 1);
        pages[page] = pages[place];
        pages[place] = page;
    }
    KvCache *cache = kv_cache_create(
        model, (KvCacheShape){SEQUENCES * pages_each, page_tokens, ROWS, SEQUENCES});
    float *logits = ARENA_ARRAY(arena, float, ROWS *config.vocabulary);
    for (size_t done[SEQUENCES] = {0}; done[0] + done[1] + done[2] < ROWS;) {
        Chunk chunks[SEQUENCES];
        size_t count = 0;
        for (size_t i = 0; i < SEQUENCES; i++) {
            size_t size = 1 + generator_bits(&generator) % LARGEST_CHUNK;
            size = size < LENGTH - done[i] ? size : LENGTH - done[i];
            if (size > 0) {
                chunks[count++] =
                    (Chunk){batch.tokens + i * LENGTH + done[i], size, done[i],
                            pages + i * pages_each, generator_bits(&generator) % (size + 1)};
                done[i] += size;
            }
        }
        kv_cache_step(cache, chunks, count, logits);
        assert_device_works(device);
        const float *next = logits;
        for (const Chunk *chunk = chunks; chunk < chunks + count; chunk++) {
            size_t row = (size_t)(chunk->tokens - batch.tokens) + chunk->count - chunk->logit_rows;
            assert_same_logits(next, expected + row * config.vocabulary, chunk->logit_rows);
            next += chunk->logit_rows * config.vocabulary;
        }
    }
}
