#include <math.h>

#include "gfx/colour.h"
#include "support/drawn.h"
#include "support/test.h"

static double lightness(int16_t colour)
{
    return colour_lightness(colour_rgb(colour));
}

TEST(lightness_is_that_of_cie_lab)
{
    ck_assert_double_eq_tol(lightness(16), 0, 0.01);
    ck_assert_double_eq_tol(lightness(231), 100, 0.01);
    ck_assert_double_eq_tol(lightness(196), 53.24, 0.05); /* pure red */
    ck_assert_double_eq_tol(lightness(244), 53.59, 0.05); /* #808080 */
}

TEST_EACH(the_ramp_and_the_greys_rise_in_lightness, 4)
{
    const struct theme theme = {COLOURS_256, .light = turn % 2,
                                .palette = turn / 2 ? PALETTE_GREY : PALETTE_RAMP};
    int steps = 1;
    for (int64_t value = 2; value <= 1000; value++) {
        const int16_t before =
            theme_shade_colour(&theme, (struct shade){value - 1, 1, .high = 1000}, 1);
        const int16_t colour =
            theme_shade_colour(&theme, (struct shade){value, 1, .high = 1000}, 1);
        require(colour == before || lightness(colour) > lightness(before), "%d", colour);
        steps += colour != before;
    }
    ck_assert_int_ge(steps, theme.palette == PALETTE_RAMP ? 8 : 6);
}

TEST(the_smooth_ramp_has_the_same_ends)
{
    const struct theme *theme = &theme_kinds[0];
    for (int64_t value = -5; value <= 15; value += 20) {
        const struct shade shade = {value, 1, .high = 9};
        const struct rgb smooth = theme_shade_rgb(theme, shade, 1);
        const struct rgb stepped = colour_rgb(theme_shade_colour(theme, shade, 1));
        ck_assert_mem_eq(&smooth, &stepped, sizeof smooth);
    }
}

TEST(in_the_cycle_neighbouring_samples_differ)
{
    const struct theme theme = {COLOURS_256, .palette = PALETTE_CYCLE};
    for (int64_t stride = 1; stride <= 40; stride += 13)
        for (int64_t value = 1; value < 900; value++)
            require(theme_shade_colour(&theme, (struct shade){value, 1, .high = 999}, stride) !=
                        theme_shade_colour(&theme, (struct shade){value + stride, 1, .high = 999},
                                           stride),
                    "L %d", (int)value);
}

TEST_EACH(text_stands_out_from_its_background, THEME_KINDS)
{
    const struct theme *theme = &theme_kinds[turn];
    for (enum role role = ROLE_UNMARKED; role <= ROLE_SHADE; role++) {
        const struct style text = theme_style(theme, role);
        const struct style patch = theme_patch(theme, role);
        if (theme->depth == COLOURS_NONE) {
            ck_assert(patch.reverse && text.foreground == COLOUR_DEFAULT);
            continue;
        }
        ck_assert_double_gt(fabs(lightness(text.foreground) - lightness(text.background)), 10);
        ck_assert_double_gt(fabs(lightness(patch.foreground) - lightness(patch.background)), 30);
        ck_assert(theme->depth == COLOURS_256 || (patch.foreground < 8 && patch.background < 8));
    }
}
