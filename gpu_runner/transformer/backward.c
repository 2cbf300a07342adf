/* One tensor, `stream`, carries the loss's gradient down the residual stream. A residual
 * connection passes it on unchanged, and each sublayer adds what came back through its branch. That
 * unchanged path is why deep pre-norm models train: with post-norm it goes through every norm. */
#include "gpu_runner/transformer/backward.h"

#include "gpu_runner/transformer/pass_private.h"

/* Each tensor holds the gradients of the activations that it is named for. All layers share them.
 */
struct Backprop {
    Pass *pass;
    const Transformer *model;
    Tensor *shares; /* not gradients: each label's share of the loss */
    Tensor *logits;
    Tensor *stream;
    Tensor *spare; /* changes places with `stream` where that cannot be changed in place */
    Tensor *zeros;
    Tensor *branch_in;
    Tensor *wide;   /* the MLP's */
    Tensor *narrow; /* an adapter's */
    Tensor *attended;
    AttentionGradients attention;
};

Backprop *backprop_create(Pass *pass) {
    Transformer *model = pass->model;
    const TransformerConfig *config = &model->config;
    TokenRows *rows = &pass->stack->rows;
    Backprop *backprop = ARENA_NEW(model->arena, Backprop);
    *backprop = (Backprop){.pass = pass, .model = model};
    backprop->shares = token_rows_tensor(rows, 1);
    backprop->logits = token_rows_tensor(rows, config->vocabulary);
    backprop->stream = token_rows_tensor(rows, config->width);
    backprop->spare = token_rows_tensor(rows, config->width);
    backprop->zeros = token_rows_tensor(rows, config->width);
    backprop->branch_in = token_rows_tensor(rows, config->width);
    backprop->wide = config->no_mlp ? NULL : token_rows_tensor(rows, config->mlp_width);
    backprop->narrow = config->lora.rank > 0 ? token_rows_tensor(rows, config->lora.rank) : NULL;
    if (!config->no_attention) {
        AttentionGradients *attention = &backprop->attention;
        attention->out = backprop->attended =
            token_rows_tensor(rows, transformer_query_width(config));
        attention->scores = token_rows_tensor(rows, config->heads * pass->most_length);
        attention->queries = token_rows_tensor(rows, transformer_query_width(config));
        attention->keys = token_rows_tensor(rows, transformer_kv_width(config));
        attention->values = token_rows_tensor(rows, transformer_kv_width(config));
    }
    token_rows_resize(rows, pass->logits->rows); /* the pass may already have run */
    for (size_t i = 0; i < model->count; i++) {
        Parameter *parameter = &model->parameters[i];
        if (parameter->gradients == NULL) {
            parameter->gradients = device_tensor(model->device, NUMBER_FP32, parameter->info.rows,
                                                 parameter->info.columns);
        }
    }
    return backprop;
}

/* A copy, since multiplying by zero would keep an earlier step's NaN. */
static void clear(const Backprop *backprop, Tensor *gradients) {
    device_convert(backprop->model->device, backprop->zeros, 1, OVERFLOW_ESCAPES, gradients);
}

static void back_through_norm(const Backprop *backprop, const NormWeights *weights,
                              const Norm *norm, const Tensor *out_gradients, Tensor *added_to) {
    Device *device = backprop->model->device;
    device_norm_backward(device, norm, out_gradients, added_to,
                         weights->gain->frozen ? NULL : weights->gain->gradients);
    if (weights->bias != NULL && !weights->bias->frozen) {
        device_sum_rows(device, out_gradients, weights->bias->gradients);
    }
}

/* For a norm that the whole stream goes through. */
static void back_through_stream_norm(Backprop *backprop, const NormWeights *weights,
                                     const Norm *norm) {
    Tensor *after = backprop->stream;
    backprop->stream = backprop->spare;
    backprop->spare = after;
    clear(backprop, backprop->stream);
    back_through_norm(backprop, weights, norm, after, backprop->stream);
}

/* The stream's gradients, as they were before dropout with this seed. */
static const Tensor *undrop(const Backprop *backprop, uint32_t seed) {
    float rate = backprop->pass->stack->dropout;
    if (rate == 0) {
        return backprop->stream;
    }
    device_dropout(backprop->model->device, backprop->stream, seed, rate, backprop->spare);
    return backprop->spare;
}

/* Gives the gradients of the branch's output. */
static const Tensor *back_through_exit(Backprop *backprop, const Sublayer *sublayer) {
    if (backprop->model->config.post_norm) {
        back_through_stream_norm(backprop, sublayer->weights, &sublayer->norm);
    }
    return undrop(backprop, sublayer->dropout_seed);
}

