#include <math.h>
#include <stdlib.h>

#include "gpu_runner/transformer/pass_private.h"

Pass *pass_create(Transformer *model, size_t sequences, size_t length) {
    size_t rows = sequences * length;
    Stack *stack = stack_create(model, (StackSize){rows, rows, length});
    Pass *pass = ARENA_NEW(model->arena, Pass);
    *pass = (Pass){.model = model,
                   .stack = stack,
                   .most_length = length,
                   .length = length,
                   .ranges = ARENA_ARRAY(model->arena, KeyRange, rows),
                   .host_losses = ARENA_ARRAY(model->arena, float, rows),
                   .shares = ARENA_ARRAY(model->arena, float, rows)};
    pass->logits = token_rows_tensor(&stack->rows, model->config.vocabulary);
    pass->targets = token_rows_ids(&stack->rows, model->config.vocabulary);
    pass->losses = token_rows_tensor(&stack->rows, 1);
    return pass;
}

void pass_start_dropout(Pass *pass, uint32_t seed) {
    pass->drops = true;
    pass->stack->dropout_seeds = generator_start(seed, UINT32_MAX);
}

void pass_stop_dropout(Pass *pass) {
    pass->drops = false;
}

static double mean_loss(Pass *pass, const float *weights, size_t rows) {
    double total_weight = 0;
    double total_loss = 0;
    for (size_t row = 0; row < rows; row++) {
        if (weights[row] != 0) {
            total_weight += weights[row];
            total_loss += (double)weights[row] * pass->host_losses[row];
        }
    }
    double share = total_weight != 0 ? 1 / total_weight : 0;
    for (size_t row = 0; row < rows; row++) {
        pass->shares[row] = (float)(weights[row] * share);
    }
    return total_loss * share;
}

double pass_run(Pass *pass, const TokenBatch *batch) {
    Device *device = pass->model->device;
    size_t rows = batch->sequences * batch->length;
    bool fits = rows > 0 && rows <= pass->stack->rows.most && batch->length <= pass->most_length;
    if (!device_require(device, fits, "a batch must have tokens, and be no larger than its pass")) {
        return NAN;
    }
    pass->length = batch->length;
    token_batch_ranges(batch, pass->ranges);
    stack_run(pass->stack,
              (StackInput){.tokens = batch->tokens,
                           .positions = batch->positions,
                           .ranges = pass->ranges,
                           .count = rows,
                           .keys_each = batch->length,
                           .dropout = pass->drops ? (float)pass->model->config.dropout : 0});
    stack_unembed(pass->stack, pass->stack->out, pass->logits);
    device_upload_tokens(device, batch->targets, pass->targets);
    device_token_loss(device, pass->logits, pass->targets, NULL, pass->losses, NULL);
    device_download(device, pass->losses, pass->host_losses);
    return mean_loss(pass, batch->weights, rows);
}

const float *pass_losses(const Pass *pass) {
    return pass->host_losses;
}

const Tensor *pass_logits(const Pass *pass) {
    return pass->logits;
}

const Tensor *pass_queries(const Pass *pass, size_t layer) {
    return pass->stack->layers[layer].attention.queries;
}

const Tensor *pass_keys(const Pass *pass, size_t layer) {
    return pass->stack->layers[layer].attention.keys;
}

const Tensor *pass_probabilities(const Pass *pass, size_t layer) {
    return pass->stack->layers[layer].attention.probabilities;
}

void pass_attention(const Pass *pass, size_t layer, float *chances) {
    const Tensor *stored = pass_probabilities(pass, layer);
    size_t heads = pass->model->config.heads;
    size_t length = pass->length;
    float *packed = memory_require(malloc(tensor_bytes(stored)));
    device_download(pass->model->device, stored, packed);
    memset(chances, 0, tensor_bytes(stored));
    for (size_t row = 0; row < stored->rows; row++) {
        /* On the device, a row of chances starts at the query's first key. */
        size_t skipped = (pass->ranges[row].first - pass->ranges[row].zeroed_before) % length;
        for (size_t head = 0; head < heads; head++) {
            size_t line = (row / length * heads + head) * length + row % length;
            memcpy(chances + line * length + skipped, packed + (row * heads + head) * length,
                   (length - skipped) * sizeof(float));
        }
    }
    free(packed);
}
