/* A step lays its chunks' tokens end to end as the rows of one batch, with no padding. Only
 * attention needs to know whose each row is: it is given the cache row of every token of every
 * sequence in the step, and each new token has a range of that list. */
#include "gpu_runner/transformer/cache.h"

#include <math.h>

#include "gpu_runner/transformer/stack.h"

/* A step, as the device needs it. The arrays are on the host. */
typedef struct {
    uint32_t *tokens; /* these four have an entry for each new token */
    uint32_t *positions;
    uint32_t *cache_rows;
    KeyRange *ranges;
    uint32_t *key_rows; /* the cache row of each token, old or new, a sequence after another */
    uint32_t *wanted;   /* the new tokens whose logits are wanted */
    size_t token_count;
    size_t key_count;
    size_t wanted_count;
    size_t longest;
} StepPlan;

struct KvCache {
    const Transformer *model;
    KvCacheShape shape;
    size_t most_length; /* of one sequence */
    Stack *stack;
    StepPlan plan;
    uint64_t steps;
    uint64_t *written_at; /* the step that last wrote each row of the cache */
    Tokens *cache_rows;
    TokenRows keys;
    Tokens *key_rows;
    TokenRows outputs;
    Tokens *wanted;
    Tensor *wanted_hidden;
    Tensor *logits;
};

static size_t attention_layers(const TransformerConfig *config) {
    return config->no_attention ? 0 : config->layers;
}

size_t kv_cache_bytes(const KvCache *cache) {
    size_t bytes = 0;
    for (size_t i = 0; i < attention_layers(&cache->model->config); i++) {
        const Layer *layer = &cache->stack->layers[i];
        bytes += tensor_bytes(layer->cached_keys) + tensor_bytes(layer->cached_values);
    }
    return bytes;
}

static StepPlan create_plan(Arena *arena, StackSize most) {
    return (StepPlan){.tokens = ARENA_ARRAY(arena, uint32_t, most.tokens),
                      .positions = ARENA_ARRAY(arena, uint32_t, most.tokens),
                      .cache_rows = ARENA_ARRAY(arena, uint32_t, most.tokens),
                      .ranges = ARENA_ARRAY(arena, KeyRange, most.tokens),
                      .key_rows = ARENA_ARRAY(arena, uint32_t, most.keys),
                      .wanted = ARENA_ARRAY(arena, uint32_t, most.tokens)};
}

KvCache *kv_cache_create(Transformer *model, KvCacheShape shape) {
    const TransformerConfig *config = &model->config;
    size_t rows = shape.pages * shape.page_tokens;
    size_t most_length = rows < config->max_positions ? rows : config->max_positions;
    StackSize most = {shape.max_step_tokens, shape.max_chunks * most_length, most_length};
    KvCache *cache = ARENA_NEW(model->arena, KvCache);
    *cache = (KvCache){.model = model,
                       .shape = shape,
                       .most_length = most_length,
                       .stack = stack_create(model, most),
                       .plan = create_plan(model->arena, most),
                       .written_at = ARENA_ARRAY(model->arena, uint64_t, rows),
                       .keys = {.model = model, .most = most.keys},
                       .outputs = {.model = model, .most = most.tokens}};
    cache->stack->cache_rows = cache->cache_rows = token_rows_ids(&cache->stack->rows, rows);
    cache->key_rows = token_rows_ids(&cache->keys, rows);
    cache->wanted = token_rows_ids(&cache->outputs, most.tokens);
    cache->wanted_hidden = token_rows_tensor(&cache->outputs, config->width);
    cache->logits = token_rows_tensor(&cache->outputs, config->vocabulary);
    for (size_t i = 0; i < attention_layers(config); i++) {
        Layer *layer = &cache->stack->layers[i];
        size_t width = transformer_kv_width(config);
        layer->cached_keys = device_tensor(model->device, NUMBER_FP32, rows, width);
        layer->cached_values = device_tensor(model->device, NUMBER_FP32, rows, width);
        layer->attention.keys = layer->cached_keys;
        layer->attention.values = layer->cached_values;
        layer->attention.key_rows = cache->key_rows;
    }
    return cache;
}

static bool chunk_fits(const KvCache *cache, const Chunk *chunk) {
    Device *device = cache->model->device;
    size_t length = chunk->cached + chunk->count;
    if (!device_require(device, chunk->count > 0 && chunk->logit_rows <= chunk->count,
                        "a chunk must have tokens, and want no more logits than it has tokens") ||
        !device_require(device, length <= cache->most_length,
                        "a sequence must fit in its cache and in the transformer's positions") ||
        !device_require(device,
                        cache->plan.token_count + chunk->count <= cache->shape.max_step_tokens,
                        "a step must have no more tokens than its cache was made for")) {
        return false;
    }
    bool known = true;
    for (size_t page = 0; page * cache->shape.page_tokens < length; page++) {
        known = known && chunk->pages[page] < cache->shape.pages;
    }
    return device_require(device, known, "a page must be in its cache");
}

