#include "io/figure/figure_layout.h"

#include "io/figure/page.h"
#include "view/model/axis.h"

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

/* As a multiple of its usual extent. */
enum { WIDEST_K_SHEET = 5 };

/* The outline clears the outermost dots by this share of the pitch, besides LEAST_PADDING. */
#define PADDING_SHARE 0.56

double figure_dot_count(const struct projection *projection)
{
    const double side = (double)slice_last(projection->slice) + 1;
    return fmin(box_width(projection->window) / projection->across *
                    box_height(projection->window) / projection->up,
                side * (side + 1) / 2);
}

static void set_plot(struct figure_layout *layout, struct dot anchor, struct point origin,
                     double pitch, struct box window)
{
    const struct view_spec *view = &layout->figure->view;
    const double up = slice_is_triangle(view->slice) ? pitch * SINE_60 : pitch;
    const struct projection projection = {view->slice, anchor, origin, pitch, up, window};
    /* A small SVG or PDF may yet be shown large. */
    const double unit = THIN_LINE * layout->drawing.em;
    const double least =
        layout->figure->page.format == FIGURE_PNG ? LEAST_PITCH : fmin(LEAST_PITCH, 3.2 * unit);
    layout->plot = dot_plot_of(layout->plot.sheet, view->mode, layout->drawing.theme, projection,
                               unit, figure_dot_count(&projection) > MOST_DOTS ? INFINITY : least);
    layout->plot.symbols.pitch =
        fmin(layout->plot.symbols.pitch, LARGEST_SYMBOL * layout->drawing.em);
    layout->plot.symbols.colourless = view->palette == PALETTE_GREY;
}

/* Triangles */

static struct box triangle_in(struct box room)
{
    const double side = fmax(fmin(box_width(room), box_height(room) / SINE_60), 1);
    return box_around(box_centre(room), side, side * SINE_60);
}

static void plot_triangle(struct figure_layout *layout, struct box triangle)
{
    /* Each side of the outline is longer than the row of dots by 2 sqrt(3) times the padding. */
    const double corners = 4 * SINE_60;
    const double least = fmin(LEAST_PADDING * layout->drawing.em, box_width(triangle) / 20);
    const double pitch = (box_width(triangle) - corners * least) /
                         ((double)layout->figure->view.slice.index + corners * PADDING_SHARE);
    layout->padding = least + PADDING_SHARE * pitch;
    const struct point origin = {triangle.left + corners / 2 * layout->padding,
                                 triangle.bottom - layout->padding};
    set_plot(layout, (struct dot){0, 0}, origin, pitch, triangle);
}

/* How far down the triangle must begin for its side and ticks to pass under a corner of words. */
static double apex_below(double centre, double x, double y, double ticks)
{
    return y - fmax(fabs(x - centre) - ticks, 0) * 2 * SINE_60;
}

static void lay_out_triangle(struct figure_layout *layout, struct box room)
{
    const double em = layout->drawing.em, centre = box_centre(room).x;
    const double beside = axis_width(&layout->drawing, layout->figure->view.slice.index);
    const struct point heading = heading_size(&layout->drawing, &layout->heading);
    const struct point legend = figure_legend_size(&layout->drawing, &layout->legend);
    const double half = fmin(box_width(room), WIDEST_TRIANGLE_PAGE * box_height(room)) / 2;
    const double left = centre - half, right = centre + half;
    const double heading_end = fmin(left + heading.x, centre);
    const double legend_start = fmax(right - legend.x, centre);
    const double apex = fmax(em, fmax(apex_below(centre, heading_end, heading.y + em, beside),
                                      apex_below(centre, legend_start, legend.y + em, beside)));
    const double ticks = beside - 2 * em; /* the names of the axes are further in */
    const struct box triangle = triangle_in((struct box){
        left + ticks, room.top + apex, right - ticks, room.bottom - axis_height(&layout->drawing)});
    layout->heading_corner = (struct point){left, triangle.top - apex};
    layout->legend_corner = (struct point){right - legend.x, triangle.top - apex};
    plot_triangle(layout, triangle);
}

/* Frames */

/* A whole k sheet is square; a span fills the room. */
static struct box frame_in(const struct figure_layout *layout, struct box room)
{
    /* However little room there was, something is left to draw in. */
    room = box_around(box_centre(room), fmax(box_width(room), 1), fmax(box_height(room), 1));
    if (layout->figure->view.span)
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
    const struct dot pointer = slice_dot(view->slice, view->at);
    const int64_t reach = figure->show_pointer ? max_i64(pointer.x, pointer.y) : 0;
    if (reach > WIDEST_K_SHEET * extent)
        return (struct outlook){extent + 1, pointer};
    return (struct outlook){reach > extent ? reach + 2 + reach / 20 : extent + 1, {0, 0}};
}

/* How far to move a sheet that runs from `low` to `high`, to leave least of the frame blank. */
static double shift_to_fill(double low, double high, double frame_low, double frame_high)
{
    if (high - low < frame_high - frame_low)
        return (frame_low + frame_high - low - high) / 2;
    return fmin(frame_low - low, 0) + fmax(frame_high - high, 0);
}

