#include "support/solved.h"
#include "support/test.h"
#include "view/model/sheet_lines.h"

struct lined_sheet {
    struct sheet *sheet;
    struct projection projection;
    struct sheet_line lines[SHEET_MAX_LINES];
    size_t count;
};

/* A dot to a unit, with the whole sheet in the window. */
static struct lined_sheet lined(struct slice slice, enum mode mode, bool annotate,
                                struct focus focus)
{
    const double side = (double)slice_extent(slice) + 1;
    struct lined_sheet found = {solved_sheet(slice),
                                .projection = {slice, {0, 0}, {0, 0}, 1, 1, {-1, -side, side, 1}}};
    found.count =
        sheet_lines_find(found.sheet, mode, annotate, &focus, &found.projection, found.lines);
    return found;
}

static double distance_to_lines(const struct lined_sheet *found, struct dot dot)
{
    double least = INFINITY;
    for (const struct sheet_line *line = found->lines; line < found->lines + found->count; line++)
        least = fmin(least, point_line_distance(projection_locate(&found->projection, dot),
                                                line->from, line->to));
    return least;
}

static void require_near_a_line(void *found, struct dot dot)
{
    ck_assert_double_lt(distance_to_lines(found, dot), 5);
}

static const struct slice slices[] = {
    {SLICE_K, 120}, {SLICE_K, 351}, {SLICE_LEVEL, 300}, {SLICE_LEVEL, 500}};

TEST_EACH(the_p_dots_lie_along_the_lines, COUNT_OF(slices))
{
    const struct slice slice = slices[turn];
    struct lined_sheet found =
        lined(slice, MODE_LINES, slice_is_triangle(slice), (struct focus){0});
    ck_assert_uint_ge(found.count, 3);
    const int64_t extent = slice_extent(slice);
    sheet_visit(found.sheet, FEATURE_P, (struct dot_range){{0, 0}, {extent, extent}},
                require_near_a_line, &found);
    sheet_free(found.sheet);
}

/* In the stripes, a move wins a dot or one of the next few above it and to its right. */
static unsigned wins_near(struct sheet *sheet, struct dot dot)
{
    unsigned wins = 0;
    for (int step = 0; step < 8; step++)
        wins |= sheet_facts_at(sheet, slice_clamp(sheet_slice(sheet),
                                                  (struct dot){dot.x + step, dot.y + step}))
                    .wins;
    return wins & (MOVE_BIT(MOVE_3) | MOVE_BIT(MOVE_5));
}

TEST_EACH(a_region_ends_only_near_a_boundary, 2)
{
    enum { STEP = 10 };
    const struct slice slice = slices[2 + turn];
    struct lined_sheet found = lined(slice, MODE_REDBLUE, true, (struct focus){0});
    int ends = 0;
    for (struct dot dot = {0, STEP}; dot.y < slice.index; dot.y += STEP) {
        for (dot.x = 0; slice_has(slice, (struct dot){dot.x, dot.y + INT64_C(3) * STEP});
             dot.x += STEP) {
            if (wins_near(found.sheet, dot) ==
                wins_near(found.sheet, (struct dot){dot.x, dot.y + STEP}))
                continue;
            ck_assert_double_lt(distance_to_lines(&found, dot), 3 * STEP);
            ends++;
        }
    }
    ck_assert_int_gt(ends, 10);
    sheet_free(found.sheet);
}

TEST(lines_come_only_when_asked_for_and_keep_to_the_crop)
{
    struct lined_sheet found = lined(slices[0], MODE_BASIC, false, (struct focus){0});
    ck_assert_uint_eq(found.count, 0);
    sheet_free(found.sheet);
    found = lined(slices[0], MODE_LINES, false, (struct focus){.j = {60, 71}});
    ck_assert_uint_eq(found.count, 1);
    ck_assert_double_eq_tol(found.lines[0].from.x, 59.5, 1e-9);
    ck_assert_double_eq_tol(found.lines[0].to.x, 70.5, 1e-9);
    ck_assert_double_eq_tol(found.lines[0].to.y, -70.29, 0.01);
    sheet_free(found.sheet);
}