static bool plan_chunk(KvCache *cache, const Chunk *chunk) {
    StepPlan *plan = &cache->plan;
    size_t page_tokens = cache->shape.page_tokens;
    size_t length = chunk->cached + chunk->count;
    size_t first_key = plan->key_count;
    for (size_t page = 0, position = 0; position < length; page++) {
        for (size_t slot = 0; slot < page_tokens && position < length; slot++, position++) {
            plan->key_rows[plan->key_count++] = (uint32_t)(chunk->pages[page] * page_tokens + slot);
        }
    }
    bool apart = true;
    for (size_t position = chunk->cached; position < length; position++) {
        size_t row = plan->token_count++;
        uint32_t cache_row = plan->key_rows[first_key + position];
        plan->tokens[row] = chunk->tokens[position - chunk->cached];
        plan->positions[row] = (uint32_t)position;
        plan->cache_rows[row] = cache_row;
        plan->ranges[row] =
            (KeyRange){.first = (uint32_t)first_key, .end = (uint32_t)(first_key + position + 1)};
        if (length - position <= chunk->logit_rows) {
            plan->wanted[plan->wanted_count++] = (uint32_t)row;
        }
        apart = apart && cache->written_at[cache_row] != cache->steps;
        cache->written_at[cache_row] = cache->steps;
    }
    plan->longest = length > plan->longest ? length : plan->longest;
    return device_require(cache->model->device, apart,
                          "two tokens of a step must not be written to one place in the cache");
}

static bool plan_step(KvCache *cache, const Chunk *chunks, size_t count) {
    StepPlan *plan = &cache->plan;
    plan->token_count = plan->key_count = plan->wanted_count = plan->longest = 0;
    cache->steps++;
    bool fits = device_require(cache->model->device, count > 0 && count <= cache->shape.max_chunks,
                               "a step must have chunks, and no more than its cache was made for");
    for (size_t i = 0; fits && i < count; i++) {
        fits = chunk_fits(cache, &chunks[i]) && plan_chunk(cache, &chunks[i]);
    }
    return fits;
}

static void run_layers(KvCache *cache) {
    const StepPlan *plan = &cache->plan;
    token_rows_resize(&cache->stack->rows, plan->token_count);
    token_rows_resize(&cache->keys, plan->key_count);
    device_upload_tokens(cache->model->device, plan->cache_rows, cache->cache_rows);
    device_upload_tokens(cache->model->device, plan->key_rows, cache->key_rows);
    stack_run(cache->stack, (StackInput){.tokens = plan->tokens,
                                         .positions = plan->positions,
                                         .ranges = plan->ranges,
                                         .count = plan->token_count,
                                         .keys_each = plan->longest});
}

/* Most of a prompt's tokens need no logits, so only the wanted rows are unembedded. */
static void find_logits(KvCache *cache, float *logits) {
    Device *device = cache->model->device;
    token_rows_resize(&cache->outputs, cache->plan.wanted_count);
    cache->wanted->vocabulary = cache->plan.token_count;
    device_upload_tokens(device, cache->plan.wanted, cache->wanted);
    device_embed(device, cache->stack->out, cache->wanted, cache->wanted_hidden);
    stack_unembed(cache->stack, cache->wanted_hidden, cache->logits);
    device_download(device, cache->logits, logits);
}

static void spoil_logits(const KvCache *cache, const Chunk *chunks, size_t count, float *logits) {
    for (size_t i = 0; i < count; i++) {
        for (size_t left = chunks[i].logit_rows * cache->logits->columns; left > 0; left--) {
            *logits++ = NAN;
        }
    }
}

Work kv_cache_step(KvCache *cache, const Chunk *chunks, size_t count, float *logits) {
    if (!plan_step(cache, chunks, count)) {
        spoil_logits(cache, chunks, count, logits);
        return (Work){0};
    }
    const StepPlan *plan = &cache->plan;
    DeviceFlops before = device_flops(cache->model->device);
    run_layers(cache);
    if (plan->wanted_count > 0) {
        find_logits(cache, logits);
    }
    DeviceFlops after = device_flops(cache->model->device);
    return (Work){.matrix_flops = after.products - before.products,
                  .attention_flops = after.attention - before.attention};
}
