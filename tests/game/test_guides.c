#include "game/guides.h"
#include "support/test.h"

/* Is a < b sqrt 2? For b >= 0. */
static bool below_root_2_times(int64_t a, int64_t b)
{
    return a < 0 || a * a < 2 * b * b;
}

/* 1000 (2k - i) - 208 < 1000 k sqrt 2 < 1000 (2k - i) + 208 */
static bool defines_hexagon(int64_t i, int64_t k)
{
    const int64_t middle = 1000 * (2 * k - i);
    return below_root_2_times(middle - 208, 1000 * k) &&
           !below_root_2_times(middle + 208, 1000 * k);
}

/* 2 (j + k - 1) - 1 < 2 (k - 1) sqrt 2 < 2 (j + k - 1) + 1 */
static bool defines_donut(int64_t j, int64_t k)
{
    const int64_t middle = 2 * (j + k - 1);
    return k >= 1 && below_root_2_times(middle - 1, 2 * (k - 1)) &&
           !below_root_2_times(middle + 1, 2 * (k - 1));
}

TEST(guides_match_their_definitions)
{
    for (int64_t k = 0; k <= 200000; k++) {
        for (int64_t near = -2; near <= 2; near++) {
            const struct position at = {max_i64(k * 585786 / 1000000 + near, 0),
                                        max_i64(k * 414214 / 1000000 + near, 0), k};
            require(guide_is_hexagon(at) == defines_hexagon(at.i, k), "hexagon, k %d", (int)k);
            require(guide_is_donut(at) == defines_donut(at.j, k), "donut, k %d", (int)k);
        }
    }
}

/* Worked out with integer square roots of unlimited size. The first four k lie within 10^-18 of
 * the edge of a hexagon, one on each side of each edge; the fifth is as near to a donut's tie. */
TEST(guides_are_exact_at_the_limits)
{
    static const struct {
        int64_t k, hexagon_i, donut_j;
    } cases[] = {
        {227629219282608971, 133342109463353090, 94287109819255881},
        {573498680505747132, GUIDE_NONE, 237550931468554999},
        {261504063589828308, GUIDE_NONE, 108318529754583161},
        {607373524812966469, 355791173409084189, 251582351403882279},
        {417501372047787721, 244566641436218640, 172934730611569080},
        {1000000000000000000, 585786437626904951, 414213562373095048},
        {INT64_MAX, 5402926248376769403, 3820445788478006404},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        ck_assert_int_eq(guide_hexagon_i(cases[at].k), cases[at].hexagon_i);
        ck_assert_int_eq(guide_donut_j(cases[at].k), cases[at].donut_j);
    }
}

TEST(the_three_lines_meet_and_each_is_nearest_to_its_own_dots)
{
    const double k = 1000, meet = guide_lines_meet(k);
    ck_assert_double_eq_tol(guide_line_slope(GUIDE_SHALLOW), -0.29289, 1e-5);
    ck_assert_double_eq_tol(guide_line_slope(GUIDE_STEEP), -1.70711, 1e-5);
    ck_assert_double_eq_tol(guide_line_i(GUIDE_STEEP, meet, k), 0, 1e-9);
    ck_assert_double_eq_tol(guide_line_i(GUIDE_SHALLOW, meet, k), guide_line_i(GUIDE_FLAT, meet, k),
                            1e-9);
    ck_assert_int_eq(guide_nearest_line((struct position){650, 200, 1000}), GUIDE_SHALLOW);
    ck_assert_int_eq(guide_nearest_line((struct position){1, 415, 1000}), GUIDE_STEEP);
    ck_assert_int_eq(guide_nearest_line((struct position){586, 5000, 1000}), GUIDE_FLAT);
}
