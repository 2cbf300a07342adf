#include "gpu_runner/transformer/stack.h"

#include <math.h>

#define NORM_EPSILON 1e-5F

/* Wiring */

static Norm wire_norm(Stack *stack, const NormWeights *weights, const Tensor *in) {
    return (Norm){.in = in,
                  .gain = weights->gain->weights,
                  .bias = weights->bias != NULL ? weights->bias->weights : NULL,
                  .statistics = token_rows_tensor(&stack->rows, 2),
                  .out = token_rows_tensor(&stack->rows, in->columns),
                  .epsilon = NORM_EPSILON,
                  .centres = stack->model->config.layer_norm};
}

static Sublayer wire_entry(Stack *stack, const NormWeights *weights, const Tensor *in) {
    Sublayer sublayer = {.weights = weights, .in = in, .branch_in = in};
    if (!stack->model->config.post_norm) {
        sublayer.norm = wire_norm(stack, weights, in);
        sublayer.branch_in = sublayer.norm.out;
    }
    return sublayer;
}

static const Tensor *wire_exit(Stack *stack, Sublayer *sublayer, Tensor *branch_out) {
    sublayer->out = sublayer->sum = branch_out;
    if (stack->model->config.post_norm) {
        sublayer->norm = wire_norm(stack, sublayer->weights, sublayer->sum);
        sublayer->out = sublayer->norm.out;
    }
    return sublayer->out;
}

static Tensor *wire_matrix(Stack *stack, size_t index, LayerMatrix matrix, const Tensor *in) {
    Projection *projection = &stack->layers[index].projections[matrix];
    *projection = projection_create(&stack->rows, &stack->model->layers[index].linears[matrix], in);
    return projection->out;
}

static const Tensor *wire_attention(Stack *stack, size_t index, const Tensor *in,
                                    size_t keys_each) {
    const TransformerConfig *config = &stack->model->config;
    Layer *layer = &stack->layers[index];
    size_t head_width = transformer_head_width(config);
    layer->attending = wire_entry(stack, &stack->model->layers[index].norms[NORM_OF_ATTENTION], in);
    const Tensor *normed = layer->attending.branch_in;
    layer->attention =
        (Attention){.queries = wire_matrix(stack, index, MATRIX_QUERY, normed),
                    .keys = wire_matrix(stack, index, MATRIX_KEY, normed),
                    .values = wire_matrix(stack, index, MATRIX_VALUE, normed),
                    .mask = stack->mask,
                    .probabilities = token_rows_tensor(&stack->rows, config->heads * keys_each),
                    .out = token_rows_tensor(&stack->rows, transformer_query_width(config)),
                    .head_size = head_width,
                    .scale = config->unscaled_scores ? 1 : (float)(1 / sqrt((double)head_width))};
    return wire_exit(stack, &layer->attending,
                     wire_matrix(stack, index, MATRIX_OUTPUT, layer->attention.out));
}

static const Tensor *wire_mlp(Stack *stack, size_t index, const Tensor *in) {
    Layer *layer = &stack->layers[index];
    layer->mlp = wire_entry(stack, &stack->model->layers[index].norms[NORM_OF_MLP], in);
    Tensor *wide = wire_matrix(stack, index, MATRIX_UP, layer->mlp.branch_in);
    layer->activated = token_rows_tensor(&stack->rows, wide->columns);
    return wire_exit(stack, &layer->mlp, wire_matrix(stack, index, MATRIX_DOWN, layer->activated));
}

Stack *stack_create(const Transformer *model, StackSize most) {
    const TransformerConfig *config = &model->config;
    Stack *stack = ARENA_NEW(model->arena, Stack);
    stack->model = model;
    stack->rows = (TokenRows){.model = model, .most = most.tokens};
    stack->tokens = token_rows_ids(&stack->rows, config->vocabulary);
    stack->positions = token_rows_ids(&stack->rows, config->max_positions);
    stack->mask = device_attention_mask(model->device, most.tokens, most.keys);
    if (config->positions != POSITIONS_NONE) {
        stack->position_values = token_rows_tensor(
            &stack->rows,
            config->positions == POSITIONS_ROPE ? transformer_head_width(config) : config->width);
    }
    stack->embedded = token_rows_tensor(&stack->rows, config->width);
    stack->layers = ARENA_ARRAY(model->arena, Layer, config->layers);
    const Tensor *x = stack->embedded;
    for (size_t i = 0; i < config->layers; i++) {
        x = config->no_attention ? x : wire_attention(stack, i, x, most.keys_each);
        x = config->no_mlp ? x : wire_mlp(stack, i, x);
        stack->layers[i].out = x;
    }
    if (!config->post_norm) {
        stack->last_norm = wire_norm(stack, &model->last_norm, x);
        x = stack->last_norm.out;
    }
    stack->out = x;
    return stack;
}

