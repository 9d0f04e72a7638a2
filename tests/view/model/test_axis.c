#include "base/number.h"
#include "gfx/cell_easel.h"
#include "support/drawn.h"
#include "support/test.h"
#include "view/model/axis.h"

TEST(ticks_step_by_one_two_or_five)
{
    ck_assert_int_eq(ticks_within(0, 9, 0.1).step, 1);
    ck_assert_int_eq(ticks_within(0, 9, 2).step, 2);
    ck_assert_int_eq(ticks_within(0, 9, 2.1).step, 5);
    ck_assert_int_eq(ticks_within(0, 9, 5001).step, 10000);
    ck_assert_int_eq(ticks_within(0, 9, 1e30).step, NUMBER_MAX);
    ck_assert_int_eq(ticks_within(101, 999, 50).first, 150);
    ck_assert_int_eq(ticks_within(100, 999, 50).first, 100);
    ck_assert_int_eq(ticks_within(-149, 999, 50).first, -100);
}

TEST(long_ticks_are_shortened_but_never_rounded)
{
    const struct short_text labels[] = {tick_label(1000000), tick_label(NUMBER_MAX / 4),
                                        tick_label(NUMBER_MAX - 50)};
    ck_assert_str_eq(labels[0].text, "1000000");
    ck_assert_str_eq(labels[1].text, "25e16");
    ck_assert_str_eq(labels[2].text, "…999950");
}

TEST(a_long_negative_tick_keeps_its_sign)
{
    const struct short_text round = tick_label(-25000000), other = tick_label(-12345678);
    ck_assert_str_eq(round.text, "-25e6");
    ck_assert_str_eq(other.text, "-…45678");
}

TEST(a_chart_in_cells_has_negative_and_fractional_ticks)
{
    struct grid grid = {0};
    require_ok(grid_reset(&grid, 48, 16, (struct style){0}));
    struct pane pane = pane_of(&grid);
    struct drawing drawing = {cell_easel(&pane), theme_kinds[0], .em = CELL_HEIGHT};
    struct point places[CHART_POINTS];
    draw_chart(&drawing, cell_box(pane.area), places);
    ck_assert_str_eq(text_of_grid(&grid), "          ╷\n"
                                          "      0.5 ┤\n"
                                          "          │\n"
                                          "          │\n"
                                          "          │                                ●\n"
                                          "          │\n"
                                          "    d 0.0 ┤                     ●\n"
                                          "          │\n"
                                          "          │\n"
                                          "          │\n"
                                          "          │\n"
                                          "     −0.5 ┤     ●\n"
                                          "          │\n"
                                          "          ├──────────┬──────────┬──────────┬───╴\n"
                                          "        −2000      −1000        0        1000\n"
                                          "                             n\n");
    grid_free(&grid);
}
