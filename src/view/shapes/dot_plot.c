#include "view/shapes/dot_plot.h"

#include "gfx/painter.h"
#include "view/model/sheet_lines.h"
#include "view/model/thinning.h"

/* In a dense picture, each colour of the `cycle` palette lasts about this many units. */
#define CYCLE_BAND 8.0

struct dot_plot dot_plot_of(struct sheet *sheet, enum mode mode, struct theme theme,
                            struct projection projection, double unit, double least_pitch)
{
    const double pitch = fmin(
        projection.across, hypot(projection.across * slice_shear(projection.slice), projection.up));
    const bool dense = pitch < least_pitch;
    const int64_t stride = dense ? (int64_t)fmin(ceil(CYCLE_BAND * unit / pitch), INT32_MAX) : 1;
    /* Among small dots the unit shrinks, so that no symbol covers its neighbours. */
    if (!dense)
        unit = fmin(unit, pitch / PITCH_IN_UNITS);
    return (struct dot_plot){sheet, mode, projection,
                             .symbols = {theme, pitch, unit, stride, .dense = dense}};
}

size_t dot_plot_legend(const struct dot_plot *plot, struct legend_entry entries[LEGEND_MAX_ENTRIES])
{
    return focus_legend(&plot->focus, plot->mode, plot->sheet, projection_range(&plot->projection),
                        entries);
}

static void add_shades(const struct dot_plot *plot, struct mark mark, struct image *image,
                       int limit)
{
    struct symbol_style symbols = plot->symbols;
    symbols.stride = 1;
    const int64_t length = mark.shade.high - mark.shade.low;
    const int steps = max_int(limit - image->colours, 2);
    /* A cycle goes through its colours in its first few values. */
    const bool cycles = mark_cycles(mark, &symbols.theme);
    for (int step = 0; step < steps; step++) {
        mark.shade.value = mark.shade.low + (cycles ? step : length * step / (steps - 1));
        palette_add(image, symbol_colour(&symbols, mark), limit);
    }
}

void dot_plot_add_colours(const struct dot_plot *plot, struct image *image, int limit)
{
    struct legend_entry entries[LEGEND_MAX_ENTRIES];
    const size_t count = dot_plot_legend(plot, entries);
    const struct mark unmarked = plain_mark(MARK_NONE, ROLE_UNMARKED);
    palette_add(image, symbol_colour(&plot->symbols, unmarked), limit);
    for (size_t at = 0; at < count; at++)
        if (entries[at].mark.role != ROLE_SHADE)
            palette_add(image, symbol_colour(&plot->symbols, entries[at].mark), limit);
    for (size_t at = 0; at < count; at++)
        if (entries[at].mark.role == ROLE_SHADE)
            add_shades(plot, entries[at].mark, image, limit);
}

/* One row of a large k sheet may take a second, so a cancel is looked for at every dot. */
struct mark dot_plot_mark_at(const struct dot_plot *plot, struct dot dot)
{
    if (workload_is_cancelled(plot->workload))
        return plain_mark(MARK_NONE, ROLE_UNMARKED);
    return focus_mark_at(&plot->focus, plot->mode, plot->sheet, dot);
}

struct mark dot_plot_mark_under(const struct dot_plot *plot, struct dot dot)
{
    if (workload_is_cancelled(plot->workload))
        return plain_mark(MARK_NONE, ROLE_UNMARKED);
    struct facts facts = sheet_facts_at(plot->sheet, dot);
    facts.is_p = facts.hexagon = facts.donut = facts.is_changed = false;
    facts.trail_age = 0;
    return focus_mark(&plot->focus, plot->mode, plot->sheet, dot, &facts);
}

void dot_plot_visit(const struct dot_plot *plot, mark_visitor *visit, void *context)
{
    const struct projection *projection = &plot->projection;
    const struct dot_range range = projection_range(projection);
    for (int64_t y = range.low.y; y <= range.high.y; y++) {
        if (!workload_report(plot->workload, WORK_FACTS,
                             (double)(y - range.low.y) / (double)(range.high.y - range.low.y + 1)))
            return;
        const struct dot_range row = projection_row(projection, y);
        for (struct dot dot = {row.low.x, y}; dot.x <= row.high.x; dot.x++)
            visit(context, projection_locate(projection, dot), dot_plot_mark_at(plot, dot));
    }
}

/* On a k sheet the P dots go to and fro between lines, so the last few symbols are compared. */
enum { RECENT_SYMBOLS = 4 };

struct symbol_run {
    const struct dot_plot *plot;
    struct easel easel;
    struct mark mark; /* of the feature being drawn */
    struct point recent[RECENT_SYMBOLS];
    size_t count;
};

static void draw_plain_dot(void *context, struct point centre, struct mark mark)
{
    const struct symbol_run *run = context;
    if (mark.shape <= MARK_DOT)
        symbol_draw(&run->plot->symbols, mark, centre, run->easel);
}

void dot_plot_draw_dots(const struct dot_plot *plot, struct easel easel)
{
    dot_plot_visit(plot, draw_plain_dot, &(struct symbol_run){.plot = plot, .easel = easel});
}

