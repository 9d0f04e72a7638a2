/* A table of all the bars under a whole one, and how a bar is looked up in it. */
#ifndef CHOMP3_SOLVER_ROWS_BOX_H
#define CHOMP3_SOLVER_ROWS_BOX_H

#include "solver/rows/box_solver.h"

struct box_table {
    struct bar whole;
    bool is_turned; /* its rows are the columns of the bars that are asked about */
    const struct box_table_kind *kind;
    void *table;
};

/* What stands for a bar in a box: it is turned if the box is, and an overlong first row is cut to a
 * length that has the same winning bites. False if it is too wide to turn. */
bool box_core(const struct bar *bar, bool is_turned, struct bar *core);

/* The faster solver of those that take a core. */
const struct box_table_kind *box_kind_for(const struct bar *core);

/* The box must hold the bar's core, and have solved its level. */
struct verdict box_judge(const struct box_table *box, const struct bar *bar);

#endif
