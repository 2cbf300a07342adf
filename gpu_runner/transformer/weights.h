/* A transformer's weights on the host, where they outlast a device. An arena owns them. */
#pragma once

#include "core/base/arena.h"
#include "gpu_runner/numerics/generator.h"
#include "gpu_runner/transformer/config.h"

typedef enum {
    ROLE_EMBEDDING,   /* vocabulary × width */
    ROLE_POSITIONS,   /* max_positions × width */
    ROLE_UNEMBEDDING, /* vocabulary × width; absent when tied */
    ROLE_GAIN,        /* a norm's, 1 × width, as is its bias */
    ROLE_BIAS,
    ROLE_MATRIX, /* outputs × inputs, as in PyTorch */
    ROLE_LORA_A, /* rank × inputs */
    ROLE_LORA_B, /* outputs × rank */
} ParameterRole;

typedef enum {
    NORM_OF_ATTENTION,
    NORM_OF_MLP,
    LAYER_NORMS,
} NormPlace;

typedef struct {
    ParameterRole role;
    unsigned part; /* a LayerMatrix or a NormPlace, by the role */
    size_t layer;  /* embeddings have 0; the last norm and the unembedding have `layers` */
    size_t rows;
    size_t columns;
} ParameterInfo;

typedef struct {
    ParameterInfo info;
    float *values;
} HostParameter;

/* A copy of this struct shares its values, and may change any switch that has no weights of its
 * own: RoPE's base, dropout, score scaling, LoRA's alpha (0 turns adapters off) and,
 * unless positions are learned, max_positions. */
typedef struct {
    TransformerConfig config;
    size_t count;
    HostParameter *parameters;
} HostTransformer;

/* Every parameter that a config calls for, with no values. */
HostTransformer host_transformer_layout(Arena *arena, TransformerConfig config);

/* Each parameter has its own stream of `seed`, so two configs start alike in what they share. */
HostTransformer host_transformer_draw(Arena *arena, TransformerConfig config, uint32_t seed);
HostTransformer host_transformer_copy(Arena *arena, const HostTransformer *original);

/* NULL if the model has none such. */
HostParameter *host_transformer_find(const HostTransformer *host, ParameterRole role, size_t layer,
                                     unsigned part);

size_t host_transformer_size(const HostTransformer *host); /* how many weights, with adapters */

/* A copy with adapters. A is random and B is zero, so it starts as the same function. Any
 * adapters that `base` has are merged first. */
HostTransformer host_transformer_add_lora(Arena *arena, const HostTransformer *base, Lora lora,
                                          uint32_t seed);

/* A copy in which each adapter has been added into its matrix, and is gone. */
HostTransformer host_transformer_merge_lora(Arena *arena, const HostTransformer *adapted);
