/* The axes of a figure. Each tick points along the lane whose value it gives, as on any ternary
 * diagram. */
#include "io/figure/page.h"

#include <math.h>

#include "base/integer.h"
#include "base/number.h"
#include "view/model/ticks.h"

/* In ems. */
#define LABEL_GAP 0.25
#define NAME_SIZE 1.2
#define NAME_ROOM 1.9
#define ARROW_LENGTH 2.2
#define ARROW_HEAD 0.4
#define TICK_SPACING 3.6 /* at least */

struct axis {
    const char *name;
    struct point from, to; /* values rise this way */
    struct point tick;     /* a unit vector, away from the sheet */
    /* The value at `from` is `base` + `start`, and rises by 1 in every `pitch` pixels. */
    int64_t base;
    double start, pitch;
};

enum { MAX_AXES = 3 };

enum axis_kind { AXIS_OF_X, AXIS_OF_Y, AXIS_OF_J /* of a level sheet */ };

static double offset_along(const struct projection *projection, enum axis_kind kind,
                           struct point point)
{
    const struct offset offset = projection_offset_at(projection, point);
    if (kind == AXIS_OF_J)
        return -offset.x - offset.y;
    return kind == AXIS_OF_X ? offset.x : offset.y;
}

static double length_of(struct point from, struct point to)
{
    return hypot(to.x - from.x, to.y - from.y);
}

static struct axis axis_of(const struct projection *projection, enum axis_kind kind,
                           struct point from, struct point to)
{
    static const struct axis on_level[] = {
        {"i", .tick = {-0.5, SINE_60}}, {"k", .tick = {1, 0}}, {"j", .tick = {-0.5, -SINE_60}}};
    static const struct axis on_k[] = {{"j", .tick = {0, 1}}, {"i", .tick = {-1, 0}}};
    const struct dot anchor = projection->anchor;
    const int64_t bases[] = {anchor.x, anchor.y, projection->slice.index - anchor.x - anchor.y};
    struct axis axis = (projection->slice.kind == SLICE_LEVEL ? on_level : on_k)[kind];
    axis.from = from;
    axis.to = to;
    axis.base = bases[kind];
    axis.start = offset_along(projection, kind, from);
    axis.pitch = length_of(from, to) / (offset_along(projection, kind, to) - axis.start);
    return axis;
}

static size_t find_axes(const struct page *page, struct axis axes[MAX_AXES])
{
    const struct projection *projection = &page->plot.projection;
    const struct box box = projection->window;
    const struct point bottom_left = {box.left, box.bottom}, bottom_right = {box.right, box.bottom};
    const struct point top_left = {box.left, box.top}, top_right = {box.right, box.top};
    const struct point apex = {box_centre(box).x, box.top};
    axes[0] = axis_of(projection, AXIS_OF_X, bottom_left, bottom_right);
    if (projection->slice.kind == SLICE_K) {
        axes[1] = axis_of(projection, AXIS_OF_Y, bottom_left, top_left);
        return 2;
    }
    axes[1] = axis_of(projection, AXIS_OF_Y, bottom_right, page->framed ? top_right : apex);
    axes[2] = page->framed ? axis_of(projection, AXIS_OF_J, top_right, top_left)
                           : axis_of(projection, AXIS_OF_J, apex, bottom_left);
    return 3;
}

static struct point direction_of(const struct axis *axis)
{
    const double length = length_of(axis->from, axis->to);
    return (struct point){(axis->to.x - axis->from.x) / length,
                          (axis->to.y - axis->from.y) / length};
}

static struct point place_of(const struct axis *axis, int64_t value)
{
    const double distance = ((double)(value - axis->base) - axis->start) * axis->pitch;
    return point_along(axis->from, direction_of(axis), distance);
}

/* Digits are all of one width. */
static double label_width(const struct page *page, int64_t high)
{
    return tick_columns(high) * paper_text_width(page->paper, "0", PAGE_SMALL_TEXT * page->em);
}

struct ticks {
    int64_t first, last, step;
};

static int64_t value_at(const struct axis *axis, double offset, int64_t highest)
{
    return min_i64(axis->base + (int64_t)fmax(-2.0 * NUMBER_MAX, fmin(offset, 2.0 * NUMBER_MAX)),
                   highest);
}

static struct ticks ticks_of(const struct page *page, const struct axis *axis)
{
    const struct slice slice = page->plot.projection.slice;
    const int64_t highest = slice.kind == SLICE_LEVEL ? slice.index : NUMBER_MAX;
    const double end = axis->start + length_of(axis->from, axis->to) / axis->pitch;
    const int64_t low = max_i64(value_at(axis, ceil(axis->start), highest + 1), 0);
    const int64_t high = value_at(axis, floor(end), highest);
    const double spacing = fmax(TICK_SPACING * page->em, label_width(page, high) + 1.5 * page->em);
    const int64_t step = tick_step(spacing / axis->pitch);
    return (struct ticks){tick_first(low, step), high, step};
}

