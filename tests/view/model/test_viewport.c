#include <math.h>

#include "base/number.h"
#include "base/random.h"
#include "support/test.h"

#include "view/model/viewport.h"

static struct viewport fitted(struct slice slice, int columns, int rows)
{
    const struct view_spec spec = view_spec_of(slice);
    return viewport_of(&spec, columns, rows);
}

static bool is_in_body(const struct viewport *viewport, struct dot dot)
{
    const struct rect tile = viewport_tile(viewport, dot);
    return rect_equal(rect_overlap(tile, viewport_body(viewport)), tile);
}

static bool range_has(struct dot_range range, struct dot dot)
{
    return dot.x >= range.low.x && dot.x <= range.high.x && dot.y >= range.low.y &&
           dot.y <= range.high.y;
}

TEST(auto_scale_takes_the_greatest_zoom_that_fits)
{
    static const struct {
        int columns, rows, last_level[4];
    } windows[] = {{49, 22, {4, 10, 20, 41}}, {119, 46, {10, 22, 44, 89}}};
    for (size_t at = 0; at < COUNT_OF(windows); at++) {
        for (int rung = 0; rung < 4; rung++) {
            struct slice slice = {SLICE_LEVEL, windows[at].last_level[rung]};
            const double scale = SCALE_LARGE_TILES / (1 << rung);
            ck_assert_double_eq(fitted(slice, windows[at].columns, windows[at].rows).scale, scale);
            slice.index++;
            ck_assert_double_lt(fitted(slice, windows[at].columns, windows[at].rows).scale, scale);
        }
    }
}

TEST(a_fitted_sheet_is_whole_and_needs_no_following)
{
    struct random random = {1};
    for (int round = 0; round < 20000; round++) {
        const struct slice slice = {round % 2 ? SLICE_K : SLICE_LEVEL,
                                    random_below(&random, round % 3 ? 100 : 1000000)};
        const int columns = 24 + random_below(&random, 200);
        struct viewport viewport = fitted(slice, columns, 4 + random_below(&random, 70));
        const int64_t extent = slice_extent(slice);
        const struct dot corners[] = {{0, 0}, {extent, 0}, {0, extent}, {extent, extent}};
        for (size_t at = 0; at < COUNT_OF(corners); at++) {
            const struct dot corner = slice_clamp(slice, corners[at]);
            require(is_in_body(&viewport, corner) && !viewport_follow(&viewport, corner),
                    "corner %zu of %s %d in %dx%d", at, slice_name(slice.kind), (int)slice.index,
                    columns, viewport.rows);
        }
    }
}

static const struct {
    struct slice slice;
    struct dot dot;
} places[] = {
    {{SLICE_LEVEL, 0}, {0, 0}},
    {{SLICE_LEVEL, 30}, {3, 11}},
    {{SLICE_LEVEL, 242}, {72, 120}},
    {{SLICE_LEVEL, 1000000}, {414213, 585787}},
    {{SLICE_K, 5}, {0, 0}},
    {{SLICE_K, 120}, {NUMBER_MAX - 3, 72}},
    {{SLICE_K, 10000}, {NUMBER_MAX, NUMBER_MAX}},
};

static void check_round_trips(const struct viewport *viewport)
{
    const struct dot_range range = viewport_range(viewport);
    for (int row = 0; row < viewport->rows; row++) {
        for (int column = 0; column < viewport->columns; column++) {
            const struct point spot = {column + 0.5, row + 0.5};
            struct dot dot, back;
            if (!viewport_dot_at(viewport, spot, &dot))
                continue;
            const struct point at = viewport_locate(viewport, dot);
            require(fabs(at.x - spot.x) <= viewport->scale / 2 + 1e-6 &&
                        fabs(at.y - spot.y) <= viewport->scale / 4 + 1e-6,
                    "cell %d,%d at scale %g", column, row, viewport->scale);
            require(viewport_dot_at(viewport, at, &back) && dot_equal(back, dot) &&
                        range_has(range, dot),
                    "cell %d,%d at scale %g", column, row, viewport->scale);
        }
    }
}

