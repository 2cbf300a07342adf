/* The layers from the embedding to the last norm, with every activation kept. Training and
 * generation both run this one stack. They differ only in where attention finds its keys.
 *
 * The tensors are wired together once, when the stack is made: each step names its input, which is
 * an earlier step's output. A run is then only the operations, in order. */
#pragma once

#include "gpu_runner/backends/layers.h"
#include "gpu_runner/transformer/linear.h"

/* The residual connection and the norm that surround attention or the MLP. */
typedef struct {
    const NormWeights *weights;
    Norm norm;
    const Tensor *in;
    const Tensor *branch_in; /* `in`, normalised if the norm comes first */
    Tensor *sum;             /* the branch's output, to which `in` is then added */
    const Tensor *out;       /* `sum`, normalised if the norm comes last */
    uint32_t dropout_seed;
} Sublayer;

typedef struct {
    Projection projections[LAYER_MATRICES];
    Sublayer attending;
    Attention attention;
    Tensor *cached_keys; /* if set, new keys are stored here and attention reads from here */
    Tensor *cached_values;
    Sublayer mlp;
    Tensor *activated;
    const Tensor *out;
} Layer;

typedef struct {
    const Transformer *model;
    TokenRows rows;
    Tokens *tokens;
    Tokens *positions;
    AttentionMask *mask;
    const Tokens *cache_rows; /* where each token's keys and values go, if layers have a cache */
    Tensor *position_values;  /* each token's rotations, or its learned vector */
    Tensor *embedded;
    Layer *layers;
    Norm last_norm;
    const Tensor *out;
    Generator dropout_seeds;
    float dropout; /* the rate that the last run used */
    uint32_t embedding_dropout_seed;
} Stack;

typedef struct {
    size_t tokens;
    size_t keys;      /* of all the tokens together */
    size_t keys_each; /* the most that one token sees */
} StackSize;

Stack *stack_create(const Transformer *model, StackSize most);

typedef struct {
    const uint32_t *tokens;
    const uint32_t *positions;
    const KeyRange *ranges;
    size_t count;
    size_t keys_each;
    float dropout;
} StackInput;

/* The input must be within the stack's size. */
void stack_run(Stack *stack, StackInput input);

/* logits = hidden · unembeddingᵀ */
void stack_unembed(const Stack *stack, const Tensor *hidden, Tensor *logits);
