/* Finds, among 64 columns, those that are won at every level of a pass. */
#ifndef CHOMP3_SOLVER_ROWS_FOUR_FULL_COLUMNS_H
#define CHOMP3_SOLVER_ROWS_FOUR_FULL_COLUMNS_H

#include "solver/rows/four/pass.h"
#include "solver/rows/rows_tuning.h"

#ifdef FOR_AVX2
#include <immintrin.h>
#endif

/* Bit i tells whether a[i] | b[i] | c is all ones. The arrays start cache lines. */
typedef uint64_t full_finder(const uint64_t *a, const uint64_t *b, uint64_t c);

static inline uint64_t find_full(const uint64_t *a, const uint64_t *b, uint64_t c)
{
    uint64_t full = 0;
#pragma GCC unroll 8
    for (int at = WORD_COLUMNS - 1; at >= 0; at--)
        full = 2 * full + ((a[at] | b[at] | c) == UINT64_MAX);
    return full;
}

#ifdef FOR_AVX2
FOR_AVX2 static inline uint64_t find_full_avx2(const uint64_t *a, const uint64_t *b, uint64_t c)
{
    const __m256i *a4 = (const __m256i *)a, *b4 = (const __m256i *)b;
    const __m256i rest = _mm256_set1_epi64x((long long)c), all = _mm256_set1_epi64x(-1);
    uint64_t full = 0;
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++, a4 += 8, b4 += 8) {
        __m256i is_full[8];
#pragma GCC unroll 8
        for (int at = 0; at < 8; at++)
            is_full[at] = _mm256_cmpeq_epi64(a4[at] | b4[at] | rest, all);
        const __m256i bytes =
            _mm256_packs_epi16(_mm256_packs_epi32(_mm256_packs_epi32(is_full[0], is_full[1]),
                                                  _mm256_packs_epi32(is_full[2], is_full[3])),
                               _mm256_packs_epi32(_mm256_packs_epi32(is_full[4], is_full[5]),
                                                  _mm256_packs_epi32(is_full[6], is_full[7])));
        /* Packing keeps the two halves of a vector apart, so pairs of columns are out of order. */
        const __m128i low = _mm256_castsi256_si128(bytes),
                      high = _mm256_extracti128_si256(bytes, 1);
        const __m256i ordered =
            _mm256_set_m128i(_mm_unpackhi_epi16(low, high), _mm_unpacklo_epi16(low, high));
        full |= (uint64_t)(uint32_t)_mm256_movemask_epi8(ordered) << 32 * half;
    }
    return full;
}
#endif

#endif
