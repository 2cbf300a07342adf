/* The operations of a transformer, on a device. Activations are [batch * time, width] matrices,
 * with a row's heads side by side. Tensors are FP32, but where operations/ allows any format. A
 * result replaces what its tensor held, unless it is said to be added. */
#pragma once

#include "gpu_runner/backends/device.h"
#include "gpu_runner/backends/key_range.h"

/* out = a + b * scale. `out` may be either of them. */
void device_add(Device *device, const Tensor *a, const Tensor *b, float scale, Tensor *out);

/* Adds the one row of `bias` to every row. Its gradient is the sum of the rows' gradients. */
void device_add_bias(Device *device, const Tensor *bias, Tensor *values);
void device_sum_rows(Device *device, const Tensor *from, Tensor *sum);

/* PyTorch's gelu(approximate="tanh"). The gradients of `out` become those of `in`. */
void device_gelu(Device *device, const Tensor *in, Tensor *out);
void device_gelu_backward(Device *device, const Tensor *in, Tensor *gradients);

/* Zeroes each element with a chance of `rate`, and divides the others by 1 - rate. `to` may be
 * `from`. The backward pass is the same call on the gradients, with the same seed. */
void device_dropout(Device *device, const Tensor *from, uint32_t seed, float rate, Tensor *to);

/* Each row's cross-entropy against its target, in nats and unweighted, into the column `losses`.
 * `gradients` gets (softmax - onehot) * the row's weight, and may be NULL, or `logits` itself.
 * `weights` is a column, or NULL for all ones. */
void device_token_loss(Device *device, const Tensor *logits, const Tokens *targets,
                       const Tensor *weights, Tensor *losses, Tensor *gradients);

/* Normalisation */

typedef struct {
    const Tensor *in;
    const Tensor *gain; /* one row */
    const Tensor *bias; /* one row, or NULL */
    Tensor *statistics; /* [rows, 2]: the mean and 1 / deviation, kept for the backward pass */
    Tensor *out;
    float epsilon;
    bool centres; /* LayerNorm subtracts the mean, and RMSNorm does not */
} Norm;

void device_norm(Device *device, const Norm *norm);

/* ADDS to `in_gradients`, as a residual stream needs. `gain_gradients` may be NULL. The bias's
 * gradients are device_sum_rows of `out_gradients`. */
void device_norm_backward(Device *device, const Norm *norm, const Tensor *out_gradients,
                          Tensor *in_gradients, Tensor *gain_gradients);

/* Rotary position embedding */

/* From a column of positions, fills `turns`, [rows, head size], with the cosines and then the
 * sines of position * base^(-2i / head size). One serves every layer. */
void device_rope_turns(Device *device, const Tensor *positions, float base, Tensor *turns);

/* In every head, turns element i with element i + head size / 2, as Llama's rotate_half does. */
void device_rope(Device *device, const Tensor *turns, Tensor *values);
void device_rope_backward(Device *device, const Tensor *turns, Tensor *gradients);

/* Attention */

typedef struct AttentionMask AttentionMask;

/* Room for the ranges of up to `most_queries`, among keys numbered below `key_count`. */
AttentionMask *device_attention_mask(Device *device, size_t most_queries, size_t key_count);
void device_upload_mask(Device *device, const KeyRange *ranges, size_t count, AttentionMask *to);

typedef struct {
    const Tensor *queries;     /* [rows, heads * head_size] */
    const Tensor *keys;        /* [any rows, key heads * head_size]; neighbouring heads share one */
    const Tensor *values;      /* as `keys` */
    const AttentionMask *mask; /* a range for each query */
    /* For a paged cache: the row of `keys` and `values` that holds each numbered key. If NULL, a
     * key's number is its row. */
    const Tokens *key_rows;
    /* [rows, heads * n], where n is at least the most keys that a query has. Each head's part
     * starts with the key `first - zeroed_before`, and is zero after the query's last key. */
    Tensor *probabilities;
    Tensor *out; /* as `queries` */
    size_t head_size;
    float scale; /* of the scores: usually 1 / sqrt(head_size) */
} Attention;

void device_attention(Device *device, const Attention *attention);

/* Each has the shape of what it is the gradient of. */
typedef struct {
    const Tensor *out;
    Tensor *scores; /* working room, shaped as the probabilities; one serves every layer */
    Tensor *queries;
    Tensor *keys;
    Tensor *values;
} AttentionGradients;

/* After device_attention, which must have had no `key_rows`. */
void device_attention_backward(Device *device, const Attention *attention,
                               const AttentionGradients *gradients);

/* Copies each row of `from` to the row of `cache` that `rows` names. No row may be named twice.
 * device_embed is the way back. */
void device_store_rows(Device *device, const Tensor *from, const Tokens *rows, Tensor *cache);
