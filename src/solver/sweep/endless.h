/* The endless rows that have settled. They have left the sweep, and what they pick at any later
 * level follows from their patterns. */
#ifndef CHOMP3_SOLVER_SWEEP_ENDLESS_H
#define CHOMP3_SOLVER_SWEEP_ENDLESS_H

#include "game/position.h"
#include "solver/common/arena.h"
#include "solver/common/fate.h"

struct endless_row {
    int32_t k, period;
    int32_t first_pick;
    int32_t least_i;
    int32_t greatest_i; /* of this row and all below it */
};

/* {0} has no rows. */
struct endless {
    int64_t count;
    struct array rows;
    struct array picks; /* the i of each row at each phase of its period */
    int64_t pick_count;
};

/* Rows come in order of k, either as they settle or from another list. */
bool endless_add(struct endless *endless, struct arena *arena, const struct settled_row *row);
bool endless_copy_row(struct endless *endless, struct arena *arena, const struct endless *from,
                      int64_t index);
void endless_free(struct endless *endless, struct arena *arena);

static inline const struct endless_row *endless_row(const struct endless *endless, int64_t index)
{
    return (const struct endless_row *)endless->rows.items + index;
}

/* The i that one of its rows picks at level n. */
static inline int32_t endless_i(const struct endless *endless, const struct endless_row *row,
                                int64_t n)
{
    const int32_t *picks = endless->picks.items;
    return picks[row->first_pick + (row->period > 1 ? n % row->period : 0)];
}

enum { NOT_ENDLESS = -1 };

/* The place of row k among them, or NOT_ENDLESS. */
int64_t endless_find(const struct endless *endless, int64_t k);

/* The P-position that one of the rows, counted from 0, has at level n. */
struct position endless_position(const struct endless *endless, int64_t index, int64_t n);

/* Does a row pick this i at level n? `*period` becomes a multiple of the answer's period in n. */
bool endless_picks(const struct endless *endless, int64_t n, int64_t i, int64_t *period);

#endif
