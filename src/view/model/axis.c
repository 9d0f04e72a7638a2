#include "view/model/axis.h"

#include <inttypes.h>
#include <stdio.h>

#include "gfx/cell_easel.h"
#include "view/model/projection.h"

/* In ems. */
#define TICK_LENGTH 0.45
#define TICK_SPACING 3.6 /* at least */
#define LABEL_GAP 0.25
#define NAME_SIZE 1.2
#define NAME_ROOM 1.9
#define ARROW_LENGTH 2.2
#define ARROW_HEAD 0.4

/* In cells, a tick is an arm of the cell that the axis passes through. */
#define CELL_TICK 0.4

static int64_t round_step(double least)
{
    static const int64_t multiples[] = {1, 2, 5};
    for (int64_t power = 1; power < NUMBER_MAX; power *= 10)
        for (size_t at = 0; at < COUNT_OF(multiples); at++)
            if ((double)(multiples[at] * power) >= least)
                return multiples[at] * power;
    return NUMBER_MAX;
}

struct ticks ticks_within(int64_t low, int64_t high, double least)
{
    const int64_t step = round_step(least);
    return (struct ticks){low + floor_mod(-low, step), high, step};
}

struct short_text tick_label(int64_t value)
{
    struct short_text label;
    if (snprintf(label.text, sizeof label.text, "%" PRId64, value) <= TICK_MAX_COLUMNS)
        return label;
    int64_t digits = value;
    int zeros = 0;
    for (; digits % 10 == 0; digits /= 10)
        zeros++;
    if (snprintf(label.text, sizeof label.text, "%" PRId64 "e%d", digits, zeros) > TICK_MAX_COLUMNS)
        snprintf(label.text, sizeof label.text, value < 0 ? "-…%05" PRId64 : "…%06" PRId64,
                 value < 0 ? -value % 100000 : value % 1000000);
    return label;
}

int tick_columns(int64_t high)
{
    int columns = 1;
    for (; high >= 10 && columns < TICK_MAX_COLUMNS; high /= 10)
        columns++;
    return columns;
}

struct point axis_direction(const struct axis *axis)
{
    const double length = point_distance(axis->from, axis->to);
    return (struct point){(axis->to.x - axis->from.x) / length,
                          (axis->to.y - axis->from.y) / length};
}

/* The distance from one value to the next whole one. */
static double pitch_of(const struct axis *axis)
{
    return point_distance(axis->from, axis->to) / (axis->end - axis->start);
}

struct point axis_locate(const struct axis *axis, double offset)
{
    return point_along(axis->from, axis_direction(axis), (offset - axis->start) * pitch_of(axis));
}

/* Digits are all of one width. */
static double label_width(const struct drawing *drawing, int columns)
{
    return columns * drawing_text_width(drawing, "0", SMALL_TEXT);
}

struct ticks axis_ticks(const struct drawing *drawing, const struct axis *axis)
{
    const double parts = pow(10, axis->decimals), pitch = pitch_of(axis);
    const double end = axis->start + point_distance(axis->from, axis->to) / pitch;
    int64_t low = axis->base + whole_dots(ceil(axis->start * parts));
    int64_t high = axis->base + whole_dots(floor(end * parts));
    if (axis->count) {
        low = clamp_i64(low, 0, axis->count);
        high = min_i64(high, axis->count - 1);
    }
    if (axis->step)
        return (struct ticks){low + floor_mod(-low, axis->step), high, axis->step};
    const int digits = max_int(tick_columns(max_i64(high, -low)), axis->decimals + 1);
    const double label = label_width(drawing, digits + (low < 0) + (axis->decimals > 0));
    const double spacing = fmax(TICK_SPACING * drawing->em, label + 1.5 * drawing->em);
    return ticks_within(low, high, spacing / pitch * parts);
}

double axis_width(const struct drawing *drawing, int64_t high)
{
    return (TICK_LENGTH + LABEL_GAP + NAME_ROOM) * drawing->em +
           label_width(drawing, tick_columns(high));
}

double axis_height(const struct drawing *drawing)
{
    if (easel_has_cells(drawing->easel))
        return 2.5 * CELL_HEIGHT;
    const double label =
        easel_text_size(drawing->easel, "0", SMALL_TEXT * drawing->em).y / drawing->em;
    return (TICK_LENGTH + LABEL_GAP + label + NAME_ROOM) * drawing->em;
}

/* The unit vector at right angles to the axis, on the side of its ticks. */
static struct point normal_of(const struct axis *axis)
{
    const struct point along = axis_direction(axis);
    const double side = along.x * axis->outward.y - along.y * axis->outward.x > 0 ? 1 : -1;
    return (struct point){-along.y * side, along.x * side};
}

/* From the middle of a box of this size to its furthest corner in a direction. */
static double reach_of(struct point size, struct point direction)
{
    return (size.x * fabs(direction.x) + size.y * fabs(direction.y)) / 2;
}

