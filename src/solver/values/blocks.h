/* Several arrays in one block from an arena, so that what they take can be told beforehand. */
#ifndef CHOMP3_SOLVER_VALUES_BLOCKS_H
#define CHOMP3_SOLVER_VALUES_BLOCKS_H

#include "solver/common/arena.h"

/* More than an arena adds to its first block. */
enum { ARENA_SLACK = 33 << 10 };

/* Takes an array off the front of a block. */
static inline void *block_cut(char **block, size_t bytes)
{
    *block += bytes;
    return *block - bytes;
}

#endif
