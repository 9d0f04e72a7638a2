/* The reference for variant games. Like rules.h it tries every bite of every position, and shares
 * no code with src/solver. */
#ifndef CHOMP3_TESTS_SUPPORT_GAMES_VARIANT_RULES_H
#define CHOMP3_TESTS_SUPPORT_GAMES_VARIANT_RULES_H

#include "base/random.h"
#include "game/game.h"

struct variant_rules;

/* Solves the game up to a level, before the pass and after it. The caller frees the result. */
struct variant_rules *variant_rules_solve(const struct game *game, int64_t level);

/* Below, `game` is the one that was solved, or the same after the pass. */
bool variant_rules_is_p(const struct variant_rules *rules, const struct game *game,
                        struct position at);
struct verdict variant_rules_verdict(const struct variant_rules *rules, const struct game *game,
                                     struct position at);

/* The move that a bite makes, which may be the pass. */
struct move variant_rules_move(struct position from, struct square bite);

void require_same_verdict(const struct verdict *found, const struct verdict *expected,
                          struct position at);

/* Fails the test if it is refused. */
void declare_rows(struct game *game, bool is_p, int64_t p, int64_t q, int64_t r);

/* A variant with declarations up to a level, where they are most likely to do harm: on the edges,
 * in the smallest bars, and a bite away from each other. Odd seeds have a pass. */
struct game random_variant(int seed, int64_t level);

#endif
