/* The pick, which is the rule of every three-row sweep: where a level meets a row, the P-position
 * lies in the least column that neither has used. It assumes nothing about where that is. */
#ifndef CHOMP3_SOLVER_COMMON_PICK_H
#define CHOMP3_SOLVER_COMMON_PICK_H

#include <stdbool.h>
#include <stdint.h>

#include "base/integer.h"

enum { WORD_BITS = 64 };

/* How many bits are set in a row, from the least up. */
static inline int trailing_ones(uint64_t bits)
{
    return ~bits ? __builtin_ctzll(~bits) : WORD_BITS;
}

/* The same word of the level's set of used columns, and of the row's. */
struct pick_words {
    uint64_t *level, *row; /* either is NULL if out of memory */
    uint64_t barred;       /* columns that this one pick passes over, and leaves unused */
};

typedef struct pick_words pick_words_finder(void *context, uint32_t word);

enum { PICK_NONE = -1, PICK_NO_MEMORY = -2 };

/* Finds the least column up to `last` that both are free to use, and marks it in both. Neither has
 * a hole below its `lowest`, which is raised when it is seen to have fallen behind.
 *
 * It is always inlined, so that `find` is too, and each sweep keeps its sets in its own way. */
__attribute__((always_inline)) static inline int32_t pick_column(int32_t *level_lowest,
                                                                 int32_t *row_lowest, int32_t last,
                                                                 pick_words_finder *find,
                                                                 void *context)
{
    for (int32_t q = max_int(*level_lowest, *row_lowest); q <= last;) {
        const uint32_t word = (uint32_t)q / WORD_BITS, bit = (uint32_t)q % WORD_BITS;
        const struct pick_words used = find(context, word);
        if (!used.level || !used.row)
            return PICK_NO_MEMORY;
        const uint64_t unused = ~(*used.level | *used.row | used.barred) >> bit << bit;
        const int32_t found = (int32_t)(word * WORD_BITS) + trailing_ones(~unused);
        if (unused && found <= last) {
            *used.level |= unused & -unused;
            *used.row |= unused & -unused;
            return found;
        }
        /* Whichever of the two set the search going here has fallen behind its holes. */
        if (*level_lowest == q)
            *level_lowest += trailing_ones(*used.level >> bit);
        if (*row_lowest == q)
            *row_lowest += trailing_ones(*used.row >> bit);
        q = found;
    }
    return PICK_NONE;
}

#endif
