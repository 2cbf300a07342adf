/* Operations element by element. */
#pragma once

#include "gpu_runner/backends/operations/operation.h"

typedef struct {
    Tensor from;
    Tensor to;
    float scale;
    Overflow overflow;
    NumberFormat format; /* of `to`, which the body may see widened */
} ConvertCall;

static const Operation convert_operation = {"a conversion",
                                            "rc",
                                            BY_ONE,
                                            {OPERAND(ConvertCall, from, "rc", READS | ANY_FORMAT),
                                             OPERAND(ConvertCall, to, "rc", WRITES | ANY_FORMAT)}};

PORTABLE void convert_body(const ConvertCall *call, Place at) {
    float value = value_at(&call->from, at.index) * call->scale;
    if (call->overflow == OVERFLOW_SATURATES) {
        value = number_round(call->format, value, OVERFLOW_SATURATES);
    }
    set_value(&call->to, at.index, value);
}

typedef struct {
    Tensor to;
    uint32_t seed;
    bool two_four;
} FillRandomCall;

static const Operation fill_random_operation = {
    "a random fill", "rc", BY_POSITION, {OPERAND(FillRandomCall, to, "rc", WRITES | ANY_FORMAT)}};

PORTABLE void fill_random_body(const FillRandomCall *call, Place at) {
    set_value(&call->to, at.index, kernel_random(call->seed, call->two_four, at.index));
}

/* NaN passes through ReLU and its gradient, as in PyTorch, so an overflow reaches the scaler. */
typedef struct {
    Tensor values;
} ReluCall;

static const Operation relu_operation = {
    "ReLU", "rc", BY_ONE, {OPERAND(ReluCall, values, "rc", CHANGES | ANY_FORMAT)}};

PORTABLE void relu_body(const ReluCall *call, Place at) {
    float value = value_at(&call->values, at.index);
    set_value(&call->values, at.index, value < 0 ? 0 : value);
}

typedef struct {
    Tensor outputs;
    Tensor gradients;
} ReluBackwardCall;

static const Operation relu_backward_operation = {
    "ReLU's gradient",
    "rc",
    BY_ONE,
    {OPERAND(ReluBackwardCall, outputs, "rc", READS | ANY_FORMAT),
     OPERAND(ReluBackwardCall, gradients, "rc", CHANGES | ANY_FORMAT)}};

PORTABLE void relu_backward_body(const ReluBackwardCall *call, Place at) {
    float gradient = value_at(&call->gradients, at.index);
    set_value(&call->gradients, at.index, value_at(&call->outputs, at.index) <= 0 ? 0 : gradient);
}

typedef struct {
    Tensor in;
    Tensor out;
} GeluCall;

static const Operation gelu_operation = {"GELU",
                                         "rc",
                                         BY_ONE,
                                         {OPERAND(GeluCall, in, "rc", READS | ANY_FORMAT),
                                          OPERAND(GeluCall, out, "rc", WRITES | ANY_FORMAT)}};

/* x (1 + tanh u) / 2 is x sigmoid(2u), and 2u is x (GELU_LINEAR + GELU_CUBIC x^2). */
#define GELU_LINEAR 1.59576912F
#define GELU_CUBIC 0.0713548163F

PORTABLE float gelu_gate(float x) {
    float small = kernel_exp(-fabsf(x * (GELU_LINEAR + GELU_CUBIC * x * x)));
    return (x < 0 ? small : 1) / (1 + small);
}

PORTABLE void gelu_body(const GeluCall *call, Place at) {
    float x = value_at(&call->in, at.index);
    set_value(&call->out, at.index, x * gelu_gate(x));
}

typedef struct {
    Tensor in;
    Tensor gradients;
} GeluBackwardCall;

static const Operation gelu_backward_operation = {
    "GELU's gradient",
    "rc",
    BY_ONE,
    {OPERAND(GeluBackwardCall, in, "rc", READS | ANY_FORMAT),
     OPERAND(GeluBackwardCall, gradients, "rc", CHANGES | ANY_FORMAT)}};

PORTABLE void gelu_backward_body(const GeluBackwardCall *call, Place at) {
    float x = value_at(&call->in, at.index);
    float gate = gelu_gate(x);
    float slope = gate + x * gate * (1 - gate) * (GELU_LINEAR + 3 * GELU_CUBIC * x * x);
    set_value(&call->gradients, at.index, value_at(&call->gradients, at.index) * slope);
}

typedef struct {
    Tensor a;
    Tensor b;
    Tensor out;
    float scale;
} AddCall;

static const Operation add_operation = {"an addition",
                                        "rc",
                                        BY_ONE,
                                        {OPERAND(AddCall, a, "rc", READS | ANY_FORMAT),
                                         OPERAND(AddCall, b, "rc", READS | ANY_FORMAT),
                                         OPERAND(AddCall, out, "rc", WRITES | ANY_FORMAT)}};

