/* What a transformer is made of. A zeroed switch is the choice of today's decoders: pre-norm
 * RMSNorm, rotary positions, scaled scores, an output matrix of its own and no dropout. So a config
 * names its sizes and then only what it changes.
 *
 *     x = embedding[token]
 *     each layer:  x += attention(norm(x));  x += down(gelu(up(norm(x))))
 *     logits = norm(x) · unembeddingᵀ
 *
 * With post-norm a sublayer is x = norm(x + f(x)), and there is no last norm. Matrices have no
 * biases, and all arithmetic is FP32. */
#pragma once

#include <stddef.h>

#include "core/base/error.h"

typedef enum {
    POSITIONS_ROPE,    /* queries and keys are turned by an angle that grows with the position */
    POSITIONS_LEARNED, /* a trained vector for each position is added to the embedding */
    POSITIONS_NONE,
} PositionKind;

/* The matrices of a layer. */
typedef enum {
    MATRIX_QUERY,
    MATRIX_KEY,
    MATRIX_VALUE,
    MATRIX_OUTPUT,
    MATRIX_UP,
    MATRIX_DOWN,
    LAYER_MATRICES,
} LayerMatrix;

#define LORA_QUERY_VALUE (1U << MATRIX_QUERY | 1U << MATRIX_VALUE)
#define LORA_ALL_MATRICES ((1U << LAYER_MATRICES) - 1)

/* A targeted matrix W acts as W + (alpha / rank) B A. */
typedef struct {
    size_t rank; /* 0 for no adapters */
    double alpha;
    unsigned targets; /* a bit for each LayerMatrix */
} Lora;

typedef struct {
    size_t vocabulary;
    size_t width;
    size_t layers;
    size_t heads;
    size_t kv_heads;   /* fewer than `heads` is grouped-query attention; 0 for as many */
    size_t head_width; /* 0 for width / heads */
    size_t mlp_width;
    size_t max_positions; /* every position is below it */
    double rope_base;     /* 0 for 10,000 */
    double dropout;       /* on the embedding and on each sublayer's output, while training */
    Lora lora;            /* set by host_transformer_add_lora */
    PositionKind positions;
    bool unscaled_scores; /* scores are not divided by the root of the head's width */
    bool post_norm;
    bool layer_norm; /* subtracts the mean and adds a bias, which RMSNorm does not */
    bool tied_embeddings;
    bool no_residual; /* a sublayer replaces x, and does not add to it */
    bool no_attention;
    bool no_mlp;
} TransformerConfig;

/* Whether the sizes fit together, and if not, why. */
bool transformer_config_check(const TransformerConfig *config, Error *error);

size_t transformer_head_width(const TransformerConfig *config);
size_t transformer_kv_heads(const TransformerConfig *config);
size_t transformer_query_width(const TransformerConfig *config); /* of all heads together */
size_t transformer_kv_width(const TransformerConfig *config); /* of one token's keys in a layer */
