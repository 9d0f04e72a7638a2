#include <math.h>
#include <stdio.h>
#include <string.h>

#include "game/guides.h"
#include "solver/answers/oracle.h"
#include "solver/answers/statistics.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"

struct figures {
    size_t count;
    struct statistic all[32];
};

static void keep_figure(void *context, const struct statistic *statistic)
{
    struct figures *figures = context;
    ck_assert_uint_lt(figures->count, COUNT_OF(figures->all));
    figures->all[figures->count++] = *statistic;
}

static struct figures gather(int64_t level)
{
    struct budget budget = {.limit = UINT64_C(1) << 30};
    struct statistics *statistics;
    require_ok(statistics_new(level, &statistics, NULL));
    const struct sweep_options options = {&budget, 1, statistics_recorder(statistics)};
    struct sweep *sweep;
    require_ok(sweep_new(&options, &sweep, NULL));
    while (!sweep_meets(sweep, statistics_demand(level)))
        require_ok(sweep_advance(sweep, statistics_demand(level), NULL));
    require_ok(statistics_finish(statistics, sweep, NULL));

    struct figures figures = {0};
    require_ok(statistics_report(statistics, keep_figure, &figures, NULL));
    sweep_free(sweep);
    statistics_free(statistics);
    return figures;
}

/* `expected` is NAN for a figure that is absent or not measured. */
static void assert_figure(const struct figures *figures, const char *name, double expected)
{
    double measured = NAN;
    for (size_t at = 0; at < figures->count; at++)
        if (strcmp(figures->all[at].name, name) == 0 && figures->all[at].has_measured)
            measured = figures->all[at].measured;
    ck_assert_msg(isnan(expected) ? isnan(measured) : fabs(measured - expected) < 1e-9,
                  "%s is %g, not %g", name, measured, expected);
}

static double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : NAN;
}

/* The level that the figure names must have an opening with just that offset. */
static void assert_extreme(const struct figures *figures, const char *name, double offset)
{
    assert_figure(figures, name, offset);
    const bool is_move_4 = strncmp(name, "move4", strlen("move4")) == 0;
    double level = NAN;
    for (int n = 1; n <= 100; n++)
        for (int r = 0; r < n; r++)
            if (fabs(n - (is_move_4 ? sqrt(2) : 1 + 1 / sqrt(2)) * r - offset) < 1e-9)
                level = n;
    char level_name[64];
    snprintf(level_name, sizeof level_name, "%s_level", name);
    assert_figure(figures, level_name, level);
}

static void check_lines(const struct figures *figures, int level)
{
    const int k = level / 2;
    struct {
        double n, j, i, jj, ji;
    } sums[2] = {0};
    for (int j = 0; j <= (sqrt(2) - 1) * k; j++) {
        for (int i = 0; i + j + k <= level; i++) {
            if (!rules_is_p((struct position){i, j, k}))
                continue;
            /* Halfway between the lines, the slope is -1. */
            const bool is_steep = j > 0 && i < k / sqrt(2) - j;
            sums[is_steep].n++;
            sums[is_steep].j += j;
            sums[is_steep].i += i;
            sums[is_steep].jj += j * j;
            sums[is_steep].ji += j * i;
        }
    }
    for (int at = 0; at < 2; at++) {
        assert_figure(figures, at ? "steep_line_slope" : "shallow_line_slope",
                      ratio(sums[at].n * sums[at].ji - sums[at].j * sums[at].i,
                            sums[at].n * sums[at].jj - sums[at].j * sums[at].j));
        assert_figure(figures, at ? "steep_line_density" : "shallow_line_density",
                      ratio(sums[at].n, sums[0].n + sums[1].n));
    }
}

