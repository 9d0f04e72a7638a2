/* Who wins a bar of any number of rows, and by which bites. */
#ifndef CHOMP3_SHEET_BAR_ORACLE_H
#define CHOMP3_SHEET_BAR_ORACLE_H

#include "solver/answers/table.h"
#include "solver/bars/small_bars.h"

/* Set one of the two. What serves a bar serves all that can be left of it. */
struct bar_oracle {
    /* For bars of up to three rows; it must meet demand_of_position(). */
    const struct table *table;
    /* Solved, for a whole bar of which this one can be left. */
    const struct small_bars *small_bars;
};

/* The empty bar is N and has no winning squares. */
struct bar_verdict {
    bool is_p;
    size_t square_count;
    struct square squares[BAR_MAX_ROWS]; /* in order of row, at most one in each */
};

struct bar_verdict bar_oracle_ask(struct bar_oracle oracle, const struct bar *bar);

#endif
