/* What a sheet is of. It is the key of every cache of sheets, and the goal of a trip. */
#ifndef CHOMP3_GAME_SUBJECT_H
#define CHOMP3_GAME_SUBJECT_H

#include "game/game.h"
#include "game/quantity.h"
#include "game/slice.h"

struct subject {
    struct game game;
    struct slice slice;
    enum quantity quantity; /* what its values are; every sheet tells the outcomes too */
};

static inline bool subject_equal(const struct subject *a, const struct subject *b)
{
    return game_equal(&a->game, &b->game) && slice_equal(a->slice, b->slice) &&
           a->quantity == b->quantity;
}

#endif
