/* What a chart of a million points costs once its numbers are known. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/random.h"
#include "bench/bench.h"
#include "gfx/cell_easel.h"
#include "io/figure/page.h"
#include "support/test.h"
#include "view/plots/plot.h"

enum { POINTS = 1000000, COLUMNS = 3, TARGET_MILLISECONDS = 1000 };

/* Shaped like the openings, which are slow to solve: two bands that thin out at their edges. */
static double *new_numbers(void)
{
    double *numbers = malloc(sizeof(double) * COLUMNS * POINTS);
    ck_assert_ptr_nonnull(numbers);
    struct random random = {1};
    for (size_t at = 0; at < POINTS; at++) {
        double *line = numbers + at * COLUMNS;
        line[0] = (double)at + 1;
        line[1] = 4 + random_below(&random, 2);
        line[2] = -1.5;
        for (int term = 0; term < 4; term++)
            line[2] += random_below(&random, 100000) / 1e5;
    }
    return numbers;
}

static void print_time(const char *form, clock_t start)
{
    printf("| %s | %.0f | %d |", form, 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC,
           TARGET_MILLISECONDS);
}

static void measure_text(const struct plot *plot)
{
    struct grid grid = {0};
    const clock_t start = clock();
    require_ok(grid_reset(&grid, 80, 22, (struct style){0}));
    struct pane pane = pane_of(&grid);
    struct drawing drawing = {cell_easel(&pane), {.depth = COLOURS_256}, .em = CELL_HEIGHT};
    plot_draw(&drawing, plot, (struct box){0, 0, grid.width, grid.height * CELL_HEIGHT});
    print_time("text", start);
    printf(" |\n");
    grid_free(&grid);
}

static void measure_file(const struct plot *plot, enum figure_format format, const char *name)
{
    struct page page;
    if (page_plan(&(struct page_spec){.format = format}, (struct point){1600, 1200}, &page, NULL) !=
        STATUS_OK)
        return;
    FILE *stream = tmpfile();
    ck_assert_ptr_nonnull(stream);
    const clock_t start = clock();
    require_ok(page_open(&page, "", stream, NULL, NULL));
    plot_draw(&page.drawing, plot, page.box);
    require_ok(page_close(&page, NULL));
    print_time(name, start);
    printf(" %ld |\n", (ftell(stream) + 999) / 1000);
    fclose(stream);
}

BENCH(charts)
{
    static const struct plot_panel panels[PLOT_MAX_PANELS] = {
        {"One", 2, PANEL_EXTREMES, {{ROLE_SHADE, .key = 4}}},
        {"Other", 2, PANEL_EXTREMES, {{ROLE_ACCENT, .key = 5}}}};
    double *numbers = new_numbers();
    const struct plot plot = {
        "Title", "", "n", 1, POINTS, panels, numbers, POINTS, .column_count = COLUMNS};
    printf("Processor time and size of a chart of a million seeded points, in two panels.\n\n"
           "| form | milliseconds | target | kB |\n|---|--:|--:|--:|\n");
    measure_text(&plot);
    measure_file(&plot, FIGURE_PNG, "PNG");
    measure_file(&plot, FIGURE_SVG, "SVG");
    measure_file(&plot, FIGURE_PDF, "PDF");
    free(numbers);
}
