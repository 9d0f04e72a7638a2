#include "io/figure/figure_places.h"

/* In ems. */
#define APEX_ROOM 1.1  /* for the tick there */
#define AXIS_NAME 1.9  /* how much further out than the ticks' labels it reaches */
#define NAME_REACH 3.4 /* how far it and its arrow reach above the middle of a side */
#define LEAST_TRIANGLE 9.0
#define LEAST_FRAME 6.0

/* A figure that is far wider than its plot keeps its words near the plot. */
#define WIDEST_TRIANGLE_PAGE 1.6

/* A triangle leaves the middle only to gain more than this share of the distance. A legend leaves
 * its corner only for a triangle that is so many times as large. */
#define OFF_CENTRE_COST 0.3
#define WORTH_MOVING 1.04

enum { SIDES_TRIED = 200, SHIFTS_TRIED = 24 };

static struct point larger(struct point a, struct point b)
{
    return (struct point){fmax(a.x, b.x), fmax(a.y, b.y)};
}

struct figure_needs figure_needs_joined(struct figure_needs a, struct figure_needs b)
{
    return (struct figure_needs){larger(a.heading, b.heading), larger(a.column, b.column),
                                 larger(a.rows, b.rows),       fmax(a.beside, b.beside),
                                 fmax(a.below, b.below),       fmax(a.corner, b.corner)};
}

