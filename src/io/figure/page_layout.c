/* Where the parts of a figure go. A whole triangle has the heading and the legend in its empty
 * corners. A frame has the heading above it, and the legend beside or below. */
#include "io/figure/page.h"

#include <math.h>

#include "base/integer.h"
#include "base/number.h"

/* In ems. */
#define MARGIN 0.8
#define GAP 1.2
#define ANNOTATION_ROOM 2.2
#define LEAST_PADDING 0.1
#define LARGEST_SYMBOL 4.5

/* Dots can be told apart from this pitch in pixels, but more than so many make a heavy file. */
#define LEAST_PITCH 4.5
#define MOST_DOTS 250e3

/* A figure that is far wider than its plot keeps its words near the plot. */
#define WIDEST_TRIANGLE_PAGE 1.6

/* In units of the usual extent. */
enum { WIDEST_K_SHEET = 5 };

/* The outline clears the outermost dots by this share of the pitch, besides LEAST_PADDING. */
#define PADDING_SHARE 0.56

static double em_of(const struct figure *figure)
{
    /* Text is in proportion, but in a small figure it takes more, to stay legible. */
    const double proportional = fmin(figure->width / 52.0, figure->height / 40.0);
    const double legible = fmax(proportional, fmin(12, 1.4 * proportional));
    /* Lines are stamped at steps of the pen's unit, which in a thin strip would be too many. */
    return fmax(legible, max_int(figure->width, figure->height) / 400.0);
}

static struct box moved_to(struct box size, double left, double top)
{
    return (struct box){left, top, left + box_width(size), top + box_height(size)};
}

/* However little room there was, something is left to draw in. */
static struct box not_empty(struct box box)
{
    return box_around(box_centre(box), fmax(box_width(box), 1), fmax(box_height(box), 1));
}

static void set_plot(struct page *page, struct sheet *sheet, struct dot anchor, struct point origin,
                     double pitch, struct box window)
{
    const struct slice slice = page->figure->view.slice;
    const double up = slice.kind == SLICE_LEVEL ? pitch * SINE_60 : pitch;
    const struct projection projection = {slice, anchor, origin, pitch, up, window};
    double dots = box_width(window) / pitch * box_height(window) / up;
    if (slice.kind == SLICE_LEVEL)
        dots = fmin(dots, (double)sheet_dot_count(sheet));
    /* A small SVG or PDF may yet be shown large. */
    const double unit = PAGE_UNIT * page->em;
    const double least =
        page->figure->format == FIGURE_PNG ? LEAST_PITCH : fmin(LEAST_PITCH, 3.2 * unit);
    page->plot = plot_of(sheet, page->figure->view.mode, page->theme, projection, unit,
                         dots > MOST_DOTS ? INFINITY : least);
    page->plot.pen.pitch = fmin(page->plot.pen.pitch, LARGEST_SYMBOL * page->em);
    page->plot.pen.colourless = page->theme.palette == PALETTE_GREY;
}

/* Triangles */

static struct box triangle_in(struct box room)
{
    const double side = fmax(fmin(box_width(room), box_height(room) / SINE_60), 1);
    return box_around(box_centre(room), side, side * SINE_60);
}

static void plot_triangle(struct page *page, struct sheet *sheet, struct box triangle)
{
    /* Each side of the outline is longer than the row of dots by 2 sqrt(3) times the padding. */
    const double corners = 4 * SINE_60;
    const double least = fmin(LEAST_PADDING * page->em, box_width(triangle) / 20);
    const double pitch = (box_width(triangle) - corners * least) /
                         ((double)page->figure->view.slice.index + corners * PADDING_SHARE);
    page->padding = least + PADDING_SHARE * pitch;
    const struct point origin = {triangle.left + corners / 2 * page->padding,
                                 triangle.bottom - page->padding};
    set_plot(page, sheet, (struct dot){0, 0}, origin, pitch, triangle);
}

/* How far down the triangle must begin for its side and ticks to pass under a corner of words. */
static double apex_below(double centre, double x, double y, double ticks)
{
    return y - fmax(fabs(x - centre) - ticks, 0) * 2 * SINE_60;
}

