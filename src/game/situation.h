/* A moment in a game: the bar, and the rules that still hold, which a pass changes. */
#ifndef CHOMP3_GAME_SITUATION_H
#define CHOMP3_GAME_SITUATION_H

#include "game/game.h"

struct situation {
    struct game game;
    struct bar bar;
};

static inline bool situation_equal(const struct situation *a, const struct situation *b)
{
    return game_equal(&a->game, &b->game) && bar_equal(&a->bar, &b->bar);
}

/* `move` is a square that the bar has, or BITE_PASS where that is allowed. */
struct situation situation_after(const struct situation *situation, struct square move);

enum ending {
    ENDING_NONE, /* play goes on */
    ENDING_POISON_EATEN,
    ENDING_POISON_LEFT,
    ENDING_DECLARED_P,
    ENDING_DECLARED_N,
};

enum ending situation_ending(const struct situation *situation);

/* Whether the player whose turn it would be has lost. */
static inline bool ending_is_p(enum ending ending)
{
    return ending == ENDING_POISON_LEFT || ending == ENDING_DECLARED_P;
}

/* Roughly, for a bar of more than 2^53. */
double situation_squares(const struct situation *situation);

#endif