/* Running */

/* Gives the seed, with which the backward pass drops the same elements. */
static uint32_t drop(Stack *stack, Tensor *values) {
    uint32_t seed = (uint32_t)generator_bits(&stack->dropout_seeds);
    if (stack->dropout > 0) {
        device_dropout(stack->model->device, values, seed, stack->dropout, values);
    }
    return seed;
}

static void enter(const Stack *stack, const Sublayer *sublayer) {
    if (!stack->model->config.post_norm) {
        device_norm(stack->model->device, &sublayer->norm);
    }
}

static void leave(Stack *stack, Sublayer *sublayer) {
    sublayer->dropout_seed = drop(stack, sublayer->sum);
    if (!stack->model->config.no_residual) {
        device_add(stack->model->device, sublayer->sum, sublayer->in, 1, sublayer->sum);
    }
    if (stack->model->config.post_norm) {
        device_norm(stack->model->device, &sublayer->norm);
    }
}

/* The only step in which one token learns of another. */
static void run_attention(Stack *stack, Layer *layer, size_t keys_each) {
    Device *device = stack->model->device;
    const Projection *queries = &layer->projections[MATRIX_QUERY];
    const Projection *keys = &layer->projections[MATRIX_KEY];
    const Projection *values = &layer->projections[MATRIX_VALUE];
    enter(stack, &layer->attending);
    projection_forward(queries);
    projection_forward(keys);
    projection_forward(values);
    if (stack->model->config.positions == POSITIONS_ROPE) {
        device_rope(device, stack->position_values, queries->out);
        device_rope(device, stack->position_values, keys->out);
    }
    if (layer->cached_keys != NULL) {
        device_store_rows(device, keys->out, stack->cache_rows, layer->cached_keys);
        device_store_rows(device, values->out, stack->cache_rows, layer->cached_values);
    }
    layer->attention.probabilities->columns = stack->model->config.heads * keys_each;
    device_attention(device, &layer->attention);
    projection_forward(&layer->projections[MATRIX_OUTPUT]);
    leave(stack, &layer->attending);
}

static void run_mlp(Stack *stack, Layer *layer) {
    enter(stack, &layer->mlp);
    projection_forward(&layer->projections[MATRIX_UP]);
    device_gelu(stack->model->device, layer->projections[MATRIX_UP].out, layer->activated);
    projection_forward(&layer->projections[MATRIX_DOWN]);
    leave(stack, &layer->mlp);
}

static void run_embedding(Stack *stack) {
    const Transformer *model = stack->model;
    device_embed(model->device, model->embedding->weights, stack->tokens, stack->embedded);
    if (model->config.positions == POSITIONS_ROPE) {
        device_embed(model->device, model->rotations, stack->positions, stack->position_values);
    } else if (model->config.positions == POSITIONS_LEARNED) {
        device_embed(model->device, model->positions->weights, stack->positions,
                     stack->position_values);
        device_add(model->device, stack->embedded, stack->position_values, 1, stack->embedded);
    }
    stack->embedding_dropout_seed = drop(stack, stack->embedded);
}

static void upload(Stack *stack, StackInput input) {
    Device *device = stack->model->device;
    bool known = true;
    for (size_t i = 0; i < input.count; i++) {
        known = known && input.positions[i] < stack->model->config.max_positions;
    }
    device_require(device, known, "a position must be below the transformer's max_positions");
    token_rows_resize(&stack->rows, input.count);
    device_upload_tokens(device, input.tokens, stack->tokens);
    device_upload_tokens(device, input.positions, stack->positions);
    device_upload_mask(device, input.ranges, input.count, stack->mask);
    stack->dropout = input.dropout;
}

void stack_run(Stack *stack, StackInput input) {
    const TransformerConfig *config = &stack->model->config;
    upload(stack, input);
    run_embedding(stack);
    for (size_t i = 0; i < config->layers; i++) {
        if (!config->no_attention) {
            run_attention(stack, &stack->layers[i], input.keys_each);
        }
        if (!config->no_mlp) {
            run_mlp(stack, &stack->layers[i]);
        }
    }
    if (!config->post_norm) {
        device_norm(stack->model->device, &stack->last_norm);
    }
}

void stack_unembed(const Stack *stack, const Tensor *hidden, Tensor *logits) {
    const Tensor *matrix = stack->model->unembedding->weights;
    device_multiply(stack->model->device,
                    &(Product){.a = hidden, .b = matrix, .out = logits, .transpose_b = true});
}