static void back_through_entry(const Backprop *backprop, const Sublayer *sublayer) {
    if (backprop->model->config.no_residual) {
        clear(backprop, backprop->stream);
    }
    if (backprop->model->config.post_norm) {
        device_add(backprop->model->device, backprop->stream, backprop->branch_in, 1,
                   backprop->stream);
    } else {
        back_through_norm(backprop, sublayer->weights, &sublayer->norm, backprop->branch_in,
                          backprop->stream);
    }
}

static void back_through_matrix(const Backprop *backprop, const Layer *layer, LayerMatrix matrix,
                                const Tensor *out_gradients, Tensor *in_gradients) {
    /* Queries, keys and values come from one input, whose gradient is the sum of the three. */
    bool adds = matrix == MATRIX_KEY || matrix == MATRIX_VALUE;
    projection_backward(&layer->projections[matrix],
                        (ProjectionGradients){out_gradients, backprop->narrow, in_gradients, adds});
}

static void back_through_mlp(Backprop *backprop, const Layer *layer) {
    const Tensor *branch_out = back_through_exit(backprop, &layer->mlp);
    back_through_matrix(backprop, layer, MATRIX_DOWN, branch_out, backprop->wide);
    device_gelu_backward(backprop->model->device, layer->projections[MATRIX_UP].out,
                         backprop->wide);
    back_through_matrix(backprop, layer, MATRIX_UP, backprop->wide, backprop->branch_in);
    back_through_entry(backprop, &layer->mlp);
}

static void back_through_attention(Backprop *backprop, const Layer *layer) {
    Device *device = backprop->model->device;
    const AttentionGradients *gradients = &backprop->attention;
    const Tensor *branch_out = back_through_exit(backprop, &layer->attending);
    back_through_matrix(backprop, layer, MATRIX_OUTPUT, branch_out, backprop->attended);
    gradients->scores->columns = layer->attention.probabilities->columns;
    device_attention_backward(device, &layer->attention, gradients);
    if (backprop->model->config.positions == POSITIONS_ROPE) {
        device_rope_backward(device, backprop->pass->stack->position_values, gradients->queries);
        device_rope_backward(device, backprop->pass->stack->position_values, gradients->keys);
    }
    back_through_matrix(backprop, layer, MATRIX_QUERY, gradients->queries, backprop->branch_in);
    back_through_matrix(backprop, layer, MATRIX_KEY, gradients->keys, backprop->branch_in);
    back_through_matrix(backprop, layer, MATRIX_VALUE, gradients->values, backprop->branch_in);
    back_through_entry(backprop, &layer->attending);
}

static void back_through_embedding(const Backprop *backprop) {
    const Transformer *model = backprop->model;
    const Stack *stack = backprop->pass->stack;
    const Tensor *gradients = undrop(backprop, stack->embedding_dropout_seed);
    if (!model->embedding->frozen) {
        device_embed_backward(model->device, gradients, stack->tokens, model->embedding->gradients);
    }
    if (model->positions != NULL && !model->positions->frozen) {
        device_embed_backward(model->device, gradients, stack->positions,
                              model->positions->gradients);
    }
}

/* No gradient needs to go further down than this. */
static size_t lowest_trained_layer(const Transformer *model) {
    for (size_t i = 0; i < model->count; i++) {
        if (!model->parameters[i].frozen) {
            return model->parameters[i].info.layer;
        }
    }
    return model->config.layers;
}

static void back_from_logits(Backprop *backprop) {
    const Transformer *model = backprop->model;
    const Stack *stack = backprop->pass->stack;
    device_multiply(model->device, &(Product){.a = backprop->logits,
                                              .b = model->unembedding->weights,
                                              .out = backprop->stream});
    if (!model->config.post_norm) {
        back_through_stream_norm(backprop, &model->last_norm, &stack->last_norm);
    }
    for (size_t i = model->config.layers, lowest = lowest_trained_layer(model); i > lowest; i--) {
        if (!model->config.no_mlp) {
            back_through_mlp(backprop, &stack->layers[i - 1]);
        }
        if (!model->config.no_attention) {
            back_through_attention(backprop, &stack->layers[i - 1]);
        }
    }
    back_through_embedding(backprop);
    /* Last, because a tied matrix adds this to the gradient that it has as the embedding. */
    if (!model->unembedding->frozen) {
        device_multiply(model->device, &(Product){.a = backprop->logits,
                                                  .b = stack->out,
                                                  .out = model->unembedding->gradients,
                                                  .transpose_a = true,
                                                  .add_to_out = model->config.tied_embeddings});
    }
}

void backprop_run(Backprop *backprop) {
    const Pass *pass = backprop->pass;
    device_upload(backprop->model->device, pass->shares, backprop->shares);
    device_token_loss(backprop->model->device, pass->logits, pass->targets, backprop->shares,
                      pass->losses, backprop->logits);
    back_from_logits(backprop);
}

void backprop_run_from(Backprop *backprop, const float *logit_gradients) {
    device_upload(backprop->model->device, logit_gradients, backprop->logits);
    back_from_logits(backprop);
}
