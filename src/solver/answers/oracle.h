/* Who wins a position, and how. */
#ifndef CHOMP3_SOLVER_ANSWERS_ORACLE_H
#define CHOMP3_SOLVER_ANSWERS_ORACLE_H

#include <stddef.h>

#include "solver/answers/table.h"

/* Two winning bites in one row would leave two P-positions a move apart. */
enum { MAX_WINNING_MOVES = 3 };

/* The empty bar is N and has no moves. */
struct verdict {
    bool is_p;
    int64_t l; /* L, or 0 if there is none */
    size_t move_count;
    struct move moves[MAX_WINNING_MOVES]; /* in order of type */
};

/* The table must meet demand_of_position(at). The cost depends on k, not on the level. */
struct verdict oracle_ask(const struct table *table, struct position at);

/* Finds a P-position that differs from `at` by 1 in i alone or in k alone, as most hexagons do.
 * The table must meet oracle_neighbour_demand(at). */
bool oracle_p_neighbour(const struct table *table, struct position at, struct position *neighbour);

static inline struct demand oracle_neighbour_demand(struct position at)
{
    return (struct demand){position_level(at) + 1, at.k + 1};
}

#endif
