/* Who wins a position of a variant game, and how. The table must hold the position, and `game` is
 * the table's own, or the same after the pass. */
#ifndef CHOMP3_SOLVER_VARIANTS_VARIANT_ORACLE_H
#define CHOMP3_SOLVER_VARIANTS_VARIANT_ORACLE_H

#include "solver/variants/variant_table.h"

struct variant_outcome {
    int64_t l;     /* L, or 0 if there is none */
    unsigned wins; /* MOVE_BIT() of each type of move that wins; none if the position is declared */
    bool is_p;
};

struct variant_outcome variant_oracle_outcome(const struct variant_table *table,
                                              const struct game *game, struct position at);

/* The same with every winning bite. BITE_PASS comes first. */
struct verdict variant_oracle_ask(const struct variant_table *table, const struct game *game,
                                  struct position at);

#endif