void page_draw_lanes(const struct page *page)
{
    const struct box window = page->plot.projection.window;
    struct axis axes[MAX_AXES];
    const size_t count = find_axes(page, axes);
    struct stroke stroke = page_stroke(page, ROLE_UNMARKED);
    stroke.width *= 0.7;
    for (const struct axis *axis = axes; axis < axes + count; axis++) {
        const struct ticks ticks = ticks_of(page, axis);
        for (int64_t value = ticks.first; value <= ticks.last; value += ticks.step) {
            const struct point place = place_of(axis, value);
            const double across = box_width(window) + box_height(window);
            paper_line(page->paper, place, point_along(place, axis->tick, -2 * across), stroke);
        }
    }
}

/* The unit vector across the axis, away from the sheet. */
static struct point normal_of(const struct axis *axis)
{
    const struct point along = direction_of(axis);
    const double side = along.x * axis->tick.y - along.y * axis->tick.x > 0 ? 1 : -1;
    return (struct point){-along.y * side, along.x * side};
}

/* From the middle of a box to its furthest corner in a direction. */
static double reach_of(struct box box, struct point direction)
{
    return (box_width(box) * fabs(direction.x) + box_height(box) * fabs(direction.y)) / 2;
}

/* Returns how far the tick and its label reach from the axis. */
static double draw_tick(struct page *page, const struct axis *axis, int64_t value)
{
    const struct lettering lettering = page_lettering(page, PAGE_SMALL_TEXT, ROLE_TEXT);
    const struct short_text label = tick_label(value);
    const struct point place = place_of(axis, value), normal = normal_of(axis);
    const double length = PAGE_TICK_LENGTH * page->em, gap = LABEL_GAP * page->em;
    paper_line(page->paper, place, point_along(place, axis->tick, length),
               page_stroke(page, ROLE_LABEL));
    /* A label stands beside an upright or slanting axis, and over or under a level one. */
    const struct point away =
        fabs(normal.x) > 0.5 ? (struct point){copysign(1, normal.x), 0} : normal;
    const struct box size = paper_text_box(page->paper, label.text, lettering.size, place);
    const struct point centre =
        point_along(point_along(place, axis->tick, length + gap), away, reach_of(size, away));
    paper_text_centred(page->paper, label.text, lettering, centre);
    page_take(page, box_around(centre, box_width(size), box_height(size)));
    return (centre.x - place.x) * normal.x + (centre.y - place.y) * normal.y +
           reach_of(size, normal);
}

static void draw_arrow(struct page *page, struct point tail, struct point along)
{
    const double head = ARROW_HEAD * page->em;
    const struct point tip = point_along(tail, along, ARROW_LENGTH * page->em);
    const struct point neck = point_along(tip, along, -head), across = {-along.y, along.x};
    const struct point corners[] = {tip, point_along(neck, across, 0.35 * head),
                                    point_along(neck, across, -0.35 * head)};
    const struct stroke stroke = page_stroke(page, ROLE_LABEL);
    paper_line(page->paper, tail, neck, stroke);
    paper_fill(page->paper, corners, COUNT_OF(corners), stroke.colour);
    page_take(page, box_around(neck, 2 * head, 2 * head));
    page_take(page, box_around(tail, ARROW_LENGTH * page->em, ARROW_LENGTH * page->em));
}

static void draw_axis(struct page *page, const struct axis *axis)
{
    const struct ticks ticks = ticks_of(page, axis);
    double reach = 0;
    for (int64_t value = ticks.first; value <= ticks.last; value += ticks.step)
        reach = fmax(reach, draw_tick(page, axis, value));
    const struct point along = direction_of(axis);
    const double middle = (length_of(axis->from, axis->to) - ARROW_LENGTH * page->em) / 2;
    const struct point name = point_along(point_along(axis->from, along, middle), normal_of(axis),
                                          reach + 0.6 * NAME_ROOM * page->em);
    paper_text_centred(page->paper, axis->name, page_lettering(page, NAME_SIZE, ROLE_VALUE), name);
    draw_arrow(page, point_along(name, along, 0.8 * page->em), along);
}

void page_draw_axes(struct page *page)
{
    const struct box window = page->plot.projection.window;
    struct point outline[PAGE_OUTLINE_CORNERS];
    page_outline(page, outline);
    paper_clip(page->paper, page->framed ? &window : NULL);
    paper_outline(page->paper, outline, PAGE_OUTLINE_CORNERS,
                  page_stroke(page, page->framed ? ROLE_FRAME : ROLE_LABEL));
    paper_clip(page->paper, NULL);
    if (page->framed)
        paper_outline_box(page->paper, window, page_stroke(page, ROLE_LABEL));

    struct axis axes[MAX_AXES];
    const size_t count = find_axes(page, axes);
    for (size_t at = 0; at < count; at++)
        draw_axis(page, &axes[at]);
}

double page_axis_width(const struct page *page, int64_t high)
{
    return (PAGE_TICK_LENGTH + LABEL_GAP + NAME_ROOM) * page->em + label_width(page, high);
}

double page_axis_height(const struct page *page)
{
    return (PAGE_TICK_LENGTH + LABEL_GAP + PAGE_SMALL_TEXT * CAPITAL_HEIGHT + NAME_ROOM) * page->em;
}
