/* A request for all the positions whose values lie in a range. They are told as they are found, and
 * not kept. */
#ifndef CHOMP3_SOLVER_VALUES_VALUE_LISTING_H
#define CHOMP3_SOLVER_VALUES_VALUE_LISTING_H

#include "base/progress.h"
#include "game/position.h"

struct value_listing {
    int64_t low, high; /* both included; 0 <= low <= high */
    void *context;

    /* Both are called on the caller's thread, and return false to stop. Positions come in order of
     * level, then k, then i. `watch` hears after each short round of solving, and may be NULL. */
    bool (*visit)(void *context, struct position at, int64_t value);
    bool (*watch)(void *context, struct headway headway);
};

#endif
