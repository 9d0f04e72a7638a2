/* The two guides, which follow lines of P-positions. Both are exact for any k from 0 to INT64_MAX.
 */
#ifndef CHOMP3_GAME_GUIDES_H
#define CHOMP3_GAME_GUIDES_H

#include "game/position.h"

/* Equal to no coordinate. */
enum { GUIDE_NONE = -1 };

/* The i with |i - (2 - sqrt 2) k| < 0.208, or GUIDE_NONE. */
int64_t guide_hexagon_i(int64_t k);

/* (k - 1)(sqrt 2 - 1), rounded to the nearest, or GUIDE_NONE for k = 0. */
int64_t guide_donut_j(int64_t k);

static inline bool guide_is_hexagon(struct position at)
{
    return at.i == guide_hexagon_i(at.k);
}

static inline bool guide_is_donut(struct position at)
{
    return at.j == guide_donut_j(at.k);
}

#endif