TEST_EACH(cells_and_dots_agree_on_every_rung, COUNT_OF(places))
{
    const struct dot dot = places[turn].dot;
    struct viewport viewport = fitted(places[turn].slice, 49, 22);
    viewport_follow(&viewport, dot);
    ck_assert(is_in_body(&viewport, dot));
    for (int step = 1; step >= -1; step -= 2) {
        do {
            check_round_trips(&viewport);
            const struct point spot = viewport_locate(&viewport, dot);
            ck_assert(spot.x >= 0 && spot.x < 49 && spot.y >= 0 && spot.y < 21);
        } while (viewport_zoom(&viewport, step, dot));
        ck_assert_double_eq(viewport_ladder_place(&viewport), step > 0);
    }
    ck_assert_double_lt(viewport.scale, fitted(places[turn].slice, 49, 22).scale);
}

TEST_EACH(a_view_comes_back_from_its_span_and_centre, COUNT_OF(places))
{
    struct view_spec spec = view_spec_of(places[turn].slice);
    spec.span = 1;
    spec.center = slice_position(spec.slice, places[turn].dot);
    struct viewport viewport = viewport_of(&spec, 119, 46);
    ck_assert_double_eq(viewport.scale, SCALE_LARGE_TILES);
    do {
        viewport_describe(&viewport, &spec);
        const struct viewport back = viewport_of(&spec, 119, 46);
        ck_assert(viewport_equal(&back, &viewport));
    } while (viewport_zoom(&viewport, -1, places[turn].dot));
}

TEST(zooming_and_stepping_the_level_keep_the_pointed_dot_in_its_cell)
{
    const struct dot dot = {72, 120};
    struct viewport viewport = fitted((struct slice){SLICE_LEVEL, 242}, 49, 22);
    const struct point first = viewport_locate(&viewport, dot);
    while (viewport_zoom(&viewport, 1, dot)) {
        const struct slice next = {SLICE_LEVEL, viewport.slice.index + 1};
        const struct rect neighbour = viewport_tile(&viewport, (struct dot){70, 119});
        viewport_hold(&viewport, next, dot, viewport_locate(&viewport, dot));
        ck_assert(rect_equal(viewport_tile(&viewport, (struct dot){70, 119}), neighbour));
        ck_assert_double_eq(floor(viewport_locate(&viewport, dot).x), floor(first.x));
        ck_assert_double_eq(floor(viewport_locate(&viewport, dot).y), floor(first.y));
    }
}

TEST(the_slider_reaches_the_rung_that_it_shows)
{
    const struct dot dot = {0, 0};
    struct viewport stepped = fitted((struct slice){SLICE_LEVEL, 5000}, 119, 46);
    while (viewport_zoom(&stepped, 1, dot)) {
        struct viewport slid = fitted(stepped.slice, 119, 46);
        viewport_zoom_to_place(&slid, viewport_ladder_place(&stepped), dot);
        ck_assert_double_eq(slid.scale, stepped.scale);
    }
}

static bool shows_a_dot(const struct viewport *viewport)
{
    for (int line = 0; line < 2 * viewport->rows; line++) {
        for (int column = 0; column < viewport->columns; column++) {
            struct dot dot;
            viewport_dot_at(viewport, (struct point){column + 0.5, line / 2.0}, &dot);
            const struct point at = viewport_locate(viewport, dot);
            if (at.x >= 0 && at.x < viewport->columns && at.y >= 0 && at.y < viewport->rows)
                return true;
        }
    }
    return false;
}

TEST_EACH(no_run_of_changes_loses_the_sheet, COUNT_OF(places))
{
    struct random random = {(uint64_t)turn};
    struct viewport viewport = fitted(places[turn].slice, 49, 22);
    for (int round = 0; round < 1500; round++) {
        const int a = random_below(&random, 60) + 1;
        const int b = random_below(&random, 30) + 1;
        const struct dot dot = slice_clamp(viewport.slice, places[turn].dot);
        const int change = random_below(&random, 5);
        if (change == 0)
            viewport_pan(&viewport, (a - 30) * (round % 7 ? 1 : 1000), b - 15);
        if (change == 1)
            viewport_zoom(&viewport, a % 2 ? 1 : -1, dot);
        if (change == 2)
            viewport_resize(&viewport, a, b);
        if (change == 3) {
            const struct slice slice = {viewport.slice.kind, places[turn].slice.index * a / 30};
            viewport_hold(&viewport, slice, slice_clamp(slice, dot),
                          viewport_locate(&viewport, dot));
        }
        if (change == 4) {
            viewport_follow(&viewport, dot);
            require(viewport.columns < 20 || viewport.rows < 4 || is_in_body(&viewport, dot),
                    "round %d", round);
        }
        require(shows_a_dot(&viewport), "round %d, change %d", round, change);
    }
}
