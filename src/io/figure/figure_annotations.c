#include "io/figure/figure_annotations.h"

#include "view/model/annotations.h"

/* In ems. */
#define CORNER_DIAMETER 1.4
#define TERSE_CORNER_DIAMETER 1.25
#define REGION_HEIGHT 1.25
#define LEAST_NOTABLE_PITCH 0.7 /* smaller dots are not missed under a label */
#define LEAST_ROOMY_PITCH 1.5   /* a dot as large has room for a region's label inside it */

/* Of a dot that has a region's label inside. */
#define WORD_SHARE 0.35
#define NUMBER_SHARE 0.48

/* Hiding a marked dot costs 1. */
#define WORDS_COST 100
#define EDGE_COST 20
#define FEATURE_COST 8
#define DETOUR_COST 0.3

/* A region's label may move so many steps, each a dot or this part of the way across the view. */
enum { REGION_REACH = 4, STEPS_ACROSS = 50 };

/* The nearest place at which a box of this size lies within `limit`. */
static struct box kept_within(struct box limit, struct point centre, double width, double height)
{
    centre.x = fmax(limit.left + width / 2, fmin(centre.x, limit.right - width / 2));
    centre.y = fmax(limit.top + height / 2, fmin(centre.y, limit.bottom - height / 2));
    return box_around(centre, width, height);
}

static double cost_of_words(const struct drawing *drawing, struct box box)
{
    for (size_t at = 0; at < drawing->taken_count; at++)
        if (boxes_meet(box_grown(box, 0.1 * drawing->em), drawing->taken[at]))
            return WORDS_COST;
    return 0;
}

static double cost_of_mark(struct mark mark)
{
    return mark.shape == MARK_NONE ? 0 : mark.shape <= MARK_TRAIL ? 1 : FEATURE_COST;
}

static void add_cost(void *total, struct point centre, struct mark mark)
{
    (void)centre;
    *(double *)total += cost_of_mark(mark);
}

static double cost_of_box(const struct figure_layout *layout, struct box box)
{
    double cost = cost_of_words(&layout->drawing, box);
    struct dot_plot under = layout->plot;
    under.projection.window = box_grown(box, -0.1 * fmin(under.symbols.pitch, layout->drawing.em));
    if (under.symbols.pitch >= LEAST_NOTABLE_PITCH * layout->drawing.em && !under.symbols.dense)
        dot_plot_visit(&under, add_cost, &cost);
    return cost;
}

/* A box with round ends, for words. */
static void draw_pill(struct drawing *drawing, struct box box, struct rgb fill, enum role outline)
{
    struct stroke stroke = drawing_stroke(drawing, outline);
    stroke.rounded = true;
    easel_box(drawing->easel, box, (struct stroke){.ink.rgb = fill, .rounded = true});
    easel_box(drawing->easel, box, stroke);
    drawing_take(drawing, box);
}

static void draw_label(struct drawing *drawing, const char *label, double ems, struct box box)
{
    draw_pill(drawing, box, theme_rgb(&drawing->theme, ROLE_PAGE), ROLE_LABEL);
    easel_text_centred(drawing->easel, label, drawing_lettering(drawing, ems, ROLE_VALUE),
                       box_centre(box));
}

/* Corners */

/* The place `share` of the way from one point to another. */
static struct point between(struct point from, struct point to, double share)
{
    return point_along(from, (struct point){to.x - from.x, to.y - from.y}, share);
}

static double cost_of_line(const struct drawing *drawing, struct point from, struct point to)
{
    enum { PROBES = 12 };
    double cost = 0;
    for (int probe = 1; probe < PROBES; probe++)
        cost = fmax(cost, cost_of_words(drawing,
                                        box_around(between(from, to, 1.0 * probe / PROBES), 0, 0)));
    return cost;
}

static void draw_corner(struct figure_layout *layout, const struct annotation *corner,
                        struct point dot)
{
    static const double ems[] = {1.5, 2.3, 3.2}, degrees[] = {10, 35, -15, 60, -40, 85, 110, 135};
    struct drawing *drawing = &layout->drawing;
    const double clearance = symbol_radius(&layout->plot.symbols, feature_mark(FEATURE_P));
    const double diameter = (layout->terse ? TERSE_CORNER_DIAMETER : CORNER_DIAMETER) * drawing->em;
    struct box best = {0};
    struct placing placing =
        placing_start((struct rect){0, 0, COUNT_OF(ems), COUNT_OF(degrees)}, INFINITY);
    while (placing_next(&placing)) {
        const double angle = degrees[placing.y] * M_PI / 180;
        const struct point away = {corner->side * cos(angle), -sin(angle)};
        const struct box box = kept_within(
            box_grown(layout->box, -0.1 * drawing->em),
            point_along(dot, away, clearance + ems[placing.x] * drawing->em), diameter, diameter);
        const double cost = cost_of_box(layout, box) + cost_of_line(drawing, dot, box_centre(box)) +
                            (box_contains(box_grown(box, clearance), dot) ? WORDS_COST : 0);
        if (placing_rate(&placing, cost + DETOUR_COST * (placing.y + 2 * placing.x)))
            best = box;
    }
    const struct point end = box_centre(best);
    const double share = clearance / fmax(point_distance(dot, end), clearance);
    easel_line(drawing->easel, between(dot, end, share), end, drawing_stroke(drawing, ROLE_TEXT));
    draw_label(drawing, corner->label, layout->terse ? SMALL_TEXT : 1, best);
}

