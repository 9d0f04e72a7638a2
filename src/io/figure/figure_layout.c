#include "io/figure/figure_layout.h"

#include "io/figure/page.h"
#include "view/model/axis.h"

/* In ems. */
#define MARGIN 0.8
#define TERSE_MARGIN 0.4
#define TERSE_WIDTH 42 /* a figure that is narrower is sparing with words */
#define ANNOTATION_ROOM 2.2
#define CORNER_LABEL_ROOM 1.0 /* more than the axis has, for A */
#define LEAST_PADDING 0.1
#define LARGEST_SYMBOL 4.5

/* Dots can be told apart from this pitch in pixels, but more than so many make a heavy file. */
#define LEAST_PITCH 4.5
#define MOST_DOTS 250e3

/* The notes over a triangle keep to their corner, if it is so many ems wide: to this share of the
 * width, and clear of the legend. */
#define LEAST_CORNER 11.0
#define CORNER_SHARE 0.5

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
        page_is_raster(&layout->figure->page) ? LEAST_PITCH : fmin(LEAST_PITCH, 3.2 * unit);
    layout->plot = dot_plot_of(layout->plot.sheet, view->mode, layout->drawing.theme, projection,
                               unit, figure_dot_count(&projection) > MOST_DOTS ? INFINITY : least);
    layout->plot.symbols.pitch =
        fmin(layout->plot.symbols.pitch, LARGEST_SYMBOL * layout->drawing.em);
    layout->plot.symbols.colourless = view->palette == PALETTE_GREY;
    layout->plot.focus = focus_of(view);
    layout->plot.annotate = view->annotate;
}

/* Of the dots that a crop keeps, or of all. */
static struct position_bounds bounds_of(const struct view_spec *view)
{
    const struct focus focus = focus_of(view);
    return focus_bounds(&focus, view->slice);
}

static bool is_cropped(const struct view_spec *view)
{
    const struct focus focus = focus_of(view);
    return focus_crops(&focus);
}

/* Triangles */

/* A crop is shown in the least triangle that holds it. */
static void plot_triangle(struct figure_layout *layout, struct box triangle)
{
    /* Each side of the outline is longer than the row of dots by 2 sqrt(3) times the padding. */
    const double corners = 4 * SINE_60;
    const double least = fmin(LEAST_PADDING * layout->drawing.em, box_width(triangle) / 20);
    const struct position_bounds bounds = bounds_of(&layout->figure->view);
    const double pitch = (box_width(triangle) - corners * least) /
                         ((double)(bounds.high.k - bounds.low.k) + corners * PADDING_SHARE);
    layout->padding = least + PADDING_SHARE * pitch;
    const struct point origin = {triangle.left + corners / 2 * layout->padding,
                                 triangle.bottom - layout->padding};
    set_plot(layout, (struct dot){bounds.low.i, bounds.low.k}, origin, pitch, triangle);
}

/* Frames */

/* A whole k sheet is square, and a span fills the room. */
double figure_aspect(const struct view_spec *view)
{
    const struct position_bounds bounds = bounds_of(view);
    return view->span ? 0
                      : (double)(bounds.high.j - bounds.low.j + 1) /
                            (double)(bounds.high.i - bounds.low.i + 1);
}

static void plot_crop(struct figure_layout *layout, struct box frame)
{
    const struct view_spec *view = &layout->figure->view;
    const struct position_bounds bounds = bounds_of(view);
    const double pitch = fmin(box_width(frame) / (double)(bounds.high.j - bounds.low.j + 1),
                              box_height(frame) / (double)(bounds.high.i - bounds.low.i + 1));
    layout->padding = pitch / 2;
    set_plot(layout, slice_dot(view->slice, bounds.low),
             (struct point){frame.left + pitch / 2, frame.bottom - pitch / 2}, pitch, frame);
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
    const struct figure_series *series = layout->figure->series;
    const int64_t last = series && series->last ? series->last : slice_last(slice);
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
    if (slice_is_triangle(slice))
        return slice.index;
    return is_cropped(&figure->view) ? bounds_of(&figure->view).high.i
                                     : outlook.centre.y + outlook.span;
}

/* The whole */

static struct box room_of(const struct figure_layout *layout)
{
    const struct figure *figure = layout->figure;
    const bool has_neighbours = figure->series && figure->series->are_panels && !figure->page.bare;
    const double margin = layout->terse && !has_neighbours ? TERSE_MARGIN : MARGIN;
    return box_grown(layout->box, -margin * layout->drawing.em);
}

