/* Turns a row of logits into a token. */
#pragma once

#include <stdbool.h>

#include "gpu_runner/numerics/generator.h"

enum {
    SAMPLER_MAX_VOCABULARY = 128,
};

/* Zeroed, it is greedy. */
typedef struct {
    bool draws;         /* otherwise it takes the likeliest token */
    double temperature; /* divides the logits; 0 leaves only the likeliest token */
    double top_p;       /* keeps the fewest tokens whose chances add up to it; 0 keeps all */
} Sampler;

/* The softmax. A logit of minus infinity gets no chance. */
void sampler_chances(const float *logits, size_t count, double temperature, double *chances);

uint32_t sampler_pick(const Sampler *sampler, const float *logits, size_t count,
                      Generator *generator);