static void check_positions_and_openings(const struct figures *figures, int level)
{
    int p_count = 0, move_4_count = 0;
    double low_4 = NAN, high_4 = NAN, low_5 = NAN, high_5 = NAN;
    for (int n = 1; n <= level; n++) {
        for (int r = 0; r < n; r++) {
            for (int q = r; q <= n; q++)
                p_count += rules_is_p(position_of_rows(n, q, r));
            if (rules_is_p(position_of_rows(n, n, r))) {
                move_4_count++;
                low_4 = fmin(low_4, n - sqrt(2) * r);
                high_4 = fmax(high_4, n - sqrt(2) * r);
            }
            if (rules_is_p(position_of_rows(n, r, r))) {
                low_5 = fmin(low_5, n - (1 + 1 / sqrt(2)) * r);
                high_5 = fmax(high_5, n - (1 + 1 / sqrt(2)) * r);
            }
        }
    }
    assert_figure(figures, "positions_per_n2", ratio(p_count, level * level));
    assert_figure(figures, "openings_move4_share", ratio(move_4_count, level));
    assert_extreme(figures, "move4_offset_min", low_4);
    assert_extreme(figures, "move4_offset_max", high_4);
    assert_extreme(figures, "move5_offset_min", low_5);
    assert_extreme(figures, "move5_offset_max", high_5);
}

/* A row that has no P-position with i = 0 by level 2 k + 2 is, among these, endless. */
static void check_endless_share(const struct figures *figures, int level)
{
    const int rows = level / 2 + 1;
    int endless = rows;
    for (int r = 0; r < rows; r++)
        for (int n = r; n <= 2 * r + 2; n++)
            endless -= rules_is_p(position_of_rows(n, n, r));
    assert_figure(figures, "endless_share", ratio(endless, rows));
}

static bool has_p_neighbour(const struct table *table, struct position at)
{
    bool found = false;
    for (int64_t step = -1; step <= 1; step += 2) {
        found |=
            at.i + step >= 0 && oracle_ask(table, (struct position){at.i + step, at.j, at.k}).is_p;
        found |=
            at.k + step >= 0 && oracle_ask(table, (struct position){at.i, at.j, at.k + step}).is_p;
    }
    return found;
}

static void check_hexagons(const struct figures *figures, int level)
{
    const struct table *table = solved_table((struct demand){level + 1, level + 1});
    int hexagons = 0, beside_p = 0;
    for (int k = 0; 2 * k < level; k++) {
        for (int i = 0; i + k <= level; i++) {
            struct position at = {i, level - i - k, k};
            if (!guide_is_hexagon(at))
                continue;
            hexagons++;
            beside_p += has_p_neighbour(table, at);
        }
    }
    assert_figure(figures, "hexagons_beside_p_share", ratio(beside_p, hexagons));
}

TEST(small_levels_match_brute_force)
{
    for (int level = 0; level <= 100; level += level < 30 ? 1 : 7) {
        const struct figures figures = gather(level);
        check_positions_and_openings(&figures, level);
        check_endless_share(&figures, level);
        check_hexagons(&figures, level);
        check_lines(&figures, level);
        assert_figure(&figures, "period_2_rows", 0);
    }
}

TEST(rows_count_up_to_half_the_level)
{
    static const struct {
        int level;
        double period_2, period_4;
    } cases[] = {{239, 0, NAN}, {240, 1, NAN}, {803, 2, NAN}, {804, 2, 1}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const struct figures figures = gather(cases[at].level);
        assert_figure(&figures, "period_2_rows", cases[at].period_2);
        assert_figure(&figures, "period_3_rows", NAN);
        assert_figure(&figures, "period_4_rows", cases[at].period_4);
    }
}

TEST(every_hexagon_of_level_142_is_beside_a_p_position)
{
    const struct figures figures = gather(142);
    assert_figure(&figures, "hexagons_beside_p_share", 1);
}

TEST(large_levels_come_near_the_predictions)
{
    const struct figures figures = gather(5000);
    assert_figure(&figures, "positions_per_n2", 4295529.0 / 5000 / 5000);
    check_hexagons(&figures, 5000);
    int predictions = 0;
    for (const struct statistic *figure = figures.all; figure < figures.all + figures.count;
         figure++) {
        predictions += figure->has_predicted;
        /* A line rests on some thousand positions of one k. */
        const double tolerance = strstr(figure->name, "_line_") ? 0.002 : 0.001;
        if (figure->has_predicted)
            ck_assert_double_eq_tol(figure->measured, figure->predicted, tolerance);
    }
    ck_assert_int_eq(predictions, 7);
}