static struct box box_from(struct point corner, struct point size)
{
    return (struct box){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

static bool words_stick_out(struct figure_needs needs, struct figure_places places, struct box room)
{
    const struct point legend = places.legend_in_rows ? needs.rows : needs.column;
    return fmax(needs.heading.x, legend.x) > box_width(room) + 1 ||
           (legend.y > 0 && places.legend.y + legend.y > room.bottom + 1);
}

/* Triangles */

struct box triangle_within(struct box room)
{
    const double side = fmax(fmin(box_width(room), box_height(room) / SINE_60), 1);
    return box_around(box_centre(room), side, side * SINE_60);
}

/* Whether the triangle and its axes pass under or beside a box of words. */
static bool passes(struct box triangle, struct box words, double beside, double em)
{
    const double centre = box_centre(triangle).x, low = words.bottom + em / 2;
    if (box_area(words) == 0 || low < triangle.top - em / 2)
        return true;
    const double distance = fmax(words.left - centre, centre - words.right);
    const double ticks = fmax(low - triangle.top, 0) / SINE_60 / 2 + beside - AXIS_NAME * em;
    const double name = box_width(triangle) / 4 + beside + em / 2;
    return distance >= ticks + em / 2 &&
           (low < box_centre(triangle).y - NAME_REACH * em || distance >= name);
}

/* The largest triangle that stands on the floor of the room, and clears both boxes. */
static struct box triangle_under(struct box room, struct box heading, struct box legend,
                                 double beside, double em)
{
    const double largest = box_width(triangle_within(room)), middle = box_centre(room).x;
    struct box best = {middle - 0.5, room.bottom - SINE_60, middle + 0.5, room.bottom};
    double best_worth = 1;
    for (int step = SIDES_TRIED; step > 0 && largest * step / SIDES_TRIED > best_worth; step--) {
        const double side = largest * step / SIDES_TRIED;
        for (int shift = -SHIFTS_TRIED; shift <= SHIFTS_TRIED; shift++) {
            const double offset = (box_width(room) - side) / 2 * shift / SHIFTS_TRIED;
            const struct box triangle = {middle + offset - side / 2, room.bottom - side * SINE_60,
                                         middle + offset + side / 2, room.bottom};
            const double worth = side - OFF_CENTRE_COST * fabs(offset);
            if (worth > best_worth && passes(triangle, heading, beside, em) &&
                passes(triangle, legend, beside, em)) {
                best = triangle;
                best_worth = worth;
            }
        }
    }
    return best;
}

enum legend_place { IN_THE_CORNER, UNDER_THE_HEADING, AT_THE_FOOT };

static struct figure_places arrange_triangle(struct figure_needs needs, struct box room, double em,
                                             enum legend_place place)
{
    struct figure_places places = {.heading = {room.left, room.top},
                                   {room.right - needs.column.x, room.top},
                                   .legend_in_rows = place == AT_THE_FOOT};
    const double ticks = needs.beside - AXIS_NAME * em;
    struct box inner = {room.left + ticks + needs.corner, room.top + APEX_ROOM * em,
                        room.right - ticks, room.bottom - needs.below};
    if (place == UNDER_THE_HEADING)
        places.legend.y += needs.heading.y;
    if (place == AT_THE_FOOT) {
        places.legend =
            (struct point){box_centre(room).x - needs.rows.x / 2, room.bottom - needs.rows.y};
        inner.bottom -= needs.rows.y;
    }
    const struct box heading = box_from(places.heading, needs.heading);
    const struct box legend =
        place == AT_THE_FOOT ? (struct box){0} : box_from(places.legend, needs.column);
    places.plot = triangle_under(inner, heading, legend, needs.beside, em);

    /* Height that is to spare goes equally above and below. */
    double spare = 0;
    for (int step = 1; places.plot.top - step * em / 4 >= inner.top; step++) {
        struct box raised = places.plot;
        raised.top -= step * em / 4;
        raised.bottom -= step * em / 4;
        if (!passes(raised, heading, needs.beside, em) || !passes(raised, legend, needs.beside, em))
            break;
        spare = step * em / 4;
    }
    places.heading.y += spare / 2;
    places.legend.y += place == AT_THE_FOOT ? -spare / 2 : spare / 2;
    places.plot.top -= spare / 2;
    places.plot.bottom -= spare / 2;
    return places;
}

struct figure_places places_round_triangle(struct figure_needs needs, struct box room, double em)
{
    const double width = fmax(WIDEST_TRIANGLE_PAGE * box_height(room),
                              needs.heading.x + needs.column.x + FIGURE_GAP * em);
    room = box_around(box_centre(room), fmin(box_width(room), width), box_height(room));
    const bool abreast = needs.heading.x + FIGURE_GAP * em + needs.column.x <= box_width(room) + 1;
    struct figure_places places =
        arrange_triangle(needs, room, em, abreast ? IN_THE_CORNER : UNDER_THE_HEADING);
    const struct figure_places other = arrange_triangle(needs, room, em, AT_THE_FOOT);
    if (box_width(other.plot) > WORTH_MOVING * box_width(places.plot))
        places = other;
    places.cramped =
        box_width(places.plot) < LEAST_TRIANGLE * em || words_stick_out(needs, places, room);
    return places;
}

/* Frames */

struct box frame_within(struct box room, double aspect, double least)
{
    /* However little room there was, something is left to draw in. */
    const double width = fmax(box_width(room), 1), height = fmax(box_height(room), 1);
    if (aspect == 0)
        return box_around(box_centre(room), width, height);
    return box_around(box_centre(room), fmin(width, fmax(height * aspect, least)),
                      fmin(height, fmax(width / aspect, least)));
}

struct figure_places places_round_frame(struct figure_needs needs, struct box room, double em,
                                        double aspect, bool ternary)
{
    const double gap = FIGURE_GAP * em, space = needs.column.x > 0 ? gap / 2 : 0;
    /* The room that the frame needs on each side. */
    const struct box margins = {ternary ? fmax(gap, needs.corner) : needs.beside,
                                needs.heading.y + (ternary ? needs.below : 0) + gap / 2,
                                ternary ? needs.beside : fmax(gap, needs.corner), needs.below};
    struct box narrow = {room.left + margins.left, room.top + margins.top,
                         room.right - margins.right, room.bottom - margins.bottom};
    struct box low = narrow;
    narrow.right -= needs.column.x + space;
    low.bottom -= needs.rows.y + space;
    const struct box beside = frame_within(narrow, aspect, LEAST_FRAME * em);
    const struct box above = frame_within(low, aspect, LEAST_FRAME * em);
    const bool sideways =
        box_area(beside) >= box_area(above) && needs.column.y <= room.bottom - narrow.top;

    const struct box frame = sideways ? beside : above;
    struct figure_places places = {
        frame,
        {fmax(room.left, fmin(frame.left, room.right - needs.heading.x)), frame.top - margins.top},
        {frame.right + margins.right + space, fmin(frame.top, room.bottom - needs.column.y)},
        .legend_in_rows = !sideways};
    if (!sideways)
        places.legend = (struct point){fmax(room.left, fmin(frame.left, room.right - needs.rows.x)),
                                       frame.bottom + needs.below + space};
    places.cramped = fmin(box_width(frame), box_height(frame)) + 1e-6 < LEAST_FRAME * em ||
                     words_stick_out(needs, places, room);
    return places;
}