static void lay_out_triangle(struct page *page, struct sheet *sheet, struct box room)
{
    const double em = page->em, centre = box_centre(room).x;
    const double beside = page_axis_width(page, page->figure->view.slice.index);
    const struct box heading = page_heading_size(page), legend = page_legend_size(page, 0);
    const double half = fmin(box_width(room), WIDEST_TRIANGLE_PAGE * box_height(room)) / 2;
    const double left = centre - half, right = centre + half;
    const double heading_end = fmin(left + box_width(heading), centre);
    const double legend_start = fmax(right - box_width(legend), centre);
    const double apex =
        fmax(em, fmax(apex_below(centre, heading_end, box_height(heading) + em, beside),
                      apex_below(centre, legend_start, box_height(legend) + em, beside)));
    const double ticks = beside - 2 * em; /* the names of the axes are further in */
    const struct box triangle = triangle_in((struct box){
        left + ticks, room.top + apex, right - ticks, room.bottom - page_axis_height(page)});
    page->heading = moved_to(heading, left, triangle.top - apex);
    page->legend = moved_to(legend, right - box_width(legend), triangle.top - apex);
    plot_triangle(page, sheet, triangle);
}

/* Frames */

/* A whole k sheet is square; a span fills the room. */
static struct box frame_in(const struct page *page, struct box room)
{
    room = not_empty(room);
    if (page->figure->view.span)
        return room;
    const double side = fmin(box_width(room), box_height(room));
    return box_around(box_centre(room), side, side);
}

/* The dots across a frame, and the one in its middle. */
struct outlook {
    int64_t span;
    struct dot centre;
};

/* A whole k sheet is widened to take in a pointer that is near, and moved to one that is far. */
static struct outlook outlook_of(const struct figure *figure)
{
    const struct view_spec *view = &figure->view;
    if (view->span)
        return (struct outlook){view->span, slice_dot(view->slice, view->center)};
    const int64_t extent = slice_extent(view->slice);
    const int64_t reach = figure->show_pointer ? max_i64(view->at.i, view->at.j) : 0;
    if (reach > WIDEST_K_SHEET * extent)
        return (struct outlook){extent + 1, slice_dot(view->slice, view->at)};
    return (struct outlook){reach > extent ? reach + 2 + reach / 20 : extent + 1, {0, 0}};
}

int64_t page_span(const struct figure *figure)
{
    return outlook_of(figure).span;
}

/* How far to move a sheet that runs from `low` to `high`, to leave least of the frame blank. */
static double shift_to_fill(double low, double high, double frame_low, double frame_high)
{
    if (high - low < frame_high - frame_low)
        return (frame_low + frame_high - low - high) / 2;
    return fmin(frame_low - low, 0) + fmax(frame_high - high, 0);
}

static void plot_frame(struct page *page, struct sheet *sheet, struct box frame)
{
    const struct slice slice = page->figure->view.slice;
    const bool level = slice.kind == SLICE_LEVEL;
    const struct outlook outlook = outlook_of(page->figure);
    const double pitch = box_width(frame) / (double)outlook.span;
    const double padding = page->padding = (level ? PADDING_SHARE : 0.5) * pitch;
    set_plot(page, sheet, outlook.centre, box_centre(frame), pitch, frame);

    struct projection *projection = &page->plot.projection;
    const int64_t last = level ? slice.index : NUMBER_MAX;
    const struct point corner = projection_locate(projection, (struct dot){0, 0});
    const double right = projection_locate(projection, (struct dot){last, 0}).x;
    const double top = projection_locate(projection, (struct dot){0, last}).y;
    const double tip = level ? 2 * padding : padding; /* beyond the dot in a corner */
    projection->origin.x += shift_to_fill(corner.x - tip, right + tip, frame.left, frame.right);
    projection->origin.y += shift_to_fill(top - tip, corner.y + padding, frame.top, frame.bottom);
}

/* About the greatest tick of the upright axis. */
static int64_t highest_tick(const struct figure *figure)
{
    const struct outlook outlook = outlook_of(figure);
    const struct slice slice = figure->view.slice;
    return slice.kind == SLICE_LEVEL ? slice.index : outlook.centre.y + outlook.span;
}

