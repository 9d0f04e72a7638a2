#include "sheet/opponent.h"

static const struct square poison = {1, 1};

/* Is the last square of this row a bite of one square, and not the poison? */
static bool can_nibble(const struct bar *bar, struct square end)
{
    return end.column > (end.row == poison.row ? poison.column : 0) &&
           !bar_has(bar, (struct square){end.row + 1, end.column});
}

struct verdict referee_judge(const struct referee *referee, const struct bar *bar)
{
    const struct question question = question_of_bar(&referee->game, SCOPE_POSITION, bar);
    return knowledge_judge(referee->knowledge, &question);
}

struct square opponent_bite(const struct referee *referee, const struct bar *bar)
{
    const struct verdict verdict = referee_judge(referee, bar);
    if (verdict.bite_count > 0)
        return verdict.bites[0];

    struct square best = poison;
    size_t fewest_replies = SIZE_MAX;
    for (int row = 1; row <= bar->rows; row++) {
        const struct square end = {row, bar->length[row - 1]};
        if (!can_nibble(bar, end))
            continue;
        const struct bar left = bar_after_bite(bar, end);
        const size_t replies = referee_judge(referee, &left).bite_count;
        if (replies < fewest_replies) {
            fewest_replies = replies;
            best = end;
        }
    }
    return best;
}
