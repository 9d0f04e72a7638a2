/* One engine's state, with the memory that it has. It is not evicted while it is held. */
#ifndef CHOMP3_SHEET_MODEL_SOLUTION_H
#define CHOMP3_SHEET_MODEL_SOLUTION_H

#include "base/budget.h"
#include "sheet/model/engine.h"

struct solution {
    const struct engine *engine;
    void *state;
    struct budget share;
    int holders;
    bool is_begun;        /* it has been planned ahead or advanced */
    double planned_bytes; /* what plan_ahead() returned, or 0 */
    struct solution *older;
};

static inline enum reach solution_reach(const struct solution *solution,
                                        const struct question *question)
{
    return solution->engine->reach(solution->state, question);
}

#endif
