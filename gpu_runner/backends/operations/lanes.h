/* KERNEL_LANES floats that add, subtract and multiply as one. A compiler may not reorder a sum, so
 * a body that sums along a row says the order itself, and then every device gives the same bits.
 * In C they are a vector register, and in a CUDA thread an array. */
#pragma once

#include <stddef.h>

#include "gpu_runner/backends/kernels.h"

#ifdef __cplusplus
struct Lanes {
    float lanes[KERNEL_LANES];
    __host__ __device__ float &operator[](int lane) {
        return lanes[lane];
    }
};
#else
/* Only inline functions pass them, so their calling convention does not matter. */
#pragma GCC diagnostic ignored "-Wpsabi"
typedef float Lanes __attribute__((vector_size(KERNEL_LANES * sizeof(float))));
#endif

#if defined(__AVX2__) && !defined(__cplusplus)
#define LANES_IN_AVX2
#include <immintrin.h>
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
#endif

#define IS_RARE(condition) __builtin_expect(condition, 0)

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name
#define EACH_LANE(lane) for (int lane = 0; (lane) < KERNEL_LANES; (lane)++)

PORTABLE Lanes lanes_of(float value) {
    Lanes lanes = {value, value, value, value, value, value, value, value};
    return lanes;
}

#ifdef __cplusplus
#define LANES_OPERATOR(sign)                                                                       \
    PORTABLE Lanes operator sign(Lanes a, Lanes b) {                                               \
        EACH_LANE (lane) {                                                                         \
            a[lane] = a[lane] sign b[lane];                                                        \
        }                                                                                          \
        return a;                                                                                  \
    }                                                                                              \
    PORTABLE Lanes operator sign(Lanes a, float b) {                                               \
        return a sign lanes_of(b);                                                                 \
    }
LANES_OPERATOR(+)
LANES_OPERATOR(-)
LANES_OPERATOR(*)

PORTABLE void operator+=(Lanes &a, Lanes b) {
    a = a + b;
}
#endif

PORTABLE float lanes_total(Lanes a) {
    return ((a[0] + a[1]) + (a[2] + a[3])) + ((a[4] + a[5]) + (a[6] + a[7]));
}

#ifdef LANES_IN_AVX2
/* Each of these gives the bits of its plain version below, which says what it does. */

PORTABLE __m256i lanes_below(ptrdiff_t count) {
    return _mm256_cmpgt_epi32(_mm256_set1_epi32((int)count),
                              _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}

/* Masked moves are slow, so half a head of 8 has its own case. */
PORTABLE Lanes lanes_load(const float *from, ptrdiff_t count) {
    if (!IS_RARE(count < KERNEL_LANES)) {
        return _mm256_loadu_ps(from);
    }
    return count == KERNEL_LANES / 2 ? _mm256_zextps128_ps256(_mm_loadu_ps(from))
                                     : _mm256_maskload_ps(from, lanes_below(count));
}

PORTABLE void lanes_store(float *to, ptrdiff_t count, Lanes lanes) {
    if (!IS_RARE(count < KERNEL_LANES)) {
        _mm256_storeu_ps(to, lanes);
    } else if (count == KERNEL_LANES / 2) {
        _mm_storeu_ps(to, _mm256_castps256_ps128(lanes));
    } else {
        _mm256_maskstore_ps(to, lanes_below(count), lanes);
    }
}

PORTABLE Lanes lanes_join(Lanes head, ptrdiff_t count, Lanes tail) {
    return _mm256_blendv_ps(tail, head, _mm256_castsi256_ps(lanes_below(count)));
}

PORTABLE Lanes lanes_larger(Lanes a, Lanes b) {
    return _mm256_max_ps(a, b);
}

PORTABLE Lanes lanes_exp(Lanes x) {
    Lanes shifted = x * EXP_LOG2_E + EXP_ROUNDER;
    Lanes n = shifted - EXP_ROUNDER;
    Lanes r = x - n * EXP_LN2_HIGH - n * EXP_LN2_LOW;
    __m256i exponent = _mm256_add_epi32(_mm256_castps_si256(shifted), _mm256_set1_epi32(127));
    Lanes power = _mm256_castsi256_ps(_mm256_slli_epi32(exponent, 23));
    return _mm256_andnot_ps(_mm256_cmp_ps(x, lanes_of(EXP_LOWEST), _CMP_LT_OQ),
                            EXP_SERIES(r) * power);
}

PORTABLE Lanes lanes_totals(const Lanes *a) {
    Lanes low = _mm256_hadd_ps(_mm256_hadd_ps(a[0], a[1]), _mm256_hadd_ps(a[2], a[3]));
    Lanes high = _mm256_hadd_ps(_mm256_hadd_ps(a[4], a[5]), _mm256_hadd_ps(a[6], a[7]));
    return _mm256_permute2f128_ps(low, high, 0x20) + _mm256_permute2f128_ps(low, high, 0x31);
}

#else

/* A CUDA thread moves a float at a time in any case, and its memcpy would move bytes. */
PORTABLE bool lanes_move_whole(ptrdiff_t count) {
#ifdef __cplusplus
    return false;
#else
    return count >= KERNEL_LANES;
#endif
}

/* Each moves no more than `count` floats, which may be none. The other lanes load as zero. */
PORTABLE Lanes lanes_load(const float *from, ptrdiff_t count) {
    Lanes lanes = lanes_of(0);
    if (lanes_move_whole(count)) {
        memcpy(&lanes, from, sizeof lanes);
        return lanes;
    }
    EACH_LANE (lane) {
        lanes[lane] = lane < count ? from[lane] : 0;
    }
    return lanes;
}

PORTABLE void lanes_store(float *to, ptrdiff_t count, Lanes lanes) {
    if (lanes_move_whole(count)) {
        memcpy(to, &lanes, sizeof lanes);
        return;
    }
    EACH_LANE (lane) {
        if (lane < count) {
            to[lane] = lanes[lane];
        }
    }
}

/* The first `count` lanes of `head`, and the others of `tail`. Any count will do. */
PORTABLE Lanes lanes_join(Lanes head, ptrdiff_t count, Lanes tail) {
    EACH_LANE (lane) {
        tail[lane] = lane < count ? head[lane] : tail[lane];
    }
    return tail;
}

/* A NaN in `a` is passed over. */
PORTABLE Lanes lanes_larger(Lanes a, Lanes b) {
    EACH_LANE (lane) {
        b[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
    }
    return b;
}

PORTABLE Lanes lanes_exp(Lanes x) {
    EACH_LANE (lane) {
        x[lane] = kernel_exp(x[lane]);
    }
    return x;
}

/* Lane i is the total of a[i]. */
PORTABLE Lanes lanes_totals(const Lanes *a) {
    Lanes totals = lanes_of(0);
    EACH_LANE (lane) {
        totals[lane] = lanes_total(a[lane]);
    }
    return totals;
}

#endif

PORTABLE float larger(float a, float b) {
    return a > b ? a : b;
}

PORTABLE float lanes_largest(Lanes a) {
    return larger(larger(larger(a[0], a[1]), larger(a[2], a[3])),
                  larger(larger(a[4], a[5]), larger(a[6], a[7])));
}