static bool is_covered(const struct symbol_run *run, struct point centre)
{
    const double reach = 0.6 * run->plot->symbols.unit;
    for (size_t at = 0; at < RECENT_SYMBOLS && at < run->count; at++)
        if (fabs(run->recent[at].x - centre.x) < reach &&
            fabs(run->recent[at].y - centre.y) < reach)
            return true;
    return false;
}

static void draw_feature_dot(void *context, struct dot dot)
{
    struct symbol_run *run = context;
    const struct dot_plot *plot = run->plot;
    const struct point centre = projection_locate(&plot->projection, dot);
    if (is_covered(run, centre) || workload_is_cancelled(plot->workload) ||
        !focus_keeps(&plot->focus, plot->projection.slice, dot))
        return;
    /* A dense line is of one colour, whatever else its dots belong to. */
    const bool plain =
        plot->symbols.dense && run->mark.shape != MARK_TRAIL && !mode_sorts_p_dots(plot->mode);
    const struct mark mark = plain ? run->mark : dot_plot_mark_at(plot, dot);
    if (mark.shape != run->mark.shape)
        return;
    run->recent[run->count++ % RECENT_SYMBOLS] = centre;
    symbol_draw(&plot->symbols, mark, centre, run->easel);
}

/* Zoomed far out, only so many lines are visited in every so many units. One line of the trail
 * holds up to TRAIL_LENGTH dots. */
static const struct feature_rate {
    int64_t lines;
    double units;
} rates[FEATURE_COUNT] = {[FEATURE_P] = {32, 0.5},
                          [FEATURE_HEXAGON] = {16, 0.5},
                          [FEATURE_DONUT] = {16, 0.5},
                          [FEATURE_TRAIL] = {1, 1.2},
                          [FEATURE_CHANGED] = {16, 0.5}};

static struct bunches bunches_of(const struct dot_plot *plot, enum feature feature,
                                 struct dot_range range)
{
    const struct projection *projection = &plot->projection;
    const struct feature_rate rate = rates[feature];
    const bool rows = feature_crosses_rows(projection->slice, feature);
    const double lines_in_unit = plot->symbols.unit / (rows ? projection->up : projection->across);
    return (struct bunches){rows ? range.low.y : range.low.x,
                            max_i64(rate.lines, llround(lines_in_unit * rate.units)), rate.lines};
}

/* In units. */
#define DASH 6.0

static void draw_line(const struct symbol_style *symbols, struct sheet_line line,
                      struct easel easel)
{
    const struct mark mark =
        plain_mark(MARK_LINE, line.kind == LINE_GUIDE ? ROLE_GUIDE : ROLE_VALUE);
    const struct stroke stroke = {.ink.rgb = symbol_colour(symbols, mark),
                                  .width = 2 * symbol_radius(symbols, mark)};
    const double length = point_distance(line.from, line.to);
    const int parts = line.kind == LINE_BOUNDARY ? (int)(length / (DASH * symbols->unit)) | 1 : 1;
    const struct point step = {(line.to.x - line.from.x) / parts,
                               (line.to.y - line.from.y) / parts};
    for (int part = 0; part < parts; part += 2)
        easel_line(easel, point_along(line.from, step, part),
                   point_along(line.from, step, part + 1), stroke);
}

static void draw_declared_dot(void *context, struct dot dot, struct mark mark)
{
    const struct symbol_run *run = context;
    symbol_draw(&run->plot->symbols, mark, projection_locate(&run->plot->projection, dot),
                run->easel);
}

/* The last feature has the lowest priority, so it is drawn first. */
void dot_plot_draw_features(const struct dot_plot *plot, struct easel easel)
{
    const struct dot_range range = projection_range(&plot->projection);
    struct sheet_line lines[SHEET_MAX_LINES];
    const size_t count = sheet_lines_find(plot->sheet, plot->mode, plot->annotate, &plot->focus,
                                          &plot->projection, lines);
    for (size_t at = 0; at < count; at++)
        draw_line(&plot->symbols, lines[at], easel);
    for (enum feature feature = FEATURE_COUNT; feature-- > 0;)
        if (mode_shows(plot->mode, feature))
            feature_trace(plot->sheet, feature, range, bunches_of(plot, feature, range),
                          draw_feature_dot,
                          &(struct symbol_run){plot, easel, .mark = feature_mark(feature)});
    focus_visit_declared(&plot->focus, plot->sheet, range, draw_declared_dot,
                         &(struct symbol_run){.plot = plot, .easel = easel});
}

double dot_plot_most_of_trail(const struct dot_plot *plot)
{
    const struct dot_range range = projection_range(&plot->projection);
    const struct bunches bunches = bunches_of(plot, FEATURE_TRAIL, range);
    const double lanes =
        (double)(slice_by_lane(plot->projection.slice, range.high).x - bunches.first + 1);
    /* The dots of a lane lie close together, so zoomed out most of them are covered. */
    const double apart = fmin(1, 0.1 + plot->symbols.pitch / plot->symbols.unit);
    return fmax(lanes, 0) / (double)bunches.step *
           fmin(TRAIL_LENGTH, (double)plot->projection.slice.index) * apart;
}
