/* The optimizers' steps, around the rules of numerics/update.h. */
#pragma once

#include "gpu_runner/backends/operations/operation.h"
#include "gpu_runner/numerics/update.h"

typedef struct {
    Tensor gradients;
    Tensor velocities;
    Tensor weights;
    Update update;
} SgdCall;

static const Operation sgd_operation = {"an SGD step",
                                        "rc",
                                        BY_ONE,
                                        {OPERAND(SgdCall, gradients, "rc", READS | ANY_FORMAT),
                                         OPERAND(SgdCall, velocities, "rc", CHANGES | ANY_FORMAT),
                                         OPERAND(SgdCall, weights, "rc", CHANGES | ANY_FORMAT)}};

PORTABLE void sgd_body(const SgdCall *call, Place at) {
    float velocity = value_at(&call->velocities, at.index);
    float weight = update_sgd(&call->update, value_at(&call->weights, at.index),
                              value_at(&call->gradients, at.index), &velocity);
    set_value(&call->weights, at.index, weight);
    set_value(&call->velocities, at.index, velocity);
}

typedef struct {
    Tensor gradients;
    Tensor means;
    Tensor squares;
    Tensor weights;
    Update update;
} AdamwCall;

static const Operation adamw_operation = {
    "an AdamW step",
    "rc",
    BY_ONE,
    {OPERAND(AdamwCall, gradients, "rc", READS | ANY_FORMAT),
     OPERAND(AdamwCall, means, "rc", CHANGES | ANY_FORMAT),
     OPERAND(AdamwCall, squares, "rc", CHANGES | ANY_FORMAT),
     OPERAND(AdamwCall, weights, "rc", CHANGES | ANY_FORMAT)}};

PORTABLE void adamw_body(const AdamwCall *call, Place at) {
    float mean = value_at(&call->means, at.index);
    float square = value_at(&call->squares, at.index);
    float weight = update_adamw(&call->update, value_at(&call->weights, at.index),
                                value_at(&call->gradients, at.index), &mean, &square);
    set_value(&call->weights, at.index, weight);
    set_value(&call->means, at.index, mean);
    set_value(&call->squares, at.index, square);
}

#define OPTIMIZER_OPERATIONS(X)                                                                    \
    X(SGD, SgdCall, sgd)                                                                           \
    X(ADAMW, AdamwCall, adamw)
