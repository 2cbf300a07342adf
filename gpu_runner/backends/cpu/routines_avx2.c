/* Eight floats at a time. Only this file is compiled for AVX2, so the program still starts
 * on a processor that lacks it. */
#include "gpu_runner/backends/cpu/routines.h"

#ifdef __x86_64__

#include <immintrin.h>

#include "gpu_runner/backends/cpu/loops.h"

/* How many leading elements the vector loops convert. The portable ones take the rest. */
static size_t vector_part(NumberFormat format, size_t count) {
    return number_bytes(format) == 2 ? count - count % KERNEL_LANES : 0;
}

static __m256 widen_bf16(__m128i codes) {
    return _mm256_castsi256_ps(_mm256_slli_epi32(_mm256_cvtepu16_epi32(codes), 16));
}

static __m128i narrow_bf16(__m256 values) {
    __m256i bits = _mm256_castps_si256(values);
    __m256i odd = _mm256_and_si256(_mm256_srli_epi32(bits, 16), _mm256_set1_epi32(1));
    __m256i rounded = _mm256_add_epi32(bits, _mm256_add_epi32(odd, _mm256_set1_epi32(0x7fff)));
    /* Rounding could carry a NaN into a number. All ones is a NaN too. */
    __m256i is_nan = _mm256_castps_si256(_mm256_cmp_ps(values, values, _CMP_UNORD_Q));
    __m256i codes = _mm256_srli_epi32(_mm256_or_si256(rounded, is_nan), 16);
    return _mm_packus_epi32(_mm256_castsi256_si128(codes), _mm256_extracti128_si256(codes, 1));
}

static void widen(NumberFormat format, const void *packed, size_t count, float *values) {
    const uint16_t *codes = packed;
    size_t done = vector_part(format, count);
    for (size_t i = 0; i < done; i += KERNEL_LANES) {
        __m128i eight = _mm_loadu_si128((const __m128i *)(codes + i));
        _mm256_storeu_ps(values + i,
                         format == NUMBER_FP16 ? _mm256_cvtph_ps(eight) : widen_bf16(eight));
    }
    cpu_portable_routines.widen(format, codes + done, count - done, values + done);
}

static void narrow(const float *values, size_t count, NumberFormat format, void *packed) {
    uint16_t *codes = packed;
    size_t done = vector_part(format, count);
    for (size_t i = 0; i < done; i += KERNEL_LANES) {
        __m256 eight = _mm256_loadu_ps(values + i);
        _mm_storeu_si128((__m128i *)(codes + i),
                         format == NUMBER_FP16 ? _mm256_cvtps_ph(eight, _MM_FROUND_TO_NEAREST_INT)
                                               : narrow_bf16(eight));
    }
    cpu_portable_routines.narrow(values + done, count - done, format, codes + done);
}

const CpuRoutines cpu_avx2_routines = {widen, narrow, loops};

#endif
