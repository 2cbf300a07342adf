/* Scalar arithmetic that gives the same bits on the host and on a device. The bodies in operations/
 * are built from it. */
#pragma once

#include "gpu_runner/numerics/number.h"

PORTABLE bool kernel_is_finite(float value) {
    return (float_to_bits(value) & 0x7f800000) != 0x7f800000;
}

/* SplitMix64's output number `index`, which needs none of those before it. */
PORTABLE uint64_t kernel_random_bits(uint32_t seed, uint64_t index) {
    uint64_t bits = (((uint64_t)seed << 32) + index + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

PORTABLE float kernel_random(uint32_t seed, bool two_four, size_t index) {
    if (two_four) {
        const uint32_t pairs = 0x3569ac; /* the six ways to keep two of four, a digit each */
        size_t choice = (uint32_t)kernel_random_bits(seed, index / 4) % 6;
        if ((pairs >> (4 * choice + index % 4) & 1) == 0) {
            return 0;
        }
    }
    return (float)(kernel_random_bits(seed, index) >> 40) * 0x1p-23F - 1;
}

/* exp(x) = 2^n exp(r), with n the integer nearest x / ln 2 and a Taylor series for exp(r). Each
 * library's expf rounds in its own way; this one gives the same bits in scalar and vector code. */
#define EXP_LOWEST (-87.0F)   /* below it the result would be subnormal, and is taken as zero */
#define EXP_ROUNDER 0x1.8p23F /* adding it leaves the nearest integer in the low bits */
#define EXP_LOG2_E 1.44269504F
#define EXP_LN2_HIGH 0.693359375F /* so short that its product with n is exact */
#define EXP_LN2_LOW (-2.12194440e-4F)
#define EXP_SERIES(r)                                                                              \
    (1 +                                                                                           \
     (r) * (1 + (r) * (0.5F + (r) * (1.0F / 6 + (r) * (1.0F / 24 + (r) * (1.0F / 120 +             \
                                                                          (r) * (1.0F / 720)))))))

/* For x of at most 0. The relative error is under 4e-7. */
PORTABLE float kernel_exp(float x) {
    float shifted = x * EXP_LOG2_E + EXP_ROUNDER;
    float n = shifted - EXP_ROUNDER;
    float r = x - n * EXP_LN2_HIGH - n * EXP_LN2_LOW;
    float power = float_from_bits((float_to_bits(shifted) + 127) << 23);
    return x < EXP_LOWEST ? 0 : EXP_SERIES(r) * power;
}

/* A row is summed as this many interleaved parts, which is the order that vector code has. */
enum {
    KERNEL_LANES = 8,
};

PORTABLE float kernel_add_lanes(const float *lanes) {
    return ((lanes[0] + lanes[1]) + (lanes[2] + lanes[3])) +
           ((lanes[4] + lanes[5]) + (lanes[6] + lanes[7]));
}

/* softmax(z)[i] is exp(z[i] - largest) / total. */
typedef struct {
    float largest;
    float total;
} Softmax;

PORTABLE Softmax kernel_softmax(NumberFormat format, const void *logits, size_t count) {
    Softmax softmax = {-INFINITY, 0};
    for (size_t i = 0; i < count; i++) {
        float logit = number_load(format, logits, i);
        softmax.largest = logit > softmax.largest ? logit : softmax.largest;
    }
    float lanes[KERNEL_LANES] = {0};
    for (size_t i = 0; i < count; i++) {
        lanes[i % KERNEL_LANES] += kernel_exp(number_load(format, logits, i) - softmax.largest);
    }
    softmax.total = kernel_add_lanes(lanes);
    return softmax;
}
