/* The reference that the real solver is held to. It knows only the rules of the game: it tries
 * every bite of every position, and shares no code with src/solver. */
#ifndef CHOMP3_TESTS_SUPPORT_RULES_H
#define CHOMP3_TESTS_SUPPORT_RULES_H

#include <stddef.h>

#include "game/position.h"

enum { RULES_MAX_LEVEL = 250 };

/* Levels are solved when first asked for; the cost grows as the fourth power. */
bool rules_is_p(struct position at);

/* L, or 0 if there is none. */
int64_t rules_l(struct position at);

/* Room for every bite, so that nothing is assumed about how many win. */
struct rules_moves {
    size_t count;
    unsigned wins;                          /* MOVE_BIT() of each */
    struct move moves[3 * RULES_MAX_LEVEL]; /* in order of type */
};

void rules_winning_moves(struct position at, struct rules_moves *found);

#endif
