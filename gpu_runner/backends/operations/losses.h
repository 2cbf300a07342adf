/* Cross-entropy over each row of logits, and its gradient. */
#pragma once

#include "gpu_runner/backends/operations/operation.h"

/* Inlined for each lane, the conversions would take most of nvcc's time. */
#ifdef __cplusplus
#define SHARED_COPY static __host__ __device__ __attribute__((noinline))
#else
#define SHARED_COPY PORTABLE
#endif

SHARED_COPY float converted_at(Tensor tensor, size_t index) {
    return number_load(tensor.format, tensor.memory, index);
}

SHARED_COPY void set_converted(Tensor tensor, size_t index, float value) {
    number_store(tensor.format, tensor.memory, index, value, OVERFLOW_ESCAPES);
}

/* lanes_at and set_lanes, for logits and gradients of any format. */
PORTABLE Lanes any_lanes_at(const Tensor *tensor, size_t row, size_t column) {
    ptrdiff_t left = columns_left(tensor, column);
    if (stored_format(tensor) == NUMBER_FP32) {
        return lanes_at(tensor, row, column);
    }
    Lanes lanes = lanes_of(0);
    EACH_LANE (lane) {
        if (lane < left) {
            lanes[lane] = converted_at(*tensor, row * tensor->columns + column + (size_t)lane);
        }
    }
    return lanes;
}

PORTABLE void set_any_lanes(const Tensor *tensor, size_t row, size_t column, Lanes lanes) {
    ptrdiff_t left = columns_left(tensor, column);
    if (stored_format(tensor) == NUMBER_FP32) {
        set_lanes(tensor, row, column, lanes);
        return;
    }
    EACH_LANE (lane) {
        if (lane < left) {
            set_converted(*tensor, row * tensor->columns + column + (size_t)lane, lanes[lane]);
        }
    }
}

/* Lanes beyond the row's end are minus infinity, which has no share in a softmax. */
PORTABLE Lanes logits_at(const Tensor *logits, size_t row, size_t column) {
    Lanes lanes = any_lanes_at(logits, row, column);
    ptrdiff_t left = columns_left(logits, column);
    return IS_RARE(left < KERNEL_LANES) ? lanes_join(lanes, left, lanes_of(-INFINITY)) : lanes;
}

/* Leaves each exp(logit - largest) in the FP32 tensor `kept`, unless that is NULL. */
PORTABLE Softmax row_softmax(const Tensor *logits, size_t row, const Tensor *kept) {
    Lanes largest = lanes_of(-INFINITY);
    EACH_LANES (column, logits->columns) {
        largest = lanes_larger(logits_at(logits, row, column), largest);
    }
    Softmax softmax = {lanes_largest(largest), 0};
    Lanes total = lanes_of(0);
    EACH_LANES (column, logits->columns) {
        Lanes weights = lanes_exp(logits_at(logits, row, column) - softmax.largest);
        total += weights;
        if (kept != NULL) {
            set_lanes(kept, row, column, weights);
        }
    }
    softmax.total = lanes_total(total);
    return softmax;
}

/* out = (softmax(logits) - onehot(target)) * scale. `out` may be `logits`. */
PORTABLE Softmax row_softmax_gradient(const Tensor *logits, size_t row, uint32_t target,
                                      float scale, const Tensor *out) {
    size_t target_index = row * logits->columns + target;
    float target_logit = value_at(logits, target_index);
    bool keeps = stored_format(out) == NUMBER_FP32; /* a narrower format would round them twice */
    Softmax softmax = row_softmax(logits, row, keeps ? out : NULL);
    float share = 1 / softmax.total;
    EACH_LANES (column, logits->columns) {
        Lanes weights = keeps ? lanes_at(out, row, column)
                              : lanes_exp(logits_at(logits, row, column) - softmax.largest);
        set_any_lanes(out, row, column, weights * share * scale);
    }
    set_value(out, target_index, (kernel_exp(target_logit - softmax.largest) * share - 1) * scale);
    return softmax;
}

typedef struct {
    Tensor logits;
    Tensor targets;
    Tensor out;
    float scale;
} SoftmaxGradientCall;

static const Operation softmax_gradient_operation = {
    "a softmax's gradient",
    "r1",
    BY_ONE,
    {OPERAND(SoftmaxGradientCall, logits, "rc", READS | ANY_FORMAT),
     OPERAND(SoftmaxGradientCall, targets, "r1", READS | RAW),
     OPERAND(SoftmaxGradientCall, out, "rc", WRITES | ANY_FORMAT)}};

PORTABLE void softmax_gradient_body(const SoftmaxGradientCall *call, Place at) {
    row_softmax_gradient(&call->logits, at.row, id_at(&call->targets, at.row), call->scale,
                         &call->out);
}

typedef struct {
    Tensor logits;
    Tensor chances;
    Tensor losses;
} CrossEntropyCall;

static const Operation cross_entropy_operation = {
    "a cross-entropy",
    "r1",
    BY_ONE,
    {OPERAND(CrossEntropyCall, logits, "rc", READS | ANY_FORMAT),
     OPERAND(CrossEntropyCall, chances, "rc", READS),
     OPERAND(CrossEntropyCall, losses, "r1", WRITES)}};

PORTABLE void cross_entropy_body(const CrossEntropyCall *call, Place at) {
    Softmax softmax = row_softmax(&call->logits, at.row, NULL);
    Lanes log_total = lanes_of(logf(softmax.total));
    Lanes loss = lanes_of(0);
    EACH_LANES (column, call->logits.columns) {
        Lanes surprise =
            log_total - (any_lanes_at(&call->logits, at.row, column) - softmax.largest);
        loss += lanes_at(&call->chances, at.row, column) * surprise;
    }
    set_value(&call->losses, at.row, lanes_total(loss));
}

typedef struct {
    Tensor logits;
    Tensor targets;
    Tensor weights;
    Tensor losses;
    Tensor gradients;
} TokenLossCall;

static const Operation token_loss_operation = {
    "the tokens' loss",
    "r1",
    BY_ONE,
    {OPERAND(TokenLossCall, logits, "rc", READS),
     OPERAND(TokenLossCall, targets, "r1", READS | RAW),
     OPERAND(TokenLossCall, weights, "r1", READS | OPTIONAL),
     OPERAND(TokenLossCall, losses, "r1", WRITES),
     OPERAND(TokenLossCall, gradients, "rc", WRITES | OPTIONAL)}};

PORTABLE void token_loss_body(const TokenLossCall *call, Place at) {
    uint32_t target = id_at(&call->targets, at.row);
    float logit = floats_of(&call->logits, at.row)[target];
    float weight = is_given(&call->weights) ? value_at(&call->weights, at.row) : 1;
    Softmax softmax =
        is_given(&call->gradients)
            ? row_softmax_gradient(&call->logits, at.row, target, weight, &call->gradients)
            : row_softmax(&call->logits, at.row, NULL);
    set_value(&call->losses, at.row, logf(softmax.total) - (logit - softmax.largest));
}

#define LOSS_OPERATIONS(X)                                                                         \
    X(SOFTMAX_GRADIENT, SoftmaxGradientCall, softmax_gradient)                                     \
    X(CROSS_ENTROPY, CrossEntropyCall, cross_entropy)                                              \
    X(TOKEN_LOSS, TokenLossCall, token_loss)
