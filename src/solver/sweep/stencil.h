/* The picks of the endless rows as bits, to paint the tiles of new levels with. Each thread has its
 * own stencil, since the next thread settles more rows while it is still painting. */
#ifndef CHOMP3_SOLVER_SWEEP_STENCIL_H
#define CHOMP3_SOLVER_SWEEP_STENCIL_H

#include "solver/sweep/endless.h"
#include "solver/sweep/kernel/tiles.h"

/* The periods of all but a few rows in 10,000 divide this. So does 8, which puts the columns of
 * levels with the same phase a whole number of bytes apart. */
enum { COMMON_PERIOD = 24 };

/* {0} has no rows. */
struct stencil {
    int64_t row_count;
    struct array masks[COMMON_PERIOD]; /* a bit for each i that is picked at that phase */
    int64_t mask_bytes;
    struct endless rare; /* the rows with other periods */
};

/* Takes in the rows that it does not have yet. */
bool stencil_update(struct stencil *stencil, struct arena *arena, const struct endless *endless);
void stencil_free(struct stencil *stencil, struct arena *arena);

/* Fills a tile of the band of these levels with the columns that the rows pick. */
void stencil_paint(const struct stencil *stencil, const int32_t *levels, int level_count,
                   struct tile *tile, int64_t first_column);

#endif
