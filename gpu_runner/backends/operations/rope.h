/* Rotary position embedding. */
#pragma once

#include "gpu_runner/backends/operations/operation.h"

typedef struct {
    Tensor positions;
    Tensor turns;
    float base;
} RopeTurnsCall;

static const Operation rope_turns_operation = {
    "RoPE's turns",
    "rh",
    BY_ONE,
    {OPERAND(RopeTurnsCall, positions, "r1", READS), OPERAND(RopeTurnsCall, turns, "rh", WRITES)}};

PORTABLE void rope_turns_body(const RopeTurnsCall *call, Place at) {
    size_t half = call->turns.columns / 2;
    if (at.column < half) {
        float frequency = powf(call->base, -(float)at.column / (float)half);
        float angle = value_at(&call->positions, at.row) * frequency;
        set_value(&call->turns, at.index, cosf(angle));
        set_value(&call->turns, at.index + half, sinf(angle));
    }
}

typedef struct {
    Tensor turns;
    Tensor values;
    float direction; /* -1 turns back, which is the backward pass */
} RopeCall;

static const Operation rope_operation = {
    "RoPE",
    "r1",
    BY_ONE,
    {OPERAND(RopeCall, turns, "rh", READS), OPERAND(RopeCall, values, "rc", CHANGES)}};

PORTABLE void rope_body(const RopeCall *call, Place at) {
    size_t half = call->turns.columns / 2;
    const float *turns = floats_of(&call->turns, at.row);
    float *values = floats_of(&call->values, at.row);
    EACH_LANES (pair, half) {
        ptrdiff_t left = (ptrdiff_t)(half - pair);
        Lanes cosines = lanes_load(turns + pair, left);
        Lanes sines = lanes_load(turns + half + pair, left) * call->direction;
        for (size_t column = pair; column < call->values.columns; column += 2 * half) {
            Lanes x = lanes_load(values + column, left);
            Lanes y = lanes_load(values + column + half, left);
            lanes_store(values + column, left, x * cosines - y * sines);
            lanes_store(values + column + half, left, y * cosines + x * sines);
        }
    }
}

#define ROPE_OPERATIONS(X)                                                                         \
    X(ROPE_TURNS, RopeTurnsCall, rope_turns)                                                       \
    X(ROPE, RopeCall, rope)
