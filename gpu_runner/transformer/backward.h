/* The backward pass: the forward pass in reverse, by the chain rule. */
#pragma once

#include "gpu_runner/transformer/forward.h"

typedef struct Backprop Backprop;

Backprop *backprop_create(Pass *pass);

/* Sets the gradients of the pass's last loss, in each parameter that is not frozen. */
void backprop_run(Backprop *backprop);

/* The same for another loss, such as distillation's, given its gradient for each logit. */
void backprop_run_from(Backprop *backprop, const float *logit_gradients);
