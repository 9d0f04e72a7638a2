/* The live state of a variant game, and the rule that takes it up one level. (n, q, r) are row
 * lengths, and r is a "row" and q a "column", as in the main sweep. */
#ifndef CHOMP3_SOLVER_VARIANTS_VARIANT_ROWS_H
#define CHOMP3_SOLVER_VARIANTS_VARIANT_ROWS_H

#include "game/game.h"
#include "solver/common/arena.h"
#include "solver/common/demand.h"

/* Levels and columns are 32 bits wide. */
enum { VARIANT_MAX_LEVEL = 2000000000 };

/* How long one call works on. */
#define VARIANT_BLOCK_SECONDS 0.01

/* For estimates: how many times its contents an array takes while it grows, and an arena takes with
 * what it keeps spare. */
#define ARRAY_GROWTH 2.25
#define ARENA_GROWTH 1.15

/* A P-position of the last level solved. */
struct p_position {
    int32_t q, r;
};

struct variant_rows {
    /* For anyone to read. */
    int32_t level;                  /* the last that is solved */
    const struct p_position *found; /* that level's, declared or not, by r and then q */
    size_t found_count;
    struct variant_rows *after_pass; /* the game after the pass, in step with this; or NULL */

    struct game game;
    struct arena *arena;
    size_t next_declaration;
    int32_t last_row;  /* no higher row is solved */
    int32_t top;       /* the least c with (c, c, c) P: move 6 wins in every higher row */
    int32_t first_row; /* of those that are not finished */
    int32_t row_count, word_count;
    struct array rows, words, found_room;
};

/* The most memory that it takes to solve the rows up to demand.k as far as demand.level. */
double variant_rows_bytes(const struct game *game, struct demand demand);

/* Solves only the rows up to `last_row`, as higher ones never affect them. NULL if out of memory.
 */
struct variant_rows *variant_rows_new(const struct game *game, int64_t last_row,
                                      struct arena *arena);
void variant_rows_free(struct variant_rows *rows);

/* Solves the next level. False if out of memory; it may then be called again. */
bool variant_rows_step(struct variant_rows *rows);

/* Whether a position of the last level solved is P, and is not declared. */
bool variant_rows_picked(const struct variant_rows *rows, struct p_position at);

static inline bool variant_rows_full_bar_is_p(const struct variant_rows *rows)
{
    return rows->found_count > 0 && rows->found[rows->found_count - 1].r == rows->level;
}

/* Refuses work that would take `bytes`, because its level or its k (`what`) is past the limit. */
enum status variant_refuse(struct demand demand, double bytes, const char *what, int64_t limit,
                           struct cause *cause);

#endif
