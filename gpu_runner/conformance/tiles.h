/* Compares the Tensor Core model with whatever multiplies 16 × 16 tiles: on a GPU, one WMMA call
 * for each. cuBLASLt cannot serve, because its order of addition is not published. */
#pragma once

#include "gpu_runner/numerics/tensor_core.h"

enum {
    TILE_SIDE = 16,
    TILE_ELEMENTS = TILE_SIDE * TILE_SIDE,
    TILE_COUNT = 64,
};

/* Row-major tiles, one after another. */
typedef struct {
    NumberFormat input;
    NumberFormat output;
    float a[TILE_COUNT * TILE_ELEMENTS];
    float b[TILE_COUNT * TILE_ELEMENTS];
    float c[TILE_COUNT * TILE_ELEMENTS];
    float d[TILE_COUNT * TILE_ELEMENTS]; /* a bᵀ + c, for the caller to fill */
} Tiles;

/* Seeded operands, from those of one size to those that span the format, subnormals included. */
void tiles_fill(Tiles *tiles, NumberFormat input, NumberFormat output);

/* What the model gives for element `index` of d. */
float tiles_model(const Tiles *tiles, const TensorCore *core, size_t index);

/* Whether d is what the model gives, bit for bit. Either way `detail` says how many match. */
bool tiles_match(const Tiles *tiles, const TensorCore *core, Error *detail);
