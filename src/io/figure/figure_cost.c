#include "io/figure/figure_cost.h"

#include "io/figure/figure_dots.h"
#include "io/figure/paper.h"

/* In bytes. While an image is drawn, an SVG or PDF holds it twice. Until the file ends it then
 * keeps one copy, the dots, and each shape that is unlike the one before. */
enum { PIXEL = 4, SORTED_DOT = 80, KEPT_DOT = 40, KEPT_SHAPE = 650 };
enum { DOT_IN_XML = 60 };  /* an SVG is put together in memory */
enum { DISC_EDGES = 800 }; /* at a pitch of 1 */

/* At most: the symbols of the trail, which differ with their ages, and the values in the dots. */
static double unlike_shapes(const struct figure_layout *layout)
{
    const struct dot_plot *plot = &layout->plot;
    const double dots = figure_dot_count(&plot->projection);
    if (mode_shows(plot->mode, FEATURE_TRAIL))
        return fmin(dots, dot_plot_most_of_trail(plot));
    return mode_info(plot->mode)->value && figure_value_size(layout) > 0 ? dots : 0;
}

double figure_bytes(const struct figure_layout *layout)
{
    const double pixels = (double)layout->image.width * layout->image.height;
    const double dots = layout->plot.symbols.dense ? 0 : figure_dot_count(&layout->plot.projection);
    const double drawing =
        (PIXEL + (layout->image.kind != IMAGE_AVERAGED)) * pixels + SORTED_DOT * dots;
    /* For a PNG, cairo turns a path of discs into edges: more of them for larger discs. */
    const double edges =
        DISC_EDGES * fmin(dots, PAPER_DISCS_IN_A_PATH) * sqrt(layout->plot.symbols.pitch);
    if (page_is_raster(&layout->figure->page))
        return drawing + edges;
    const int kept_dot = KEPT_DOT + (layout->figure->page.format == FIGURE_SVG ? DOT_IN_XML : 0);
    return PIXEL * pixels + fmax(drawing, kept_dot * dots + KEPT_SHAPE * unlike_shapes(layout));
}

/* In nanoseconds. */
struct workload figure_workload(const struct figure_layout *layout, struct errand *errand)
{
    const struct projection *projection = &layout->plot.projection;
    const double dots = figure_dot_count(projection),
                 pixels = (double)layout->image.width * layout->image.height;
    const bool png = page_is_raster(&layout->figure->page);
    const double file = png ? 60 * box_area(layout->box) : 35 * pixels;
    if (!layout->plot.symbols.dense)
        return (struct workload){errand,
                                 {400 * dots, (png ? 1500 : 150) * dots, png ? file : 4000 * dots}};
    const double covered =
        dots * projection->across * projection->up / box_area(projection->window);
    if (layout->image.kind == IMAGE_AVERAGED)
        return (struct workload){errand, {250 * pixels * covered, 70 * pixels, file}};
    return (struct workload){errand, {80 * fmin(dots, pixels), 12 * pixels, file}};
}
