/* RMSNorm and LayerNorm. */
#pragma once

#include "gpu_runner/backends/operations/operation.h"

enum {
    NORM_MEAN,
    NORM_INVERSE_DEVIATION,
};

PORTABLE Lanes normalised_at(const Tensor *in, const Tensor *statistics, size_t row,
                             size_t column) {
    const float *of_row = floats_of(statistics, row);
    return (lanes_at(in, row, column) - of_row[NORM_MEAN]) * of_row[NORM_INVERSE_DEVIATION];
}

typedef struct {
    Tensor in;
    Tensor gain;
    Tensor bias;
    Tensor statistics;
    Tensor out;
    float epsilon;
    bool centres;
} NormCall;

static const Operation norm_operation = {
    "a normalisation",
    "r1",
    BY_ONE,
    {OPERAND(NormCall, in, "rc", READS), OPERAND(NormCall, gain, "1c", READS),
     OPERAND(NormCall, bias, "1c", READS | OPTIONAL), OPERAND(NormCall, statistics, "r2", WRITES),
     OPERAND(NormCall, out, "rc", WRITES)}};

PORTABLE void norm_body(const NormCall *call, Place at) {
    size_t width = call->in.columns;
    float mean = 0;
    if (call->centres) {
        Lanes sum = lanes_of(0);
        EACH_LANES (column, width) {
            sum += lanes_at(&call->in, at.row, column);
        }
        mean = lanes_total(sum) / (float)width;
    }
    Lanes squares = lanes_of(0);
    EACH_LANES (column, width) {
        Lanes centred = lanes_at(&call->in, at.row, column) - mean;
        squares += lanes_join(centred * centred, columns_left(&call->in, column), lanes_of(0));
    }
    float inverse = 1 / sqrtf(lanes_total(squares) / (float)width + call->epsilon);
    floats_of(&call->statistics, at.row)[NORM_MEAN] = mean;
    floats_of(&call->statistics, at.row)[NORM_INVERSE_DEVIATION] = inverse;
    EACH_LANES (column, width) {
        Lanes out = (lanes_at(&call->in, at.row, column) - mean) * inverse *
                    lanes_at(&call->gain, 0, column);
        set_lanes(&call->out, at.row, column,
                  is_given(&call->bias) ? out + lanes_at(&call->bias, 0, column) : out);
    }
}

typedef struct {
    Tensor in;
    Tensor gain;
    Tensor statistics;
    Tensor out_gradients;
    Tensor in_gradients;
    bool centres;
} NormBackwardCall;

static const Operation norm_backward_operation = {
    "a normalisation's gradient",
    "r1",
    BY_ONE,
    {OPERAND(NormBackwardCall, in, "rc", READS), OPERAND(NormBackwardCall, gain, "1c", READS),
     OPERAND(NormBackwardCall, statistics, "r2", READS),
     OPERAND(NormBackwardCall, out_gradients, "rc", READS),
     OPERAND(NormBackwardCall, in_gradients, "rc", CHANGES)}};

PORTABLE Lanes gained_gradients_at(const NormBackwardCall *call, size_t row, size_t column) {
    return lanes_at(&call->out_gradients, row, column) * lanes_at(&call->gain, 0, column);
}

/* Neither the row's length nor, if it is centred, its mean reaches the output, so the gradient
 * loses its parts in those two directions. */
PORTABLE void norm_backward_body(const NormBackwardCall *call, Place at) {
    size_t width = call->in.columns;
    Lanes sum = lanes_of(0);
    Lanes along = lanes_of(0);
    EACH_LANES (column, width) {
        Lanes gradients = gained_gradients_at(call, at.row, column);
        sum += gradients;
        along += gradients * normalised_at(&call->in, &call->statistics, at.row, column);
    }
    float mean = call->centres ? lanes_total(sum) / (float)width : 0;
    float mean_along = lanes_total(along) / (float)width;
    float inverse = floats_of(&call->statistics, at.row)[NORM_INVERSE_DEVIATION];
    EACH_LANES (column, width) {
        Lanes left = gained_gradients_at(call, at.row, column) - mean -
                     normalised_at(&call->in, &call->statistics, at.row, column) * mean_along;
        set_lanes(&call->in_gradients, at.row, column,
                  lanes_at(&call->in_gradients, at.row, column) + left * inverse);
    }
}

typedef struct {
    Tensor in;
    Tensor statistics;
    Tensor out_gradients;
    Tensor gain_gradients;
} GainBackwardCall;

static const Operation gain_backward_operation = {
    "a gain's gradient",
    "1c",
    BY_LANES,
    {OPERAND(GainBackwardCall, in, "rc", READS), OPERAND(GainBackwardCall, statistics, "r2", READS),
     OPERAND(GainBackwardCall, out_gradients, "rc", READS),
     OPERAND(GainBackwardCall, gain_gradients, "1c", WRITES)}};

PORTABLE void gain_backward_body(const GainBackwardCall *call, Place at) {
    Lanes sum = lanes_of(0);
    for (size_t row = 0; row < call->in.rows; row++) {
        sum += lanes_at(&call->out_gradients, row, at.column) *
               normalised_at(&call->in, &call->statistics, row, at.column);
    }
    set_lanes(&call->gain_gradients, 0, at.column, sum);
}

#define NORM_OPERATIONS(X)                                                                         \
    X(NORM, NormCall, norm)                                                                        \
    X(NORM_BACKWARD, NormBackwardCall, norm_backward)                                              \
    X(GAIN_BACKWARD, GainBackwardCall, gain_backward)
