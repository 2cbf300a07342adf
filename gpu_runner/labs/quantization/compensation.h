/* GPTQ and SparseGPT, which share one idea. Inputs are correlated, so the error that rounding or
 * removing one weight makes in the output can be partly undone by the weights not yet settled.
 *
 * `weights` have a row for each output, and `inputs` a row for each example. */
#pragma once

#include "gpu_runner/labs/quantization/layer.h"

/* INT4, with a scale for each output. */
HostMatrix gptq_round(Trial *trial, HostMatrix weights, HostMatrix inputs);

/* Two of each four neighbours become zero. */
HostMatrix sparsegpt_prune(Trial *trial, HostMatrix weights, HostMatrix inputs);
