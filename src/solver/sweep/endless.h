/* The endless rows that have settled. They have left the sweep, and what they pick at any later
 * level follows from their patterns. */
#ifndef CHOMP3_SOLVER_SWEEP_ENDLESS_H
#define CHOMP3_SOLVER_SWEEP_ENDLESS_H

#include "game/position.h"
#include "solver/common/fate.h"
#include "solver/sweep/kernel/tiles.h"

/* {0} has no rows. */
struct endless {
    int64_t count;
    struct array rows;
    struct array picks; /* the i of each row at each phase of its period */
    int64_t pick_count;
    struct array masks; /* the picks of the rows with a common period, as bits */
    int64_t mask_words;
    struct array rare; /* the other rows */
    int64_t rare_count;
};

/* Rows come in order of k. */
bool endless_add(struct endless *endless, struct arena *arena, const struct settled_row *row);
void endless_free(struct endless *endless, struct arena *arena);

/* The P-position that one of the rows, counted from 0, has at level n. */
struct position endless_position(const struct endless *endless, int64_t index, int64_t n);

/* Does a row pick this i at level n? `*period` becomes a multiple of the answer's period in n. */
bool endless_picks(const struct endless *endless, int64_t n, int64_t i, int64_t *period);

/* Fills a tile of the band of these levels with the columns that the rows pick. */
void endless_paint(const struct endless *endless, const int32_t *levels, int level_count,
                   struct tile *tile, int64_t first_column);

#endif
