#include "io/figure/figure.h"

#include <string.h>
#include <strings.h>

#include "io/figure/figure_annotations.h"
#include "io/figure/figure_axes.h"
#include "io/figure/figure_cost.h"
#include "io/figure/figure_dots.h"
#include "io/figure/paper.h"

bool figure_format_of_name(const char *name, enum figure_format *format)
{
    static const char *const endings[] = {
        [FIGURE_PNG] = ".png", [FIGURE_SVG] = ".svg", [FIGURE_PDF] = ".pdf"};
    const char *ending = strrchr(name, '.');
    for (size_t at = 0; ending && at < COUNT_OF(endings); at++) {
        if (strcasecmp(ending, endings[at]) == 0) {
            *format = (enum figure_format)at;
            return true;
        }
    }
    return false;
}

/* By default a figure is as high as its parts need at this width. */
enum {
    DEFAULT_WIDTH = 1600,
    TRIANGLE_HEIGHT = 1440,
    BARE_TRIANGLE_HEIGHT = 1386,
    SQUARE_HEIGHT = 1760,
    SPAN_HEIGHT = 1400,
};

/* The whole page, at the default size if none is given. */
static enum status find_page(const struct figure *figure, struct box *page, struct cause *cause)
{
    *page = (struct box){0, 0, figure->width, figure->height};
    if (figure->width == 0 && figure->height == 0) {
        const int triangle = figure->bare ? BARE_TRIANGLE_HEIGHT : TRIANGLE_HEIGHT;
        const int square = figure->bare ? DEFAULT_WIDTH : SQUARE_HEIGHT;
        const int whole = slice_is_triangle(figure->view.slice) ? triangle : square;
        *page = (struct box){0, 0, DEFAULT_WIDTH, figure->view.span ? SPAN_HEIGHT : whole};
    } else if (figure->width < 1 || figure->height < 1) {
        return failure(cause, STATUS_INVALID, "a figure is at least 1 pixel each way");
    } else if (figure->width > FIGURE_MAX_SIDE || figure->height > FIGURE_MAX_SIDE) {
        return failure(cause, STATUS_LIMIT,
                       "a figure is at most %d pixels a side, not %dx%d: choose a smaller --size; "
                       "SVG and PDF can be enlarged afterwards",
                       FIGURE_MAX_SIDE, figure->width, figure->height);
    }
    return STATUS_OK;
}

enum status figure_admit(const struct figure *figure, const struct budget *budget, uint64_t *bytes,
                         struct cause *cause)
{
    struct box page;
    struct easel easel;
    enum status status = find_page(figure, &page, cause);

    if (status == STATUS_OK)
        status = paper_open(figure->format, 0, 0, NULL, NULL, &easel, cause);
    if (status != STATUS_OK)
        return status;
    struct figure_layout layout;
    figure_lay_out(figure, NULL, easel, page, &layout);
    *bytes = (uint64_t)figure_bytes(&layout);
    char work[64];
    snprintf(work, sizeof work, "a figure of %.0fx%.0f pixels", page.right, page.bottom);
    return budget_admit(budget, (double)*bytes, work, cause);
}

enum status figure_draw(struct figure_layout *layout)
{
    const enum status status = figure_draw_dots(layout);
    if (!layout->figure->bare) {
        figure_draw_axes(layout);
        heading_draw(&layout->drawing, &layout->heading, layout->heading_corner);
        figure_legend_draw(&layout->drawing, &layout->legend, &layout->plot.symbols,
                           layout->legend_corner);
    }
    if (layout->figure->view.annotate && !workload_is_cancelled(layout->plot.workload))
        figure_draw_annotations(layout);
    return status;
}

enum status figure_write(const struct figure *figure, struct sheet *sheet, FILE *stream,
                         struct errand *errand, struct cause *cause)
{
    struct box page;
    struct easel easel;
    struct workload workload = {0};
    enum status status = find_page(figure, &page, cause);
    if (status == STATUS_OK)
        status = paper_open(figure->format, (int)page.right, (int)page.bottom, stream, &workload,
                            &easel, cause);
    if (status != STATUS_OK)
        return status;
    struct figure_layout layout;
    figure_lay_out(figure, sheet, easel, page, &layout);
    workload = figure_workload(&layout, errand);
    layout.plot.workload = &workload;
    easel_box(easel, page, (struct stroke){.ink = theme_ink(&layout.drawing.theme, ROLE_PAGE)});
    const bool drawn = figure_draw(&layout) == STATUS_OK;
    status = paper_close(easel, cause);
    if (!drawn)
        return failure_no_memory(cause);
    return status;
}
