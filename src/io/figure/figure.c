#include "io/figure/figure.h"

#include "io/figure/figure_annotations.h"
#include "io/figure/figure_axes.h"
#include "io/figure/figure_cost.h"
#include "io/figure/figure_dots.h"
#include "io/figure/page.h"

/* By default a figure is as high as its parts need at this width. */
enum {
    DEFAULT_WIDTH = 1600,
    TRIANGLE_HEIGHT = 1440,
    BARE_TRIANGLE_HEIGHT = 1386,
    SQUARE_HEIGHT = 1760,
    SQUARE_WORDS_HEIGHT = 420,
    SPAN_HEIGHT = 1400,
};

/* Height over width: of a page, and of a frame. */
#define USUAL_SHAPE 0.9
#define LEAST_SHAPE 0.3

static enum status plan_page(const struct figure *figure, struct page *page, struct cause *cause)
{
    const int triangle = figure->page.bare ? BARE_TRIANGLE_HEIGHT : TRIANGLE_HEIGHT;
    const int words = figure->page.bare ? 0 : SQUARE_WORDS_HEIGHT;
    const int square = figure->page.bare ? DEFAULT_WIDTH : SQUARE_HEIGHT;
    double height = figure->view.span ? SPAN_HEIGHT : triangle;
    if (!figure->view.span && !slice_is_triangle(figure->view.slice)) {
        /* A wide crop takes less. */
        const double share = fmax(fmin(1 / figure_aspect(&figure->view), 1), LEAST_SHAPE);
        height = round(words + (square - words) * share);
    }
    struct page_spec spec = figure->page;
    spec.background = figure->view.background;
    return page_plan(&spec, (struct point){DEFAULT_WIDTH, height}, page, cause);
}

/* Tries larger and larger pages, to name one that would do. */
static enum status refuse_as_cramped(struct figure figure, const struct page *page,
                                     struct cause *cause)
{
    const double em = page->drawing.em;
    figure.page = page->spec;
    figure.page.font_size = em / page_pixels_to_a_point(&page->spec);
    struct figure_layout layout = {.places.cramped = true};
    for (int ems = 1; layout.places.cramped; ems++) {
        const double side = ems * em;
        if (side > FIGURE_MAX_SIDE)
            return failure(cause, STATUS_LIMIT,
                           "no figure has room for text of %.0f pt: give a smaller --font-size",
                           figure.page.font_size);
        const struct point size = page_rounded_up(
            &page->spec, (struct point){fmax(page->spec.width, side),
                                        fmax(page->spec.height, USUAL_SHAPE * side)});
        figure_lay_out(&figure, NULL, page->drawing.easel, (struct box){0, 0, size.x, size.y},
                       &layout);
    }
    return page_check_room(page, (struct point){layout.box.right, layout.box.bottom}, cause);
}

enum status figure_admit(const struct figure *figure, const struct budget *budget, uint64_t *bytes,
                         struct cause *cause)
{
    struct page page;
    const enum status status = plan_page(figure, &page, cause);
    if (status != STATUS_OK)
        return status;
    struct figure_layout layout;
    figure_lay_out(figure, NULL, page.drawing.easel, page.box, &layout);
    if (layout.places.cramped && page_fixes_text(&page.spec))
        return refuse_as_cramped(*figure, &page, cause);
    *bytes = (uint64_t)(page_bytes(&page) + figure_bytes(&layout));
    return page_admit(&page, (double)*bytes, budget, cause);
}

enum status figure_draw(struct figure_layout *layout)
{
    layout->plot.symbols.labelled = figure_value_size(layout) > 0;
    const enum status status = figure_draw_dots(layout);
    if (!layout->figure->page.bare) {
        figure_draw_axes(layout);
        heading_draw(&layout->drawing, &layout->heading, layout->places.heading);
        figure_legend_draw(&layout->drawing, &layout->legend, &layout->plot.symbols,
                           layout->places.legend);
    }
    if (layout->figure->view.annotate && !workload_is_cancelled(layout->plot.workload))
        figure_draw_annotations(layout);
    return status;
}

enum status figure_write(const struct figure *figure, struct sheet *sheet, FILE *stream,
                         struct errand *errand, struct cause *cause)
{
    struct page page;
    struct buffer command = {0};
    buffer_printf(&command, "chomp3 sheet ");
    view_spec_print(&figure->view, &command);
    page_spec_print(&figure->page, &command);
    enum status status = plan_page(figure, &page, cause);
    if (status == STATUS_OK && command.failed)
        status = failure_no_memory(cause);
    if (status == STATUS_OK)
        status = page_open(&page, buffer_text(&command), stream, errand, cause);
    buffer_free(&command);
    if (status != STATUS_OK)
        return status;
    struct figure_layout layout;
    figure_lay_out(figure, sheet, page.drawing.easel, page.box, &layout);
    page.workload = figure_workload(&layout, errand);
    layout.plot.workload = &page.workload;
    const bool drawn = figure_draw(&layout) == STATUS_OK;
    status = page_close(&page, cause);
    if (!drawn)
        return failure_no_memory(cause);
    return status;
}
