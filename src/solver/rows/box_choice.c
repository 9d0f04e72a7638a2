#include "solver/rows/box_choice.h"

#include "solver/rows/box_size.h"

/* Rows are made longer by all their length, or by a half of it, and so on down to this part. */
enum { LEAST_MARGIN_DIVISOR = 8 };

struct box_cost box_cost(const struct box_table_kind *kind, const struct bar *whole, int64_t level)
{
    const struct bar part = bar_cut(whole, level);
    return (struct box_cost){box_positions(&part) / kind->positions_per_second, kind->bytes(&part)};
}

bool box_cheapest_core(const struct bar *bar, bool may_turn, struct bar *core)
{
    struct bar turned;
    box_core(bar, false, core);
    if (!may_turn || !box_core(bar, true, &turned) ||
        !(box_kind_for(&turned)->bytes(&turned) < box_kind_for(core)->bytes(core)))
        return false;
    *core = turned;
    return true;
}

struct box_table box_around(const struct bar *bar, int64_t level)
{
    struct box_table box = {.whole = bar_cut(bar, level)};
    box.kind = box_kind_for(&box.whole);
    for (int row = 0; row < bar->rows && box.whole.length[row] == level; row++)
        box.whole.length[row] = box.kind->ceiling(level);
    return box;
}

static bool try_box(const struct bar *bar, int64_t level, struct box_cost allowance,
                    struct box_table *box)
{
    *box = box_around(bar, level);
    const struct box_cost cost = box_cost(box->kind, &box->whole, level);
    return cost.seconds <= allowance.seconds && cost.bytes <= allowance.bytes;
}

bool box_roomiest(const struct bar *bar, int64_t level, struct box_cost allowance,
                  struct box_table *box)
{
    struct bar roomy = bar_full(bar->rows, level);
    for (int divisor = 1; !try_box(&roomy, level, allowance, box); divisor *= 2) {
        if (divisor > LEAST_MARGIN_DIVISOR)
            return try_box(bar, level, allowance, box);
        for (int row = 0; row < bar->rows; row++)
            roomy.length[row] = bar->length[row] + bar->length[row] / divisor + 1;
    }
    return true;
}
