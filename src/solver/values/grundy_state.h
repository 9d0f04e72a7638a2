/* Part of the sweep of Grundy values: what grundy_sweep.c makes, and grundy_round.c works on. */
#ifndef CHOMP3_SOLVER_VALUES_GRUNDY_STATE_H
#define CHOMP3_SOLVER_VALUES_GRUNDY_STATE_H

#include "solver/common/arena.h"
#include "solver/values/grundy_job.h"

struct slab_tally {
    size_t first_tile;
    int64_t waiting; /* positions that have no value yet */
};

/* Carries one band after another through the box. */
struct carrier {
    _Alignas(CACHE_LINE) struct value_band band;
    int64_t next_strip; /* counting `strips_a_slab` for every slab */
    bool is_busy;
};

struct grundy_sweep {
    struct waiting_room room;
    struct grundy_tuning tuning;
    struct arena arena;
    int slab_count, strips_a_slab, band_count, carrier_count, first_abreast;
    struct slab_tally *slabs; /* and one more, past the last tile */
    struct carrier *carriers; /* band b has number b % carrier_count */

    /* Of the round under way. */
    double deadline;
    int abreast_slab; /* the one that bands abreast may not leave */

    pthread_cond_t moved;
    pthread_mutex_t lock; /* over the tallies, the carriers' places, and all below */
    int busy_count;
    int open_slab;  /* the first in which a position waits */
    int first_band; /* the first that has not ended */
    int64_t found;
};

static inline void begin_band(const struct grundy_sweep *sweep, struct carrier *carrier, int number)
{
    carrier->band.number = number;
    carrier->band.first_slab = sweep->open_slab;
    carrier->band.next_corner = UINT32_MAX;
    carrier->next_strip = (int64_t)sweep->open_slab * sweep->strips_a_slab;
}

#endif
