/* The greatest lengths along a line of P-positions, by blocks. With them a search from near to far
 * can pass over what is too short, and stop when all the rest is. */
#ifndef CHOMP3_SOLVER_VALUES_PEAKS_H
#define CHOMP3_SOLVER_VALUES_PEAKS_H

#include <stddef.h>

#include "base/integer.h"

enum { PEAK_BLOCK = 32 };

/* Zeros are an empty line. */
struct peaks {
    int last_block;
    struct {
        uint16_t own, so_far; /* of this block, and of all up to it */
    } blocks[];
};

/* For a line with the places from 0 to `last`. */
static inline size_t peaks_bytes(int last)
{
    return sizeof(struct peaks) + (size_t)(last / PEAK_BLOCK + 1) * 2 * sizeof(uint16_t);
}

static inline void peaks_add(struct peaks *peaks, int place, uint16_t length)
{
    int block = place / PEAK_BLOCK;
    for (; peaks->last_block < block; peaks->last_block++)
        peaks->blocks[peaks->last_block + 1].so_far = peaks->blocks[peaks->last_block].so_far;
    if (peaks->blocks[block].own < length)
        peaks->blocks[block].own = length;
    for (; block <= peaks->last_block && peaks->blocks[block].so_far < length; block++)
        peaks->blocks[block].so_far = length;
}

/* The nearest place below `place` that may have a length over `length`, or -1. */
static inline int peaks_next(const struct peaks *peaks, int place, int length)
{
    for (int block = min_int((place + PEAK_BLOCK - 1) / PEAK_BLOCK - 1, peaks->last_block);
         block >= 0 && peaks->blocks[block].so_far > length; block--)
        if (peaks->blocks[block].own > length)
            return min_int(place, (block + 1) * PEAK_BLOCK) - 1;
    return -1;
}

#endif
