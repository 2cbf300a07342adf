/* What a forward pass leaves for the backward pass. */
#pragma once

#include "gpu_runner/transformer/forward.h"
#include "gpu_runner/transformer/stack.h"

struct Pass {
    Transformer *model;
    Stack *stack;
    size_t most_length;
    size_t length; /* of the last batch */
    Tensor *logits;
    Tokens *targets;
    Tensor *losses;
    KeyRange *ranges; /* this and the next two are on the host, with an entry for each token */
    float *host_losses;
    float *shares; /* of each label in the loss; they add up to 1 */
    bool drops;
};
