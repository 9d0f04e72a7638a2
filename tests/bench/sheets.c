/* What the readers of the table cost, in processor time: the solver's share of a frame. */
#include <stdio.h>
#include <time.h>

#include "base/format.h"
#include "base/number.h"
#include "base/random.h"
#include "bench/bench.h"
#include "solver/answers/oracle.h"
#include "support/solved.h"
#include "support/test.h"

enum { STEPS = 5, GLYPH_COLUMNS = 160, GLYPH_ROWS = 96, PIXEL_COLUMNS = 1200, PIXEL_ROWS = 800 };

static double milliseconds(void)
{
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

/* Samples the fitted sheet row by row from the top, moved right by `pan` dots. */
static void sample(struct sheet *sheet, int columns, int rows, int64_t pan)
{
    static struct dot dots[PIXEL_COLUMNS];
    static struct facts facts[PIXEL_COLUMNS];
    const struct slice slice = sheet_slice(sheet);
    const int64_t extent = slice_extent(slice);
    for (int row = rows - 1; row >= 0; row--) {
        const int64_t y = extent * row / rows;
        const int64_t width = slice.kind == SLICE_LEVEL ? extent - y : extent;
        const int64_t stride = (width << 16) / columns;
        for (int column = 0; column < columns; column++)
            dots[column] = (struct dot){pan + (stride * column >> 16), y};
        sheet_facts(sheet, dots, (size_t)columns, facts);
    }
}

static void count_dot(void *context, struct dot dot)
{
    (void)dot;
    ++*(int64_t *)context;
}

static int64_t visit(struct sheet *sheet, enum feature feature, int64_t pan)
{
    const int64_t extent = slice_extent(sheet_slice(sheet));
    int64_t count = 0;
    sheet_visit(sheet, feature, (struct dot_range){{pan, 0}, {pan + extent, extent}}, count_dot,
                &count);
    return count;
}

enum part { OPEN, GLYPHS, LINES, TRAIL, PIXELS, PART_COUNT };

/* Each part is the mean over the last few sheets up to this one, all freshly opened. */
static void measure_sheet(struct slice last, int64_t pan, int frame_target)
{
    solved_table(demand_of_slice(last));
    double spent[PART_COUNT] = {0};
    for (struct slice slice = last; slice.index > last.index - STEPS; slice.index--) {
        double marks[PART_COUNT + 1] = {milliseconds()};
        struct sheet *sheet = solved_sheet(slice);
        marks[OPEN + 1] = milliseconds();
        sample(sheet, GLYPH_COLUMNS, GLYPH_ROWS, pan);
        marks[GLYPHS + 1] = milliseconds();
        const int64_t p_count = visit(sheet, FEATURE_P, pan);
        ck_assert(pan > 0 || p_count == sheet_p_count(sheet));
        visit(sheet, FEATURE_HEXAGON, pan);
        visit(sheet, FEATURE_DONUT, pan);
        marks[LINES + 1] = milliseconds();
        visit(sheet, FEATURE_TRAIL, pan);
        marks[TRAIL + 1] = milliseconds();
        sample(sheet, PIXEL_COLUMNS, PIXEL_ROWS, pan);
        marks[PIXELS + 1] = milliseconds();
        sheet_free(sheet);
        for (int part = 0; part < PART_COUNT; part++)
            spent[part] += (marks[part + 1] - marks[part]) / STEPS;
    }
    printf("| %s %s%s |", slice_name(last.kind), format_count(last.index).text,
           pan > 0 ? ", far out" : "");
    for (int part = 0; part < PART_COUNT; part++)
        printf(" %.1f |", spent[part]);
    printf(" %d |\n", frame_target);
}

static void measure_oracle(int64_t level, int count)
{
    const struct table *table = solved_table((struct demand){level, level});
    struct random random = {1};
    const double start = milliseconds();
    for (int round = 0; round < count; round++) {
        const int64_t a = random_between(&random, 0, level), b = random_between(&random, 0, level);
        const struct verdict verdict =
            oracle_ask(table, position_of_rows(level, max_i64(a, b), min_i64(a, b)));
        require(verdict.is_p == (verdict.bite_count == 0), "an N-position has a winning move");
    }
    printf("| %s | %.2f |\n", format_count(level).text, 1e3 * (milliseconds() - start) / count);
}

BENCH(sheets)
{
    printf("Milliseconds of processor time; the target is for a whole frame of glyphs.\n\n"
           "| sheet | open | %dx%d facts | P dots and guides | trail | %dx%d facts | target |\n"
           "|---|---|---|---|---|---|---|\n",
           GLYPH_COLUMNS, GLYPH_ROWS, PIXEL_COLUMNS, PIXEL_ROWS);
    measure_sheet((struct slice){SLICE_LEVEL, 10000}, 0, 16);
    measure_sheet((struct slice){SLICE_K, 10000}, 0, 16);
    measure_sheet((struct slice){SLICE_K, 10000}, NUMBER_MAX / 2, 16);
    measure_sheet((struct slice){SLICE_LEVEL, 100000}, 0, 50);

    printf("\n| level | microseconds for the oracle, at a random dot |\n|---|---|\n");
    measure_oracle(100, 200000);
    measure_oracle(1000, 100000);
    measure_oracle(10000, 10000);
    measure_oracle(100000, 1000);
}
