#include "base/random.h"
#include "support/test.h"
#include "view/model/focus.h"

static void stretch_to(struct position_bounds *bounds, struct position at)
{
    const struct position low = bounds->low, high = bounds->high;
    bounds->low =
        (struct position){min_i64(low.i, at.i), min_i64(low.j, at.j), min_i64(low.k, at.k)};
    bounds->high =
        (struct position){max_i64(high.i, at.i), max_i64(high.j, at.j), max_i64(high.k, at.k)};
}

TEST(the_bounds_of_a_crop_are_those_of_the_dots_that_it_keeps)
{
    struct random random = {1};
    for (int round = 0; round < 500; round++) {
        const struct slice slice = {round % 2 ? SLICE_K : SLICE_LEVEL, 12};
        const int i = random_below(&random, 7), j = random_below(&random, 7);
        struct focus focus = {0};
        if (round % 3)
            focus.i = (struct number_range){i, i + 1 + random_below(&random, 15)};
        if (round % 5)
            focus.j = (struct number_range){j, j + 1 + random_below(&random, 15)};
        struct position_bounds seen = {{INT64_MAX, INT64_MAX, INT64_MAX}, {0, 0, 0}};
        for (struct dot dot = {0, 0}; dot.y <= slice_extent(slice); dot.y++)
            for (dot.x = 0; dot.x <= slice_extent(slice) && slice_has(slice, dot); dot.x++)
                if (focus_keeps(&focus, slice, dot))
                    stretch_to(&seen, slice_position(slice, dot));
        const struct position_bounds bounds = focus_bounds(&focus, slice);
        require(position_equal(bounds.low, seen.low) && position_equal(bounds.high, seen.high),
                "round %d", round);
    }
}