PORTABLE void add_body(const AddCall *call, Place at) {
    set_value(&call->out, at.index,
              value_at(&call->a, at.index) + value_at(&call->b, at.index) * call->scale);
}

typedef struct {
    Tensor bias;
    Tensor values;
} AddBiasCall;

static const Operation add_bias_operation = {
    "adding a bias",
    "rc",
    BY_ONE,
    {OPERAND(AddBiasCall, bias, "1c", READS),
     OPERAND(AddBiasCall, values, "rc", CHANGES | ANY_FORMAT)}};

PORTABLE void add_bias_body(const AddBiasCall *call, Place at) {
    set_value(&call->values, at.index,
              value_at(&call->values, at.index) + value_at(&call->bias, at.column));
}

/* Three operations fused, for the roofline lab: out = ReLU(values + bias) + residual. */
typedef struct {
    Tensor values;
    Tensor bias;
    Tensor residual;
    Tensor out;
} BiasReluAddCall;

static const Operation bias_relu_add_operation = {
    "a fused bias, ReLU and addition",
    "rc",
    BY_ONE,
    {OPERAND(BiasReluAddCall, values, "rc", READS | ANY_FORMAT),
     OPERAND(BiasReluAddCall, bias, "1c", READS),
     OPERAND(BiasReluAddCall, residual, "rc", READS | ANY_FORMAT),
     OPERAND(BiasReluAddCall, out, "rc", WRITES | ANY_FORMAT)}};

PORTABLE void bias_relu_add_body(const BiasReluAddCall *call, Place at) {
    float sum = value_at(&call->values, at.index) + value_at(&call->bias, at.column);
    set_value(&call->out, at.index, (sum < 0 ? 0 : sum) + value_at(&call->residual, at.index));
}

typedef struct {
    Tensor from;
    Tensor factors;
    Tensor to;
} ScaleRowsCall;

static const Operation scale_rows_operation = {
    "scaling rows",
    "rc",
    BY_ONE,
    {OPERAND(ScaleRowsCall, from, "rc", READS | ANY_FORMAT),
     OPERAND(ScaleRowsCall, factors, "r1", READS),
     OPERAND(ScaleRowsCall, to, "rc", WRITES | ANY_FORMAT)}};

PORTABLE void scale_rows_body(const ScaleRowsCall *call, Place at) {
    set_value(&call->to, at.index,
              value_at(&call->from, at.index) * value_at(&call->factors, at.row));
}

typedef struct {
    Tensor keep;
    Tensor values;
} MaskCall;

static const Operation mask_operation = {"masking",
                                         "rc",
                                         BY_ONE,
                                         {OPERAND(MaskCall, keep, "rc", READS | ANY_FORMAT),
                                          OPERAND(MaskCall, values, "rc", CHANGES | ANY_FORMAT)}};

PORTABLE void mask_body(const MaskCall *call, Place at) {
    float value = value_at(&call->values, at.index);
    set_value(&call->values, at.index, value_at(&call->keep, at.index) != 0 ? value : 0);
}

typedef struct {
    Tensor from;
    Tensor to;
    uint32_t seed;
    float rate;
} DropoutCall;

static const Operation dropout_operation = {"dropout",
                                            "rc",
                                            BY_POSITION,
                                            {OPERAND(DropoutCall, from, "rc", READS | ANY_FORMAT),
                                             OPERAND(DropoutCall, to, "rc", WRITES | ANY_FORMAT)}};

PORTABLE void dropout_body(const DropoutCall *call, Place at) {
    float draw = (float)(int32_t)(kernel_random_bits(call->seed, at.index) >> 40) * 0x1p-24F;
    float factor = draw < call->rate ? 0 : 1 / (1 - call->rate);
    set_value(&call->to, at.index, value_at(&call->from, at.index) * factor);
}

#define ELEMENT_OPERATIONS(X)                                                                      \
    X(CONVERT, ConvertCall, convert)                                                               \
    X(FILL_RANDOM, FillRandomCall, fill_random)                                                    \
    X(RELU, ReluCall, relu)                                                                        \
    X(RELU_BACKWARD, ReluBackwardCall, relu_backward)                                              \
    X(GELU, GeluCall, gelu)                                                                        \
    X(GELU_BACKWARD, GeluBackwardCall, gelu_backward)                                              \
    X(ADD, AddCall, add)                                                                           \
    X(ADD_BIAS, AddBiasCall, add_bias)                                                             \
    X(BIAS_RELU_ADD, BiasReluAddCall, bias_relu_add)                                               \
    X(SCALE_ROWS, ScaleRowsCall, scale_rows)                                                       \
    X(MASK, MaskCall, mask)                                                                        \
    X(DROPOUT, DropoutCall, dropout)
