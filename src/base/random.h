/* Seeded random numbers: the same on every machine. */
#ifndef CHOMP3_BASE_RANDOM_H
#define CHOMP3_BASE_RANDOM_H

#include <stdint.h>

/* Start one as {seed}. */
struct random {
    uint64_t state;
};

/* From `low` to `high`, both included. */
static inline int64_t random_between(struct random *random, int64_t low, int64_t high)
{
    /* SplitMix64, by Steele, Lea and Flood. */
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return low + (int64_t)((bits ^ bits >> 31) % (uint64_t)(high - low + 1));
}

/* From 0 to `count` - 1. */
static inline int random_below(struct random *random, int count)
{
    return (int)random_between(random, 0, count - 1);
}

#endif
