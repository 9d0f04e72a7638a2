#include "sheet/neighbour.h"

#include "base/integer.h"

enum neighbour neighbour_find_p(const struct knowledge *knowledge, const struct game *game,
                                struct position at, struct position *found)
{
    const struct position around[] = {{at.i + 1, at.j, at.k},
                                      {at.i - 1, at.j, at.k},
                                      {at.i, at.j, at.k + 1},
                                      {at.i, at.j, at.k - 1}};
    const struct bar all = bar_of_position(around[2]);
    const struct question enough = question_of_bar(game, SCOPE_PLAY, &all);
    if (!knowledge_meets(knowledge, &enough))
        return NEIGHBOUR_UNKNOWN;
    for (size_t side = 0; side < COUNT_OF(around); side++) {
        *found = around[side];
        const struct question question = question_of_position(game, *found);
        if (found->i >= 0 && found->k >= 0 && knowledge_judge(knowledge, &question).is_p)
            return NEIGHBOUR_FOUND;
    }
    return NEIGHBOUR_NONE;
}
