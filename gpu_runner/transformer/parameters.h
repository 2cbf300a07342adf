/* A transformer's weights on a device. */
#pragma once

#include "gpu_runner/backends/device.h"
#include "gpu_runner/transformer/weights.h"

typedef struct {
    ParameterInfo info;
    Tensor *weights;
    Tensor *gradients; /* NULL until the model has a backward pass */
    /* Gets no gradient and no update. It may change between steps. In a model with adapters, all
     * else starts frozen. */
    bool frozen;
} Parameter;

typedef struct {
    Parameter *matrix;
    Parameter *lora_a; /* NULL without an adapter */
    Parameter *lora_b;
} Linear;

typedef struct {
    Parameter *gain;
    Parameter *bias; /* LayerNorm only */
} NormWeights;

typedef struct {
    NormWeights norms[LAYER_NORMS];
    Linear linears[LAYER_MATRICES];
} LayerWeights;

typedef struct {
    Arena *arena;
    Device *device;
    TransformerConfig config;
    size_t count;
    Parameter *parameters; /* in the host's order; the fields below point into it */
    Parameter *embedding;
    Parameter *positions;
    Parameter *unembedding; /* the embedding itself when tied */
    NormWeights last_norm;
    LayerWeights *layers;
    Tensor *rotations; /* RoPE's cosines and sines for each position */
} Transformer;

Transformer *transformer_upload(Arena *arena, Device *device, const HostTransformer *host);
void transformer_download(const Transformer *model, HostTransformer *host); /* of the same config */