static void choose_words(struct figure_layout *layout)
{
    const struct figure *figure = layout->figure;
    const struct drawing *drawing = &layout->drawing;
    const double width = box_width(room_of(layout));
    if (page_has_legend(&figure->page))
        layout->legend =
            figure_legend_of_plot(&layout->plot, &figure->view, layout->ringed, layout->terse);
    struct figure_needs needs = {.column = figure_legend_size(drawing, &layout->legend)};
    const double legend = fmax(needs.column.x, figure->series ? figure->series->needs.column.x : 0);
    const double corner = fmin(CORNER_SHARE * width, width - legend - FIGURE_GAP * drawing->em);
    const bool in_corner = !layout->framed && corner >= LEAST_CORNER * drawing->em;
    if (page_has_title(&figure->page))
        layout->heading =
            heading_of_sheet(drawing, figure, layout->plot.sheet,
                             (struct heading_style){in_corner ? corner : width, width,
                                                    layout->terse, layout->image.kind});
    needs.heading = heading_size(drawing, &layout->heading);
    layout->legend.wrap = width;
    needs.rows = figure_legend_size(drawing, &layout->legend);
    if (!figure->page.bare) {
        needs.beside = axis_width(drawing, highest_tick(figure));
        needs.below = axis_height(drawing);
        needs.corner =
            layout->framed
                ? drawing_text_width(
                      drawing, tick_label(projection_range(&layout->plot.projection).high.x).text,
                      SMALL_TEXT) /
                      2
                : figure->view.annotate * CORNER_LABEL_ROOM * drawing->em;
    }
    layout->needs = figure->series ? figure_needs_joined(needs, figure->series->needs) : needs;
}

static struct figure_places find_places(const struct figure_layout *layout)
{
    const struct view_spec *view = &layout->figure->view;
    const double em = layout->drawing.em;
    if (layout->figure->page.bare) {
        /* Bare panels keep a little apart. */
        const struct figure_series *series = layout->figure->series;
        const struct box room = series && series->are_panels ? room_of(layout) : layout->box;
        return (struct figure_places){
            .plot = layout->framed
                        ? frame_within(room, figure_aspect(view), 1)
                        : triangle_within(box_grown(room, -ANNOTATION_ROOM * em * view->annotate))};
    }
    if (layout->framed)
        return places_round_frame(layout->needs, room_of(layout), em, figure_aspect(view),
                                  slice_is_triangle(view->slice));
    return places_round_triangle(layout->needs, room_of(layout), em);
}

static void place_plot(struct figure_layout *layout, struct box box)
{
    const struct figure *figure = layout->figure;
    const struct view_spec *view = &figure->view;
    if (!layout->framed)
        plot_triangle(layout, box);
    else if (is_cropped(view))
        plot_crop(layout, box);
    else
        plot_frame(layout, box);
    const struct dot_plot *plot = &layout->plot;
    const struct dot pointer = slice_dot(view->slice, view->at);
    layout->ringed = figure->show_pointer && focus_keeps(&plot->focus, view->slice, pointer) &&
                     box_contains(box, projection_locate(&plot->projection, pointer));
    layout->image = figure_image_plan(plot, layout->drawing.em, page_is_raster(&figure->page));
}

static void arrange(struct figure_layout *layout, double em)
{
    const struct view_spec *view = &layout->figure->view;
    const struct box box = layout->box;
    layout->drawing.em = em;
    layout->terse = box_width(box) < TERSE_WIDTH * em;
    /* The words depend on what the plot shows, and its room on the words. */
    place_plot(layout,
               layout->framed ? frame_within(box, figure_aspect(view), 1) : triangle_within(box));
    for (int pass = 0; pass < 2; pass++) {
        choose_words(layout);
        layout->places = find_places(layout);
        place_plot(layout, layout->places.plot);
    }
    choose_words(layout);
    if (!layout->places.legend_in_rows)
        layout->legend.wrap = 0;
}

void figure_lay_out(const struct figure *figure, struct sheet *sheet, struct easel easel,
                    struct box box, struct figure_layout *layout)
{
    const struct view_spec *view = &figure->view;
    const struct theme theme = {COLOURS_256, view->background != BACKGROUND_DARK,
                                .palette = view->palette};
    *layout = (struct figure_layout){figure,
                                     box,
                                     {.easel = easel, theme},
                                     .plot.sheet = sheet,
                                     .framed = view->span || !slice_is_triangle(view->slice)};
    arrange(layout, figure->series ? figure->series->em : page_em(&figure->page, box));
    const bool may_shrink = !figure->series && !page_fixes_text(&figure->page);
    for (int turn = 0; turn < FIGURE_MOST_SHRINKS && may_shrink && layout->places.cramped; turn++)
        arrange(layout, FIGURE_SHRINKING * layout->drawing.em);
}