/* In cells, the middle of its cell. */
static struct point snapped(const struct drawing *drawing, struct point point)
{
    if (!easel_has_cells(drawing->easel))
        return point;
    return cell_centre((int)floor(point.x), (int)floor(point.y / CELL_HEIGHT));
}

static double offset_of(const struct axis *axis, int64_t tick)
{
    return (double)(tick - axis->base) / pow(10, axis->decimals);
}

static struct short_text label_of(const struct axis *axis, int64_t tick)
{
    struct short_text label = tick_label(axis->labels ? axis->labels[tick] : tick);
    if (axis->decimals)
        snprintf(label.text, sizeof label.text, "%.*f", axis->decimals, offset_of(axis, tick));
    if (label.text[0] != '-')
        return label;
    struct short_text typeset;
    snprintf(typeset.text, sizeof typeset.text, "−%.24s", label.text + 1);
    return typeset;
}

double axis_labels_width(const struct drawing *drawing, const struct axis *axis)
{
    const struct ticks ticks = axis_ticks(drawing, axis);
    double widest = 0;
    for (int64_t tick = ticks.first; tick <= ticks.last; tick += ticks.step)
        widest = fmax(widest, drawing_text_width(drawing, label_of(axis, tick).text, SMALL_TEXT));
    return widest + (TICK_LENGTH + LABEL_GAP) * drawing->em;
}

/* Returns how far the tick and its label reach from the axis. */
static double draw_tick(struct drawing *drawing, const struct axis *axis, int64_t tick)
{
    const struct short_text label = label_of(axis, tick);
    const struct lettering lettering = drawing_lettering(drawing, SMALL_TEXT, ROLE_TEXT);
    const struct point normal = normal_of(axis);
    const struct point place = snapped(drawing, axis_locate(axis, offset_of(axis, tick)));
    const double length = easel_has_cells(drawing->easel) ? CELL_TICK : TICK_LENGTH * drawing->em;
    const double gap = LABEL_GAP * drawing->em;
    easel_line(drawing->easel, place, point_along(place, axis->outward, length),
               drawing_stroke(drawing, ROLE_LABEL));
    /* A label stands beside an upright or slanting axis, and over or under a level one. */
    const struct point away =
        fabs(normal.x) > 0.5 ? (struct point){copysign(1, normal.x), 0} : normal;
    const struct point size = easel_text_size(drawing->easel, label.text, lettering.size);
    const struct point centre =
        point_along(point_along(place, axis->outward, length + gap), away, reach_of(size, away));
    easel_text_centred(drawing->easel, label.text, lettering, centre);
    drawing_take(drawing, box_around(centre, size.x, size.y));
    return (centre.x - place.x) * normal.x + (centre.y - place.y) * normal.y +
           reach_of(size, normal);
}

static void draw_arrow(struct drawing *drawing, struct point tail, struct point along)
{
    const double head = ARROW_HEAD * drawing->em, length = ARROW_LENGTH * drawing->em;
    const struct point tip = point_along(tail, along, length);
    const struct point neck = point_along(tip, along, -head), across = {-along.y, along.x};
    const struct point corners[] = {tip, point_along(neck, across, 0.35 * head),
                                    point_along(neck, across, -0.35 * head)};
    const struct stroke stroke = drawing_stroke(drawing, ROLE_LABEL);
    easel_line(drawing->easel, tail, neck, stroke);
    easel_polygon(drawing->easel, corners, COUNT_OF(corners), (struct stroke){.ink = stroke.ink});
    drawing_take(drawing, box_around(neck, 2 * head, 2 * head));
    drawing_take(drawing, box_around(tail, length, length));
}

void axis_draw(struct drawing *drawing, const struct axis *axis)
{
    const double em = drawing->em;
    const struct ticks ticks = axis_ticks(drawing, axis);
    double reach = 0;
    for (int64_t tick = ticks.first; tick <= ticks.last; tick += ticks.step)
        reach = fmax(reach, draw_tick(drawing, axis, tick));
    if (!axis->name)
        return;
    const struct point along = axis_direction(axis);
    const double middle =
        (point_distance(axis->from, axis->to) - axis->arrow * ARROW_LENGTH * em) / 2;
    const double gap = easel_has_cells(drawing->easel) ? CELL_HEIGHT / 2 : 0.6 * NAME_ROOM * em;
    const struct point name = point_along(snapped(drawing, point_along(axis->from, along, middle)),
                                          normal_of(axis), reach + gap);
    easel_text_centred(drawing->easel, axis->name,
                       drawing_lettering(drawing, NAME_SIZE, ROLE_VALUE), name);
    if (axis->arrow)
        draw_arrow(drawing, point_along(name, along, 0.8 * em), along);
}
