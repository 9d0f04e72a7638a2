/* The P-positions of a variant game, level by level and with no table. Like the main sweep it is
 * synchronous and resumable; but it settles no row, so it works through every level asked for. */
#ifndef CHOMP3_SOLVER_VARIANTS_VARIANT_SWEEP_H
#define CHOMP3_SOLVER_VARIANTS_VARIANT_SWEEP_H

#include "game/game.h"
#include "solver/sweep/sweep.h"

struct variant_sweep_options {
    struct game game;
    /* Only the rows up to its k are solved, and only they are counted and reported. */
    struct demand demand;
    struct budget *budget;
    /* Only `level` and `positions` are called. Positions with the same k come in order of j. A
     * full bar may have several openings, MOVE_PASS and MOVE_6 among them; it has none if it is P
     * or declared. */
    struct sweep_recorder recorder;
    /* After `positions`, and for the same levels: those of them that are N in the plain game. That
     * is then solved too. It may be NULL, and so may `positions`. */
    void (*moved)(void *context, const struct position *positions, size_t count);
};

struct variant_sweep;

/* The most memory that it takes. */
double variant_sweep_bytes(const struct variant_sweep_options *options);

/* Refuses at once, with the figure, a demand that would not fit the budget. */
enum status variant_sweep_new(const struct variant_sweep_options *options,
                              struct variant_sweep **sweep, struct cause *cause);
void variant_sweep_free(struct variant_sweep *sweep);

/* Works for about a hundredth of a second, and passes neither `level` nor the demand's. After a
 * failure all that was recorded still holds, and it may be called again. */
enum status variant_sweep_advance(struct variant_sweep *sweep, int64_t level, struct cause *cause);

/* The last level solved. */
int64_t variant_sweep_level(const struct variant_sweep *sweep);

#endif