static void plot_frame(struct figure_layout *layout, struct box frame)
{
    const struct slice slice = layout->figure->view.slice;
    const bool triangle = slice_is_triangle(slice);
    const struct outlook outlook = outlook_of(layout->figure);
    const double pitch = box_width(frame) / (double)outlook.span;
    const double padding = layout->padding = (triangle ? PADDING_SHARE : 0.5) * pitch;
    set_plot(layout, outlook.centre, box_centre(frame), pitch, frame);

    struct projection *projection = &layout->plot.projection;
    const int64_t last = slice_last(slice);
    const struct point corner = projection_locate(projection, (struct dot){0, 0});
    const double right = projection_locate(projection, (struct dot){last, 0}).x;
    const double top = projection_locate(projection, (struct dot){0, last}).y;
    const double tip = triangle ? 2 * padding : padding; /* beyond the dot in a corner */
    projection->origin.x += shift_to_fill(corner.x - tip, right + tip, frame.left, frame.right);
    projection->origin.y += shift_to_fill(top - tip, corner.y + padding, frame.top, frame.bottom);
}

/* About the greatest tick of the upright axis. */
static int64_t highest_tick(const struct figure *figure)
{
    const struct outlook outlook = outlook_of(figure);
    const struct slice slice = figure->view.slice;
    return slice_is_triangle(slice) ? slice.index : outlook.centre.y + outlook.span;
}

static void lay_out_frame(struct figure_layout *layout, struct box room)
{
    const double gap = GAP * layout->drawing.em, below = axis_height(&layout->drawing);
    const double beside = axis_width(&layout->drawing, highest_tick(layout->figure));
    const bool triangle = slice_is_triangle(layout->figure->view.slice);
    const struct point heading = heading_size(&layout->drawing, &layout->heading);
    /* The room that the frame needs on each side. */
    const struct box needs = {triangle ? gap : beside, heading.y + (triangle ? below : 0) + gap / 2,
                              triangle ? beside : gap, below};
    const struct box inner = {room.left + needs.left, room.top + needs.top,
                              room.right - needs.right, room.bottom - needs.bottom};
    const struct point column = figure_legend_size(&layout->drawing, &layout->legend);
    layout->legend.wrap = box_width(inner);
    const struct point rows = figure_legend_size(&layout->drawing, &layout->legend);
    struct box narrow = inner, low = inner;
    narrow.right -= column.x + gap / 2;
    low.bottom -= rows.y + gap / 2;

    const bool sideways = box_area(frame_in(layout, narrow)) >= box_area(frame_in(layout, low));
    const struct box frame = frame_in(layout, sideways ? narrow : low);
    layout->heading_corner = (struct point){frame.left, frame.top - needs.top};
    layout->legend_corner = sideways
                                ? (struct point){frame.right + needs.right + gap / 2, frame.top}
                                : (struct point){frame.left, frame.bottom + below + gap / 2};
    layout->legend.wrap = sideways ? 0 : box_width(inner);
    plot_frame(layout, frame);
}

static void lay_out_plot(struct figure_layout *layout)
{
    const struct figure *figure = layout->figure;
    const struct box room = box_grown(layout->box, -MARGIN * layout->drawing.em);
    if (!figure->page.bare && layout->framed)
        lay_out_frame(layout, room);
    else if (!figure->page.bare)
        lay_out_triangle(layout, room);
    else if (layout->framed)
        plot_frame(layout, frame_in(layout, layout->box));
    else
        plot_triangle(layout,
                      triangle_in(box_grown(layout->box, -ANNOTATION_ROOM * layout->drawing.em *
                                                             figure->view.annotate)));
}

static void choose_words(struct figure_layout *layout)
{
    const double wrap = layout->legend.wrap;
    layout->heading = heading_of_sheet(&layout->figure->view, layout->image.averaged);
    layout->legend =
        figure_legend_of_sheet(&layout->figure->view, layout->plot.sheet, layout->ringed);
    layout->legend.wrap = wrap;
}

void figure_lay_out(const struct figure *figure, struct sheet *sheet, struct easel easel,
                    struct box box, struct figure_layout *layout)
{
    const struct view_spec *view = &figure->view;
    const struct theme theme = {COLOURS_256, view->background != BACKGROUND_DARK,
                                .palette = view->palette};
    *layout = (struct figure_layout){figure,
                                     box,
                                     {easel, theme, .em = page_em(&figure->page, box)},
                                     .plot.sheet = sheet,
                                     .framed = view->span || !slice_is_triangle(view->slice)};
    /* The words depend on what the plot shows, and its room on the words. */
    choose_words(layout);
    for (int pass = 0; pass < 2; pass++) {
        layout->legend.wrap = 0;
        lay_out_plot(layout);
        const struct projection *projection = &layout->plot.projection;
        const struct point pointer =
            projection_locate(projection, slice_dot(view->slice, view->at));
        layout->ringed = figure->show_pointer && box_contains(projection->window, pointer);
        layout->image =
            figure_image_plan(&layout->plot, layout->drawing.em, figure->page.format == FIGURE_PNG);
        choose_words(layout);
    }
}
