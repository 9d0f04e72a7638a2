#include "view/shapes/plot.h"

#include <math.h>

#include "base/integer.h"
#include "gfx/painter.h"

/* In a dense picture, each colour of the `cycle` palette lasts about this many units. */
#define CYCLE_BAND 8.0

struct plot plot_of(struct sheet *sheet, enum mode mode, struct theme theme,
                    struct projection projection, double unit, double least_pitch)
{
    const double pitch = projection_pitch(&projection);
    const bool dense = pitch < least_pitch;
    const int64_t stride = dense ? (int64_t)fmin(ceil(CYCLE_BAND * unit / pitch), INT32_MAX) : 1;
    /* Among small dots, what is sized in units must not bury its neighbours. */
    if (!dense)
        unit = fmin(unit, pitch / PITCH_IN_UNITS);
    return (struct plot){sheet, mode, projection, {theme, pitch, unit, stride, .dense = dense}};
}

static void add_shades(const struct plot *plot, struct mark mark, struct image *image, int limit)
{
    struct pen pen = plot->pen;
    pen.stride = 1;
    const int64_t length = mark.shade.high - mark.shade.low;
    const int steps = max_int(limit - image->colours, 2);
    /* A cycle goes through its colours in its first few values. */
    const bool cycles = pen.theme.palette == PALETTE_CYCLE && mark.shape == MARK_DOT;
    for (int step = 0; step < steps; step++) {
        mark.shade.value = mark.shade.low + (cycles ? step : length * step / (steps - 1));
        palette_add(image, symbol_colour(&pen, mark), limit);
    }
}

void plot_add_colours(const struct plot *plot, struct image *image, int limit)
{
    struct legend_entry entries[LEGEND_MAX_ENTRIES];
    const size_t count = mode_legend(plot->mode, plot->sheet, entries);
    const struct mark unmarked = {MARK_NONE, ROLE_UNMARKED, {0}};
    palette_add(image, symbol_colour(&plot->pen, unmarked), limit);
    for (size_t at = 0; at < count; at++)
        if (entries[at].mark.role != ROLE_SHADE)
            palette_add(image, symbol_colour(&plot->pen, entries[at].mark), limit);
    for (size_t at = 0; at < count; at++)
        if (entries[at].mark.role == ROLE_SHADE)
            add_shades(plot, entries[at].mark, image, limit);
}

struct mark plot_mark_at(const struct plot *plot, struct dot dot)
{
    const struct facts facts = sheet_facts_at(plot->sheet, dot);
    return mode_mark(plot->mode, plot->sheet, &facts);
}

struct mark plot_mark_under(const struct plot *plot, struct dot dot)
{
    struct facts facts = sheet_facts_at(plot->sheet, dot);
    facts.is_p = facts.hexagon = facts.donut = false;
    facts.trail_age = 0;
    return mode_mark(plot->mode, plot->sheet, &facts);
}

void plot_visit(const struct plot *plot, mark_visitor *visit, void *context)
{
    const struct projection *projection = &plot->projection;
    const struct dot_range range = projection_range(projection);
    for (int64_t y = range.low.y; y <= range.high.y; y++) {
        const struct dot_range row = projection_row(projection, y);
        for (struct dot dot = {row.low.x, y}; dot.x <= row.high.x; dot.x++)
            visit(context, projection_locate(projection, dot), plot_mark_at(plot, dot));
    }
}

/* On a k sheet the P dots go to and fro between lines, so more than the last stamp matters. */
enum { RECENT_STAMPS = 4 };

struct stamping {
    const struct plot *plot;
    struct easel easel;
    struct mark mark; /* of the thin set in hand */
    struct point recent[RECENT_STAMPS];
    size_t stamp_count;
};

static void draw_plain_dot(void *context, struct point centre, struct mark mark)
{
    const struct stamping *stamping = context;
    if (mark.shape <= MARK_DOT)
        symbol_draw(&stamping->plot->pen, mark, centre, stamping->easel);
}

void plot_draw_dots(const struct plot *plot, struct easel easel)
{
    plot_visit(plot, draw_plain_dot, &(struct stamping){.plot = plot, .easel = easel});
}

static bool is_covered(const struct stamping *stamping, struct point centre)
{
    const double reach = 0.6 * stamping->plot->pen.unit;
    for (size_t at = 0; at < RECENT_STAMPS && at < stamping->stamp_count; at++)
        if (fabs(stamping->recent[at].x - centre.x) < reach &&
            fabs(stamping->recent[at].y - centre.y) < reach)
            return true;
    return false;
}

static void stamp(void *context, struct dot dot)
{
    struct stamping *stamping = context;
    const struct plot *plot = stamping->plot;
    const struct point centre = projection_locate(&plot->projection, dot);
    if (is_covered(stamping, centre))
        return;
    /* A dense line is of one colour, whatever else its dots belong to. */
    const bool plain = plot->pen.dense && stamping->mark.shape != MARK_TRAIL;
    const struct mark mark = plain ? stamping->mark : plot_mark_at(plot, dot);
    if (mark.shape != stamping->mark.shape)
        return;
    stamping->recent[stamping->stamp_count++ % RECENT_STAMPS] = centre;
    symbol_draw(&plot->pen, mark, centre, stamping->easel);
}

/* The thin sets from the bottom up. Zoomed far out, only so many lanes are visited in every so many
 * units. A lane of the trail holds up to TRAIL_LENGTH dots. */
static const struct thin_set {
    enum feature feature;
    enum mark_shape shape;
    enum role role;
    int64_t lanes;
    double units;
} thin_sets[] = {
    {FEATURE_TRAIL, MARK_TRAIL, ROLE_SHADE, 1, 1.2},
    {FEATURE_DONUT, MARK_DONUT, ROLE_DONUT, 16, 0.5},
    {FEATURE_HEXAGON, MARK_HEXAGON, ROLE_HEXAGON, 16, 0.5},
    {FEATURE_P, MARK_P, ROLE_VALUE, 32, 0.5},
};

static void draw_thin_set(const struct plot *plot, const struct thin_set *set, struct easel easel)
{
    const struct projection *projection = &plot->projection;
    struct stamping stamping = {plot, easel, .mark = {set->shape, set->role, {0}}};
    struct dot_range run = projection_range(projection);
    /* Cut the set across the way in which it runs. */
    const bool upward = projection->slice.kind == SLICE_LEVEL || set->feature == FEATURE_DONUT;
    int64_t *first = upward ? &run.low.y : &run.low.x;
    int64_t *last = upward ? &run.high.y : &run.high.x;
    const int64_t end = *last;
    const double lanes_in_unit = plot->pen.unit / (upward ? projection->up : projection->across);
    const int64_t step = max_i64(set->lanes, llround(lanes_in_unit * set->units));
    for (; *first <= end; *first += step) {
        *last = min_i64(*first + set->lanes - 1, end);
        sheet_visit(plot->sheet, set->feature, run, stamp, &stamping);
    }
}

void plot_draw_features(const struct plot *plot, struct easel easel)
{
    for (size_t at = 0; at < COUNT_OF(thin_sets); at++)
        if (mode_shows(plot->mode, thin_sets[at].feature))
            draw_thin_set(plot, &thin_sets[at], easel);
}
