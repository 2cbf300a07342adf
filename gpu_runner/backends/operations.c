/* The operations of device.h and layers.h, with the few rules that a shape cannot say. */
#include "gpu_runner/backends/device_private.h"
#include "gpu_runner/backends/layers.h"
#include "gpu_runner/backends/run.h"

void device_convert(Device *device, const Tensor *from, float scale, Overflow overflow,
                    Tensor *to) {
    device_run_convert(device, (ConvertCall){*from, *to, scale, overflow, to->format});
}

void device_fill_random(Device *device, uint32_t seed, Sparsity sparsity, Tensor *to) {
    device_require(device, sparsity == PRODUCT_DENSE || to->columns % 4 == 0,
                   "a 2:4 row must have a multiple of 4 elements");
    device_run_fill_random(device, (FillRandomCall){*to, seed, sparsity == PRODUCT_TWO_FOUR});
}

static bool embedding_fits(Device *device, const Tensor *table, const Tokens *tokens,
                           const Tensor *joined) {
    return device_require(device,
                          table->rows == tokens->vocabulary && joined->format == table->format &&
                              joined->columns == tokens->storage->columns * table->columns,
                          "a table must have a row for each token, and the format and width of the "
                          "rows that it gives or takes");
}

void device_embed(Device *device, const Tensor *table, const Tokens *tokens, Tensor *out) {
    if (embedding_fits(device, table, tokens, out)) {
        device_run_embed(device, (EmbedCall){*table, tokens_column(tokens),
                                             tensor_reshaped(out, table->columns)});
    }
}

void device_embed_backward(Device *device, const Tensor *gradients, const Tokens *tokens,
                           Tensor *table) {
    if (embedding_fits(device, table, tokens, gradients)) {
        device_run_embed_backward(device,
                                  (EmbedBackwardCall){tensor_reshaped(gradients, table->columns),
                                                      tokens_column(tokens), *table});
    }
}

void device_store_rows(Device *device, const Tensor *from, const Tokens *rows, Tensor *cache) {
    embedding_fits(device, cache, rows, from);
    device_run_store_rows(device, (StoreRowsCall){*from, tokens_column(rows), *cache});
}

void device_relu(Device *device, Tensor *values) {
    device_run_relu(device, (ReluCall){*values});
}

void device_relu_backward(Device *device, const Tensor *outputs, Tensor *gradients) {
    device_run_relu_backward(device, (ReluBackwardCall){*outputs, *gradients});
}

void device_gelu(Device *device, const Tensor *in, Tensor *out) {
    device_run_gelu(device, (GeluCall){*in, *out});
}

void device_gelu_backward(Device *device, const Tensor *in, Tensor *gradients) {
    device_run_gelu_backward(device, (GeluBackwardCall){*in, *gradients});
}

void device_add(Device *device, const Tensor *a, const Tensor *b, float scale, Tensor *out) {
    device_run_add(device, (AddCall){*a, *b, *out, scale});
}

void device_add_bias(Device *device, const Tensor *bias, Tensor *values) {
    device_run_add_bias(device, (AddBiasCall){*bias, *values});
}

void device_sum_rows(Device *device, const Tensor *from, Tensor *sum) {
    device_run_sum_rows(device, (SumRowsCall){*from, *sum});
}

void device_scale_rows(Device *device, const Tensor *from, const Tensor *factors, Tensor *to) {
    device_run_scale_rows(device, (ScaleRowsCall){*from, *factors, *to});
}

void device_mask(Device *device, const Tensor *keep, Tensor *values) {
    device_run_mask(device, (MaskCall){*keep, *values});
}

void device_dropout(Device *device, const Tensor *from, uint32_t seed, float rate, Tensor *to) {
    device_require(device, rate >= 0 && rate < 1, "a dropout rate must be at least 0 and below 1");
    device_run_dropout(device, (DropoutCall){*from, *to, seed, rate});
}

static Tensor targets_for(Device *device, const Tensor *logits, const Tokens *targets) {
    device_require(device, targets->vocabulary == logits->columns,
                   "there must be a logit for each token of the targets' vocabulary");
    return tokens_column(targets);
}

void device_softmax_gradient(Device *device, const Tensor *logits, const Tokens *targets,
                             float scale, Tensor *out) {
    device_run_softmax_gradient(
        device, (SoftmaxGradientCall){*logits, targets_for(device, logits, targets), *out, scale});
}

void device_cross_entropy(Device *device, const Tensor *logits, const Tensor *chances,
                          Tensor *losses) {
    device_run_cross_entropy(device, (CrossEntropyCall){*logits, *chances, *losses});
}

void device_token_loss(Device *device, const Tensor *logits, const Tokens *targets,
                       const Tensor *weights, Tensor *losses, Tensor *gradients) {
    device_run_token_loss(device, (TokenLossCall){*logits, targets_for(device, logits, targets),
                                                  tensor_or_none(weights), *losses,
                                                  tensor_or_none(gradients)});
}

void device_norm(Device *device, const Norm *norm) {
    device_run_norm(device,
                    (NormCall){*norm->in, *norm->gain, tensor_or_none(norm->bias),
                               *norm->statistics, *norm->out, norm->epsilon, norm->centres});
}

void device_norm_backward(Device *device, const Norm *norm, const Tensor *out_gradients,
                          Tensor *in_gradients, Tensor *gain_gradients) {
    if (gain_gradients != NULL) {
        device_run_gain_backward(device, (GainBackwardCall){*norm->in, *norm->statistics,
                                                            *out_gradients, *gain_gradients});
    }
    device_run_norm_backward(device,
                             (NormBackwardCall){*norm->in, *norm->gain, *norm->statistics,
                                                *out_gradients, *in_gradients, norm->centres});
}

void device_rope_turns(Device *device, const Tensor *positions, float base, Tensor *turns) {
    device_require(device, turns->columns % 2 == 0, "RoPE needs heads of an even size");
    device_run_rope_turns(device, (RopeTurnsCall){*positions, *turns, base});
}

static void turn(Device *device, const Tensor *turns, Tensor *values, float direction) {
    device_require(device,
                   turns->columns > 0 && turns->columns % 2 == 0 &&
                       values->columns % turns->columns == 0,
                   "RoPE needs rows of whole heads, of an even size");
    device_run_rope(device, (RopeCall){*turns, *values, direction});
}

void device_rope(Device *device, const Tensor *turns, Tensor *values) {
    turn(device, turns, values, 1);
}

void device_rope_backward(Device *device, const Tensor *turns, Tensor *gradients) {
    turn(device, turns, gradients, -1);
}

void device_update(Device *device, const Update *update, const Tensor *gradients, Tensor *means,
                   Tensor *squares, Tensor *weights) {
    if (update->kind == UPDATE_SGD) {
        device_run_sgd(device, (SgdCall){*gradients, *means, *weights, *update});
    } else {
        device_run_adamw(
            device, (AdamwCall){*gradients, *means, tensor_or_none(squares), *weights, *update});
    }
}

bool device_all_finite(Device *device, const Tensor *values) {
    bool finite = false;
    if (device->status == BACKEND_OK) {
        device->status = device->backend->all_finite(device->context, values, &finite);
    }
    return finite;
}
