/* How long each game lasts. Only the P-positions are stored, from which any other length follows in
 * O(1). One thread may grow the table while others read it. doc/values.md has the method. */
#ifndef CHOMP3_SOLVER_VALUES_LENGTH_TABLE_H
#define CHOMP3_SOLVER_VALUES_LENGTH_TABLE_H

#include "base/budget.h"
#include "game/position.h"

/* Lengths are seen to stay under 2.3 times the level, and so to fit 16 bits. That is checked. */
enum { LENGTH_MAX_LEVEL = 28000 };

struct length_table;

/* The most memory that a table takes on its way to a level. */
double length_table_bytes(int level, int last_row);

/* It will hold the positions with k <= `last_row`, which is at most LENGTH_MAX_LEVEL. */
enum status length_table_new(int last_row, struct budget *budget, struct length_table **table,
                             struct cause *cause);
void length_table_free(struct length_table *table);

int length_table_last_row(const struct length_table *table);

/* Solves a few levels towards `level`. After a failure it is still good for what it had. */
enum status length_table_grow(struct length_table *table, int level, struct cause *cause);

/* The last level solved. */
int length_table_level(const struct length_table *table);

/* Of a position in its rows. VALUE_NONE for the empty bar, and past the last level solved. */
int64_t length_table_length(const struct length_table *table, struct position at);

#endif
