/* Part of the table of lengths: how it stores the P-positions, and what an N-position's best move
 * is worth. */
#ifndef CHOMP3_SOLVER_VALUES_LENGTH_STORE_H
#define CHOMP3_SOLVER_VALUES_LENGTH_STORE_H

#include <stdatomic.h>

#include "solver/values/peaks.h"

/* An absent row, column or length, which compares as infinite. */
enum { ABSENT = UINT16_MAX };

/* The positions of one q and r, of which at most one is P. */
struct pillar {
    _Atomic uint16_t level; /* of that one; 0 until it is found */
    uint16_t length;
    uint16_t longest_diagonal_reply; /* to any move 3 or 6 from the pillar */
};

/* What is made at level n: that level, column n and row n. Readers of lower levels never look at
 * what a higher one writes, but for the two atomic fields. */
struct length_stage {
    /* Level n. A P-position has i <= k + 1, which bounds `owners`. */
    uint16_t *picks;  /* the q of each row's P-position, or ABSENT */
    uint16_t *owners; /* the r of each column's, by i */
    int stop;         /* the r of its P-position with j = 0, or ABSENT */

    /* Column n. */
    struct pillar *pillars;     /* by r */
    struct peaks *column_peaks; /* by r */

    /* Row n. */
    _Atomic int cap;         /* the q of its P-position with i = 0, or ABSENT */
    int lowest_open;         /* its first pillar without a P-position */
    struct peaks *row_peaks; /* by q */
};

struct length_store {
    int last_row;
    struct length_stage *stages;
    struct peaks *cap_peaks, *stop_peaks; /* by r */
    struct peaks *level_peaks;            /* by q, of the level in hand */
};

static inline struct pillar *pillar_at(const struct length_store *store, int q, int r)
{
    return &store->stages[q].pillars[r];
}

static inline int pillar_level(const struct pillar *pillar)
{
    return atomic_load_explicit(&pillar->level, memory_order_relaxed);
}

static inline int cap_of(const struct length_store *store, int r)
{
    return atomic_load_explicit(&store->stages[r].cap, memory_order_relaxed);
}

/* The r with (p, q, r) P, or ABSENT. */
static inline int owner_of(const struct length_store *store, int p, int q)
{
    return p - q <= store->last_row + 1 ? store->stages[p].owners[p - q] : ABSENT;
}

/* The least length of a P-position that is a move from (p, q, r), or ABSENT. It may instead give
 * one of at most `enough`. */
static inline int shortest_reply(const struct length_store *store, int p, int q, int r, int enough)
{
    const struct length_stage *level = &store->stages[p];
    const int cap = cap_of(store, r), pick = level->picks[r];
    int shortest = cap < q ? pillar_at(store, cap, r)->length : ABSENT;
    if (level->stop < r)
        shortest = min_int(shortest, pillar_at(store, level->stop, level->stop)->length);
    if (pick < q)
        shortest = min_int(shortest, pillar_at(store, pick, r)->length);
    if (shortest <= enough)
        return shortest;
    const int owner = owner_of(store, p, q);
    if (owner < r)
        shortest = min_int(shortest, pillar_at(store, q, owner)->length);
    const struct pillar *pillar = pillar_at(store, q, r);
    const int below = pillar_level(pillar);
    return below > 0 && below < p ? min_int(shortest, pillar->length) : shortest;
}

#endif
