#include <stdlib.h>
#include <string.h>

#include "gfx/cell_easel.h"
#include "support/drawn.h"
#include "support/test.h"
#include "view/plots/plot.h"
#include "view/plots/recording.h"
#include "view/plots/scatter.h"

static const char *text_of_plot(const struct plot *plot, struct theme theme, int width, int lines)
{
    static struct grid grid;
    require_ok(grid_reset(&grid, width, lines, (struct style){0}));
    struct pane pane = pane_of(&grid);
    struct drawing drawing = {cell_easel(&pane), theme, .em = CELL_HEIGHT};
    plot_draw(&drawing, plot, (struct box){0, 0, width, lines * CELL_HEIGHT});
    return text_of_grid(&grid);
}

TEST(few_points_in_cells_stand_by_their_ticks)
{
    static const double numbers[] = {0, 1, -1, 2, 2, 0, 4, 1, 1, 6, 2, NAN};
    static const struct plot_panel panels[PLOT_MAX_PANELS] = {
        {"y", 2, PANEL_PLAIN, {{ROLE_SHADE, 1, "one"}, {ROLE_ACCENT, 2, "two"}}}};
    const struct plot plot = {"Title", "", "x", 0, 6, panels, numbers, 4, .column_count = 3};
    ck_assert_str_eq(text_of_plot(&plot, theme_kinds[0], 32, 10),
                     "Title\n"
                     "y                   ● one  ○ two\n"
                     " 1 ┤                 ●\n"
                     "   │\n"
                     " 0 ┤        ○\n"
                     "   │\n"
                     "−1 ┤●\n"
                     "   └┬───────┬────────┬───────┬─\n"
                     "    0       2        4       6\n"
                     "                 x\n");
}

/* A band of many points with a thin fringe, as the openings make. */
TEST(thinning_keeps_every_point_in_sight_and_the_extremes_exact)
{
    enum { POINTS = 200000, SIDE = 200, SAMPLES = 400 };
    static struct scatter scatter;
    const double radius = 1;
    scatter = (struct scatter){recording_begin(10).easel,
                               {SHAPE_DISC, .radius = radius},
                               {0, 0, SIDE, SIDE},
                               .count = POINTS};
    struct random random = {1};
    struct point samples[SAMPLES];
    double top = SIDE, bottom = 0;
    for (int at = 0; at < POINTS; at++) {
        const bool strays = at % (POINTS / SAMPLES) == 0;
        const double share = (double)random_below(&random, 1000000) / 1e6;
        const struct point point = {1.0 * SIDE * at / POINTS,
                                    strays ? SIDE * share : 80 + 40 * share};
        if (strays)
            samples[at / (POINTS / SAMPLES)] = point;
        top = fmin(top, point.y);
        bottom = fmax(bottom, point.y);
        scatter_add(&scatter, point);
    }
    scatter_flush(&scatter);

    const struct recording *drawn = recording();
    ck_assert_uint_le(drawn->mark_count, SIDE + SAMPLES);
    struct box extent = {0, SIDE, 0, 0};
    for (size_t at = 0; at < drawn->mark_count; at++) {
        extent.top = fmin(extent.top, drawn->marks[at].box.top);
        extent.bottom = fmax(extent.bottom, drawn->marks[at].box.bottom);
    }
    ck_assert(extent.top == top && extent.bottom == bottom);
    for (int sample = 0; sample < SAMPLES; sample++) {
        bool is_seen = false;
        for (size_t at = 0; at < drawn->mark_count; at++)
            is_seen |= box_contains(box_grown(drawn->marks[at].box, 1.6 * radius), samples[sample]);
        require(is_seen, "sample %d", sample);
    }
}

enum { MOST_LINES = 300, COLUMNS = 1 + PLOT_MAX_PANELS };

struct random_plot {
    struct plot plot;
    struct plot_panel panels[PLOT_MAX_PANELS];
    double numbers[MOST_LINES * COLUMNS];
};

