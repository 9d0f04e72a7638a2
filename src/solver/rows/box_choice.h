/* Which box to solve. The least that will do is a bar's core; a roomier one costs more, but answers
 * later questions too. */
#ifndef CHOMP3_SOLVER_ROWS_BOX_CHOICE_H
#define CHOMP3_SOLVER_ROWS_BOX_CHOICE_H

#include "solver/rows/box.h"

struct box_cost {
    double seconds, bytes;
};

/* Of solving a box up to a level. */
struct box_cost box_cost(const struct box_table_kind *kind, const struct bar *whole, int64_t level);

/* The core of a bar, turned if that is allowed and takes less memory. Returns whether it is. */
bool box_cheapest_core(const struct bar *bar, bool may_turn, struct bar *core);

/* The box of a bar as far as `level`. The rows that reach the level go on, so that it can grow. */
struct box_table box_around(const struct bar *bar, int64_t level);

/* The same, with as much room round the bar as the allowance pays for. False if it does not even
 * pay for the bar. */
bool box_roomiest(const struct bar *bar, int64_t level, struct box_cost allowance,
                  struct box_table *box);

#endif
