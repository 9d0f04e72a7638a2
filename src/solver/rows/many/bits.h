/* Strings of bits, which may be read from any bit on. For speed, these functions read and write up
 * to a few words past the end, so what lies there is rubbish. */
#ifndef CHOMP3_SOLVER_ROWS_MANY_BITS_H
#define CHOMP3_SOLVER_ROWS_MANY_BITS_H

#include <stddef.h>
#include <stdint.h>

enum { BITS_PER_WORD = 64, VECTOR_WORDS = 4, VECTOR_BITS = VECTOR_WORDS * BITS_PER_WORD };

typedef uint64_t bit_vector
    __attribute__((vector_size(VECTOR_WORDS * sizeof(uint64_t)), aligned(8), may_alias));

#define BITS_INLINE __attribute__((always_inline)) static inline

static inline size_t bits_bytes(int64_t count)
{
    return (size_t)(count / VECTOR_BITS + 3) * sizeof(bit_vector);
}

BITS_INLINE void bits_set(uint64_t *bits, uint64_t at)
{
    bits[at / BITS_PER_WORD] |= UINT64_C(1) << at % BITS_PER_WORD;
}

/* The 64 bits from `at` on. */
BITS_INLINE uint64_t bits_word(const uint64_t *bits, uint64_t at)
{
    const uint64_t *word = bits + at / BITS_PER_WORD;
    return word[0] >> at % BITS_PER_WORD | word[1] << 1 << ~at % BITS_PER_WORD;
}

/* Copies `count` bits of `from`, starting at `at`, and ORs in `also` unless that is NULL. */
BITS_INLINE void bits_merge(uint64_t *to, const uint64_t *from, uint64_t at, const uint64_t *also,
                            uint64_t count)
{
    from += at / BITS_PER_WORD;
    const uint64_t down = at % BITS_PER_WORD, up = ~at % BITS_PER_WORD;
    const uint64_t words = (count + BITS_PER_WORD - 1) / BITS_PER_WORD;
    for (uint64_t word = 0; word < words; word += VECTOR_WORDS) {
        bit_vector bits = *(const bit_vector *)(from + word) >> down |
                          *(const bit_vector *)(from + word + 1) << 1 << up;
        if (also)
            bits |= *(const bit_vector *)(also + word);
        *(bit_vector *)(to + word) = bits;
    }
}

/* Repeats at `end` the `count` bits from `at` on, which lie before it. */
BITS_INLINE void bits_append(uint64_t *bits, uint64_t end, uint64_t at, uint64_t count)
{
    uint64_t *word = bits + end / BITS_PER_WORD;
    const uint64_t kept = end % BITS_PER_WORD, room = BITS_PER_WORD - kept;
    *word = (*word & ~(UINT64_MAX << kept)) | bits_word(bits, at) << kept;
    if (count > room)
        bits_merge(word + 1, bits, at + room, NULL, count - room);
}

/* The first 0 in the words from that of `from` on, or at least `count` if there is none. */
BITS_INLINE int64_t bits_first_clear(const uint64_t *bits, int64_t from, int64_t count)
{
    for (int64_t word = from / BITS_PER_WORD; word * BITS_PER_WORD < count; word++)
        if (~bits[word])
            return word * BITS_PER_WORD + __builtin_ctzll(~bits[word]);
    return count;
}

#endif
