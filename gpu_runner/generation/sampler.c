#include "gpu_runner/generation/sampler.h"

#include <math.h>

static size_t likeliest(const double *chances, size_t count) {
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        best = chances[i] > chances[best] ? i : best;
    }
    return best;
}

void sampler_chances(const float *logits, size_t count, double temperature, double *chances) {
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        best = logits[i] > logits[best] ? i : best;
    }
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        /* A failed device gives NaN, and its tokens must still be tokens. */
        double weight = temperature > 0 ? exp((logits[i] - logits[best]) / temperature) : 0;
        chances[i] = i == best ? 1 : fmax(weight, 0);
        sum += chances[i];
    }
    for (size_t i = 0; i < count; i++) {
        chances[i] /= sum;
    }
}

static void keep_nucleus(double *chances, size_t count, double top_p) {
    double kept[SAMPLER_MAX_VOCABULARY] = {0};
    double sum = 0;
    for (size_t taken = 0; taken < count && sum < top_p; taken++) {
        size_t best = likeliest(chances, count);
        kept[best] += chances[best];
        sum += chances[best];
        chances[best] = 0;
    }
    for (size_t i = 0; i < count; i++) {
        chances[i] = kept[i] / sum;
    }
}

uint32_t sampler_pick(const Sampler *sampler, const float *logits, size_t count,
                      Generator *generator) {
    double chances[SAMPLER_MAX_VOCABULARY] = {0};
    sampler_chances(logits, count, sampler->temperature, chances);
    if (sampler->top_p > 0) {
        keep_nucleus(chances, count, sampler->top_p);
    }
    return (uint32_t)(sampler->draws ? generator_pick(generator, chances, count)
                                     : likeliest(chances, count));
}