static double random_value(struct random *random, enum panel_kind kind, double size)
{
    const double share = random_below(random, 1001) / 1000.0;
    if (kind == PANEL_LANES)
        return floor(2 + fmin(size, 40) * share);
    return kind == PANEL_SHARE ? share : size * (kind == PANEL_DISTANCE ? share : share - 0.3);
}

static void make_plot(struct random *random, struct random_plot *made)
{
    static const int64_t lasts[] = {1, 7, 100, 2522, 1000000, 20000000};
    static const double sizes[] = {0, 0.2, 3, 50, 12000};
    const int64_t last = lasts[random_below(random, COUNT_OF(lasts))];
    const int64_t first = random_below(random, 3) ? 1 : random_between(random, 1, last);
    const int lines =
        (int)min_i64(last - first + 1, (int[]){0, 1, 9, MOST_LINES}[random_below(random, 4)]);
    *made = (struct random_plot){.plot = {"A title that is long enough to need a second line",
                                          "Three-row Chomp", "n", first, last, made->panels,
                                          made->numbers, (size_t)lines, .column_count = COLUMNS}};
    made->plot.trimmings.no_title = random_below(random, 2);
    made->plot.trimmings.no_legend = !random_below(random, 4);
    for (int panel = random_below(random, PLOT_MAX_PANELS); panel >= 0; panel--) {
        const enum panel_kind kind = (enum panel_kind)random_below(random, PANEL_LANES + 1);
        const double size = sizes[random_below(random, COUNT_OF(sizes))];
        made->panels[panel] =
            (struct plot_panel){"Move 4: n - k", 1 + panel, kind, {{.role = ROLE_SHADE}}};
        for (int at = 0; at < lines; at++) {
            double *line = made->numbers + (size_t)at * COLUMNS;
            line[0] = floor((double)first + (double)(last - first) * at / max_int(lines - 1, 1));
            line[1 + panel] = random_value(random, kind, size);
        }
    }
}

TEST(nothing_overlaps_or_sticks_out_at_the_least_size_or_above)
{
    static struct random_plot made;
    struct random random = {2};
    for (int round = 0; round < 1000; round++) {
        make_plot(&random, &made);
        struct drawing drawing = recording_begin(10);
        const double width = round % 3 ? 100 + random_below(&random, 500) : 0;
        const struct point least = plot_least_size(&drawing, &made.plot, width);
        const struct box room = {0, 0, fmax(width, least.x),
                                 least.y + (round % 2 ? random_below(&random, 400) : 0)};
        plot_draw(&drawing, &made.plot, room);
        recording_require_legible(room, drawing.em, round);
    }
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(in_cells_each_panel_has_a_scale_and_the_axis_is_whole)
{
    static struct random_plot made;
    struct random random = {3};
    for (int round = 0; round < 500; round++) {
        make_plot(&random, &made);
        const int width = 30 + random_below(&random, 100);
        struct pane none = {0};
        const struct drawing ruler = {cell_easel(&none), theme_kinds[0], .em = CELL_HEIGHT};
        const int lines = (int)(plot_least_size(&ruler, &made.plot, width).y / CELL_HEIGHT) +
                          (round % 2 ? random_below(&random, 30) : 0);
        const char *text = text_of_plot(&made.plot, theme_kinds[0], width, lines);
        int least_ticks = 0;
        for (int at = 0; at < plot_panel_count(&made.plot) && made.plot.line_count; at++)
            least_ticks += made.panels[at].kind == PANEL_LANES ? 1 : 2;
        require(count_of(text, " ┤") >= least_ticks &&
                    count_of(text, "└") + count_of(text, "├") == 1 && count_of(text, "┬") >= 1 &&
                    count_of(text, " n\n") == 1 &&
                    count_of(text, "Move 4: n - k") == plot_panel_count(&made.plot) &&
                    !strstr(text, "╴") && !strstr(text, "╵") && !strstr(text, "╷"),
                "round %d:\n%s", round, text);
    }
}