static void lay_out_frame(struct page *page, struct sheet *sheet, struct box room)
{
    const double gap = GAP * page->em, below = page_axis_height(page);
    const double beside = page_axis_width(page, highest_tick(page->figure));
    const bool level = page->figure->view.slice.kind == SLICE_LEVEL;
    const struct box heading = page_heading_size(page);
    /* The room that the frame needs on each side. */
    const struct box needs = {level ? gap : beside,
                              box_height(heading) + (level ? below : 0) + gap / 2,
                              level ? beside : gap, below};
    const struct box inner = {room.left + needs.left, room.top + needs.top,
                              room.right - needs.right, room.bottom - needs.bottom};
    const struct box column = page_legend_size(page, 0);
    const struct box rows = page_legend_size(page, box_width(inner));
    struct box narrow = inner, low = inner;
    narrow.right -= box_width(column) + gap / 2;
    low.bottom -= box_height(rows) + gap / 2;

    const bool sideways = box_area(frame_in(page, narrow)) >= box_area(frame_in(page, low));
    const struct box frame = frame_in(page, sideways ? narrow : low);
    page->heading = moved_to(heading, frame.left, frame.top - needs.top);
    page->legend = sideways ? moved_to(column, frame.right + needs.right + gap / 2, frame.top)
                            : moved_to(rows, frame.left, frame.bottom + below + gap / 2);
    page->legend_wrap = sideways ? 0 : box_width(inner);
    plot_frame(page, sheet, frame);
}

static void lay_out(struct page *page, struct sheet *sheet)
{
    const struct figure *figure = page->figure;
    const struct box all = {0, 0, figure->width, figure->height};
    const struct box room = box_grown(all, -MARGIN * page->em);
    if (!figure->bare && page->framed)
        lay_out_frame(page, sheet, room);
    else if (!figure->bare)
        lay_out_triangle(page, sheet, room);
    else if (page->framed)
        plot_frame(page, sheet, frame_in(page, all));
    else
        plot_triangle(
            page, sheet,
            triangle_in(box_grown(all, -ANNOTATION_ROOM * page->em * figure->view.annotate)));
}

void page_lay_out(struct page *page, struct sheet *sheet)
{
    const struct view_spec *view = &page->figure->view;
    page->em = em_of(page->figure);
    page->plot.sheet = sheet;
    page->framed = view->span || view->slice.kind == SLICE_K;
    /* The words depend on what the plot shows, and its room on the words. */
    for (int pass = 0; pass < 2; pass++) {
        lay_out(page, sheet);
        const struct projection *projection = &page->plot.projection;
        const struct point pointer =
            projection_locate(projection, slice_dot(view->slice, view->at));
        page->ringed = page->figure->show_pointer && box_contains(projection->window, pointer);
    }
}

void page_outline(const struct page *page, struct point corners[PAGE_OUTLINE_CORNERS])
{
    const struct projection *projection = &page->plot.projection;
    const struct box limit = box_grown(projection->window, page->em);
    const bool level = projection->slice.kind == SLICE_LEVEL;
    const double base = projection_locate(projection, (struct dot){0, 0}).y + page->padding;
    const double apex = projection_locate(projection, (struct dot){0, projection->slice.index}).y -
                        2 * page->padding;
    const double heights[] = {fmin(base, limit.bottom), level ? fmax(apex, limit.top) : limit.top};
    /* A side that is further out than this cannot slant into the window. */
    const struct box far = box_grown(limit, box_height(limit));
    const double widening = page->padding / (level ? SINE_60 : 1) - projection->across / 2;
    for (size_t at = 0; at < COUNT_OF(heights); at++) {
        const struct stretch stretch = projection_stretch(projection, heights[at]);
        corners[at] = (struct point){fmax(stretch.left - widening, far.left), heights[at]};
        corners[PAGE_OUTLINE_CORNERS - 1 - at] =
            (struct point){fmin(stretch.right + widening, far.right), heights[at]};
    }
}
