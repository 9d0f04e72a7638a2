#include "sheet/opponent.h"

static const struct square poison = {1, 1};

/* Is the last square of this row a bite of one square, and not the poison? */
static bool can_nibble(const struct bar *bar, struct square end)
{
    return end.column > (end.row == poison.row ? poison.column : 0) &&
           !bar_has(bar, (struct square){end.row + 1, end.column});
}

struct square opponent_bite(struct bar_oracle oracle, const struct bar *bar)
{
    const struct bar_verdict verdict = bar_oracle_ask(oracle, bar);
    if (verdict.square_count > 0)
        return verdict.squares[0];

    struct square best = poison;
    size_t fewest_replies = SIZE_MAX;
    for (int row = 1; row <= bar->rows; row++) {
        const struct square end = {row, bar->length[row - 1]};
        if (!can_nibble(bar, end))
            continue;
        const struct bar left = bar_after_bite(bar, end);
        const size_t replies = bar_oracle_ask(oracle, &left).square_count;
        if (replies < fewest_replies) {
            fewest_replies = replies;
            best = end;
        }
    }
    return best;
}
