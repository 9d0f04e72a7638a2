/* The Grundy values of part of a box. One thread may solve them while others read. */
#ifndef CHOMP3_SOLVER_VALUES_GRUNDY_TABLE_H
#define CHOMP3_SOLVER_VALUES_GRUNDY_TABLE_H

#include "solver/values/grundy_sweep.h"

/* A window begins at a level and a row that are multiples of this. */
enum { WINDOW_STEP = SLAB_LEVELS };

/* All of the box is solved. What is kept is its full bars, and the positions from this level and
 * row on. */
struct grundy_window {
    struct bar_box box;
    int first_level, first_row;
};

static inline bool grundy_window_holds(struct grundy_window whole, struct grundy_window part)
{
    return box_holds(whole.box, part.box) && whole.first_level <= part.first_level &&
           whole.first_row <= part.first_row;
}

struct grundy_table;

/* The memory that it keeps, and the most that it takes on the way. */
double grundy_table_kept_bytes(struct grundy_window window);
double grundy_table_bytes(struct grundy_window window, const struct grundy_tuning *tuning);

/* It takes that memory only when it is first advanced. NULL if out of memory. */
struct grundy_table *grundy_table_new(struct grundy_window window,
                                      const struct grundy_tuning *tuning, struct budget *budget);
void grundy_table_free(struct grundy_table *table);

struct grundy_window grundy_table_window(const struct grundy_table *table);

/* Takes the window if that holds its own. Only before it is first advanced. */
void grundy_table_widen(struct grundy_table *table, struct grundy_window window);

/* Works for one round. It can fail only at the start, and may then be called again. */
enum status grundy_table_advance(struct grundy_table *table, struct cause *cause);

/* Every value up to this level is known. */
int grundy_table_level(const struct grundy_table *table);
struct headway grundy_table_headway(const struct grundy_table *table);

/* Of a position that it keeps. VALUE_NONE for the empty bar, and until the value is found. */
int64_t grundy_table_value(const struct grundy_table *table, struct position at);

#endif
