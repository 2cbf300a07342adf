/* A matrix with its optional LoRA adapter, forward and backward.
 *
 *     y = x Wᵀ + h Bᵀ,  where h = (alpha / rank) x Aᵀ
 *
 * h has only `rank` columns, so the adapter costs little, and B A is never formed. Going backward,
 * each product y = x Mᵀ gives dM = dyᵀ x and dx = dy M. A frozen matrix skips the first. */
#pragma once

#include "gpu_runner/transformer/rows.h"

typedef struct {
    const Transformer *model;
    const Linear *weights;
    const Tensor *in;
    Tensor *narrow; /* h; NULL without an adapter */
    Tensor *out;
} Projection;

Projection projection_create(TokenRows *rows, const Linear *weights, const Tensor *in);
void projection_forward(const Projection *projection);

typedef struct {
    const Tensor *out;
    Tensor *narrow; /* working room, for a projection with an adapter */
    Tensor *in;
    bool adds; /* to `in`, because another projection has the same input */
} ProjectionGradients;

void projection_backward(const Projection *projection, ProjectionGradients gradients);