/* Regions: a label is written inside a large dot, or else over small ones. */

struct label_place {
    double cost;
    struct box box;
    struct dot dot;
};

static struct label_place place_inside(const struct figure_layout *layout, struct dot dot)
{
    const struct dot_plot *plot = &layout->plot;
    const double diameter = 2 * symbol_radius(&plot->symbols, (struct mark){.shape = MARK_DOT});
    const struct point centre = projection_locate(&plot->projection, dot);
    const struct box box = box_around(centre, diameter, diameter);
    const bool whole = box_contains(box_grown(plot->projection.window, -diameter / 2), centre);
    const double cost = cost_of_words(&layout->drawing, box_grown(box, -0.2 * diameter)) +
                        cost_of_mark(dot_plot_mark_at(plot, dot)) + (whole ? 0 : WORDS_COST);
    return (struct label_place){cost, box, dot};
}

static struct label_place place_over(const struct figure_layout *layout, struct dot dot,
                                     double width)
{
    const struct projection *projection = &layout->plot.projection;
    const struct box box = kept_within(projection->window, projection_locate(projection, dot),
                                       width, REGION_HEIGHT * layout->drawing.em);
    const struct stretch sheet = projection_stretch(projection, box.top);
    const bool crosses = box.left < sheet.left || box.right > sheet.right;
    return (struct label_place){cost_of_box(layout, box) + crosses * EDGE_COST, box, dot};
}

/* The word over the number, in a dot that keeps its colour. */
static void draw_inside(struct figure_layout *layout, const char *number, struct label_place place)
{
    struct drawing *drawing = &layout->drawing;
    const struct mark mark = dot_plot_mark_at(&layout->plot, place.dot);
    const struct rgb fill = mark.shape == MARK_NONE ? theme_rgb(&drawing->theme, ROLE_PAGE)
                                                    : symbol_colour(&layout->plot.symbols, mark);
    const struct point centre = box_centre(place.box);
    const double side = box_width(place.box);
    const struct ink ink = {.rgb = legible_on(fill)};
    draw_pill(drawing, place.box, fill, ROLE_VALUE);
    easel_text_centred(drawing->easel, "move", (struct lettering){ink, WORD_SHARE * side},
                       (struct point){centre.x, centre.y - 0.2 * side});
    easel_text_centred(drawing->easel, number, (struct lettering){ink, NUMBER_SHARE * side},
                       (struct point){centre.x, centre.y + 0.18 * side});
}

static void draw_region(struct figure_layout *layout, const struct annotation *region,
                        struct dot_range range)
{
    const struct dot_plot *plot = &layout->plot;
    const double em = layout->drawing.em;
    const double dot_size = 2 * symbol_radius(&plot->symbols, (struct mark){.shape = MARK_DOT});
    const bool inside = !plot->symbols.dense && plot->symbols.pitch >= LEAST_ROOMY_PITCH * em &&
                        WORD_SHARE * dot_size >= page_least_text(&layout->figure->page);
    /* The legend of a terse figure explains a number that stands alone. */
    const char *label = layout->terse ? region->symbol : region->label;
    const double width = layout->terse
                             ? REGION_HEIGHT * em
                             : drawing_text_width(&layout->drawing, label, SMALL_TEXT) + em;
    const int64_t step = max_i64(1, (range.high.x - range.low.x) / STEPS_ACROSS);
    const struct rect steps = {-REGION_REACH, -REGION_REACH, 2 * REGION_REACH + 1,
                               2 * REGION_REACH + 1};
    struct label_place best = {0};
    for (struct placing placing = placing_start(steps, INFINITY); placing_next(&placing);) {
        const struct dot dot =
            slice_clamp(plot->projection.slice, (struct dot){region->dot.x + placing.x * step,
                                                             region->dot.y + placing.y * step});
        if (!(sheet_facts_at(plot->sheet, dot).wins & MOVE_BIT(region->move)) ||
            !focus_keeps(&plot->focus, plot->projection.slice, dot))
            continue;
        const struct label_place place =
            inside ? place_inside(layout, dot) : place_over(layout, dot, width);
        if (placing_rate(&placing, place.cost + DETOUR_COST * hypot(placing.x, placing.y)))
            best = place;
    }
    if (inside)
        draw_inside(layout, region->symbol, best);
    else
        draw_label(&layout->drawing, label, SMALL_TEXT, best.box);
}

void figure_draw_annotations(struct figure_layout *layout)
{
    const struct dot_plot *plot = &layout->plot;
    const struct dot_range range = projection_range(&plot->projection);
    struct annotation found[ANNOTATION_MAX];
    const size_t count = annotations_find(plot->sheet, plot->mode, range, found);
    for (const struct annotation *note = found; note < found + count; note++) {
        const struct point dot = projection_locate(&plot->projection, note->dot);
        if (!box_contains(plot->projection.window, dot) ||
            !focus_keeps(&plot->focus, plot->projection.slice, note->dot))
            continue;
        if (note->is_corner)
            draw_corner(layout, note, dot);
        else
            draw_region(layout, note, range);
    }
}
