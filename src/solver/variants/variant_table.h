/* Every P-position of a variant game up to some level, with O(1) access. One thread may grow the
 * table while others read it; they may ask only about the levels up to variant_table_level(), and
 * the rows that it was made for. */
#ifndef CHOMP3_SOLVER_VARIANTS_VARIANT_TABLE_H
#define CHOMP3_SOLVER_VARIANTS_VARIANT_TABLE_H

#include "game/game.h"
#include "solver/answers/table.h"

/* Its entries are 16 bits wide. */
enum { VARIANT_TABLE_MAX_K = 64000 };

struct variant_table;

/* Tells the most memory that a table takes for a demand, whatever is declared. Refuses one that is
 * past the limits. */
enum status variant_table_admit(const struct game *game, struct demand demand, double *bytes,
                                struct cause *cause);

/* For the rows up to `last_row`, which is at most VARIANT_TABLE_MAX_K. */
enum status variant_table_new(const struct game *game, int64_t last_row, struct budget *budget,
                              struct variant_table **table, struct cause *cause);
void variant_table_free(struct variant_table *table);

/* Works for about a hundredth of a second, and never passes the level. After a failure the table is
 * still good for what it held before, and can grow again once there is memory. */
enum status variant_table_grow(struct variant_table *table, int64_t level, struct cause *cause);

/* The last level solved. */
int64_t variant_table_level(const struct variant_table *table);

/* Below, `game` is the table's own, or the same after the pass. (n, q, r) are row lengths. */

/* L: the least l with (l, q, r) P, if that is at most n; else TABLE_NONE. */
int64_t variant_table_level_of(const struct variant_table *table, const struct game *game,
                               int64_t n, int64_t q, int64_t r);

/* The least q with (n, q, r) P, or TABLE_NONE. */
int64_t variant_table_pick(const struct variant_table *table, const struct game *game, int64_t n,
                           int64_t r);

struct deepest_cuts {
    int64_t l; /* as variant_table_level_of() */
    /* By type of move, the least length to which it can cut the row that it bites, and leave a
     * P-position; or TABLE_NONE. Any other P-position that such a move leaves is a declared one. */
    int64_t length[MOVE_6 + 1];
};

struct deepest_cuts variant_table_cuts(const struct variant_table *table, const struct game *game,
                                       int64_t n, int64_t q, int64_t r);

#endif
