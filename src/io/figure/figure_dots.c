#include "io/figure/figure_dots.h"

#include <stdlib.h>

#include "io/figure/figure_axes.h"
#include "view/model/axis.h"

/* Smaller than either of these, values are not written in the dots. */
#define LEAST_VALUE_SIZE 0.5 /* ems */
#define LEAST_VALUE_PIXELS 7.0

static void collect(void *shapes, const struct shape *shape)
{
    buffer_append(shapes, shape, sizeof *shape);
}

static int compare_doubles(double a, double b)
{
    return (a > b) - (a < b);
}

/* Places break ties, so that the file is the same with any qsort(). */
static int compare_shapes(const void *first, const void *second)
{
    const struct shape *a = first, *b = second;
    int order = compare_doubles(rgb_packed(a->ink.rgb), rgb_packed(b->ink.rgb));
    order = order ? order : compare_doubles(a->centre.y, b->centre.y);
    return order ? order : compare_doubles(a->centre.x, b->centre.x);
}

/* Colour by colour, which makes a far smaller file. */
static enum status draw_plain_dots(const struct dot_plot *plot, struct easel easel)
{
    struct buffer collected = {0};
    dot_plot_draw_dots(plot, (struct easel){&(struct easel_kind){.dot = collect}, &collected});
    struct shape *shapes = (void *)collected.bytes;
    const size_t count = collected.length / sizeof *shapes;
    if (count > 0 && !workload_is_cancelled(plot->workload))
        qsort(shapes, count, sizeof *shapes, compare_shapes);
    for (size_t at = 0;
         at < count && workload_report(plot->workload, WORK_DOTS, (double)at / (double)count); at++)
        easel_dot(easel, shapes[at]);
    const bool failed = collected.failed;
    buffer_free(&collected);
    return failed ? STATUS_NO_MEMORY : STATUS_OK;
}

double figure_value_size(const struct figure_layout *layout)
{
    const struct dot_plot *plot = &layout->plot;
    if (plot->symbols.dense)
        return 0;
    const struct position far =
        slice_position(plot->projection.slice, projection_range(&plot->projection).high);
    const int64_t scale = plot->sheet ? sheet_scale(plot->sheet).high : 0;
    const int digits = max_int(tick_columns(max_i64(position_level(far), scale)), 2);
    const double em = layout->drawing.em, size = plot->symbols.pitch * fmin(0.42, 1.25 / digits);
    const double least = page_least_text(&layout->figure->page);
    /* In print, a number may fill more of its dot to reach the least size. */
    if (least > size)
        return least <= plot->symbols.pitch * fmin(0.68, 1.5 / digits) ? least : 0;
    return size >= fmax(LEAST_VALUE_SIZE * em, LEAST_VALUE_PIXELS) ? fmin(size, 2 * em) : 0;
}

static void write_value(void *context, struct point centre, struct mark mark)
{
    const struct figure_layout *layout = context;
    if (!mark_has_label(mark))
        return;
    const struct short_text label = tick_label(mark.shade.value);
    const struct lettering lettering = {.ink.rgb =
                                            legible_on(symbol_colour(&layout->plot.symbols, mark)),
                                        .size = figure_value_size(layout)};
    const struct point size = easel_text_size(layout->drawing.easel, label.text, lettering.size);
    /* Cut off by the frame, it would read as another number. */
    if (box_contains(layout->plot.projection.window, point_along(centre, size, -0.5)) &&
        box_contains(layout->plot.projection.window, point_along(centre, size, 0.5)))
        easel_text_centred(layout->drawing.easel, label.text, lettering, centre);
}

static void draw_pointer(const struct figure_layout *layout)
{
    const struct view_spec *view = &layout->figure->view;
    const struct point centre =
        projection_locate(&layout->plot.projection, slice_dot(view->slice, view->at));
    struct symbol_style symbols = layout->plot.symbols;
    symbols.unit = 1.4 * THIN_LINE * layout->drawing.em;
    /* The ring goes outside the symbol, as on paper there is no panel to tell what it hides. */
    struct shape ring = symbol_ring(&symbols, centre);
    ring.thickness = fmax(2 * symbols.unit, symbols.pitch / 12);
    ring.radius = fmax(ring.radius, symbols.pitch / 2 + ring.thickness + SYMBOL_RIM * symbols.unit);
    symbol_draw_rimmed(&symbols, ring, layout->drawing.easel);
}

enum status figure_draw_dots(const struct figure_layout *layout)
{
    const struct dot_plot *plot = &layout->plot;
    const struct easel easel = layout->drawing.easel;
    easel_clip(easel, layout->framed ? &plot->projection.window : NULL);
    /* The grid goes over an image, but under dots. */
    enum status status =
        plot->symbols.dense ? figure_image_draw(plot, layout->image, easel) : STATUS_OK;
    if ((layout->framed || focus_crops(&plot->focus)) && !layout->figure->page.bare &&
        slice_is_triangle(plot->projection.slice))
        figure_draw_grid(layout);
    if (!plot->symbols.dense)
        status = draw_plain_dots(plot, easel);
    dot_plot_draw_features(plot, easel);
    if (figure_value_size(layout) > 0)
        dot_plot_visit(plot, write_value, (void *)layout);
    easel_clip(easel, NULL);
    if (layout->ringed)
        draw_pointer(layout);
    return status;
}
