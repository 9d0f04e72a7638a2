#include "io/figure/figure.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/integer.h"
#include "io/figure/page.h"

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

#ifdef HAVE_CAIRO

/* By default a figure is as high as its parts need at this width. */
enum {
    DEFAULT_WIDTH = 1600,
    TRIANGLE_HEIGHT = 1440,
    BARE_TRIANGLE_HEIGHT = 1386,
    SQUARE_HEIGHT = 1760,
    SPAN_HEIGHT = 1400,
};

/* Bounds on what drawing takes: for cairo and its fonts, for a pixel of an embedded image with the
 * copies that cairo makes, and for a dot in the view. */
#define BASE_BYTES 12e6
#define IMAGE_PIXEL_BYTES 10.0
#define DOT_BYTES 400.0

/* An embedded image has at most so many pixels to one of a PNG. */
#define MOST_IMAGE_SCALE 25.0

static struct figure with_size(struct figure figure)
{
    if (figure.width != 0 || figure.height != 0)
        return figure;
    figure.width = DEFAULT_WIDTH;
    if (figure.view.span)
        figure.height = SPAN_HEIGHT;
    else if (figure.view.slice.kind == SLICE_LEVEL)
        figure.height = figure.bare ? BARE_TRIANGLE_HEIGHT : TRIANGLE_HEIGHT;
    else
        figure.height = figure.bare ? DEFAULT_WIDTH : SQUARE_HEIGHT;
    return figure;
}

static enum status check_size(const struct figure *figure, struct cause *cause)
{
    if (figure->width < 1 || figure->height < 1)
        return failure(cause, STATUS_INVALID, "a figure is at least 1 pixel each way");
    if (figure->width > FIGURE_MAX_SIDE || figure->height > FIGURE_MAX_SIDE)
        return failure(cause, STATUS_LIMIT,
                       "a figure is at most %d pixels a side, not %dx%d: choose a smaller --size; "
                       "SVG and PDF can be enlarged afterwards",
                       FIGURE_MAX_SIDE, figure->width, figure->height);
    return STATUS_OK;
}

static uint64_t bytes_needed(const struct figure *figure)
{
    const struct view_spec *view = &figure->view;
    const double pixels = (double)figure->width * figure->height;
    double side = (double)page_span(figure) * fmax(1, 1.0 * figure->height / figure->width);
    if (view->slice.kind == SLICE_LEVEL)
        side = fmin(side, (double)view->slice.index + 1);
    double drawing = fmin(side * side * DOT_BYTES, PAGE_MOST_IMAGE_PIXELS * IMAGE_PIXEL_BYTES);
    if (figure->format == FIGURE_PNG)
        drawing = fmin(drawing, pixels * MOST_IMAGE_SCALE * IMAGE_PIXEL_BYTES) + 4 * pixels;
    return (uint64_t)(BASE_BYTES + drawing);
}

enum status figure_admit(const struct figure *figure, const struct budget *budget, uint64_t *bytes,
                         struct cause *cause)
{
    const struct figure sized = with_size(*figure);
    const enum status status = check_size(&sized, cause);
    if (status != STATUS_OK)
        return status;
    char work[64];
    snprintf(work, sizeof work, "a figure of %dx%d pixels", sized.width, sized.height);
    *bytes = bytes_needed(&sized);
    return budget_admit(budget, (double)*bytes, work, cause);
}

static enum status draw(struct page *page, struct sheet *sheet)
{
    const struct figure *figure = page->figure;
    page_lay_out(page, sheet);
    paper_fill_box(page->paper, (struct box){0, 0, figure->width, figure->height},
                   theme_rgb(&page->theme, ROLE_PAGE));
    const enum status status = page_draw_sheet(page);
    if (!figure->bare) {
        page_draw_axes(page);
        page_draw_words(page);
    }
    if (figure->view.annotate)
        page_draw_notes(page);
    return status;
}

enum status figure_write(const struct figure *figure, struct sheet *sheet, FILE *stream,
                         struct errand *errand, struct cause *cause)
{
    const struct figure sized = with_size(*figure);
    const enum status status = check_size(&sized, cause);
    if (status != STATUS_OK)
        return status;
    struct page page = {
        .figure = &sized,
        .paper = paper_open(sized.format, sized.width, sized.height, stream),
        .theme = {.depth = COLOURS_256,
                  .light = sized.view.background != BACKGROUND_DARK,
                  .palette = sized.view.palette},
    };
    if (!page.paper)
        return failure_no_memory(cause);
    const bool drawn = draw(&page, sheet) == STATUS_OK;
    const enum status closed = paper_close(page.paper, cause);
    if (!errand_report(errand, 1))
        return failure(cause, STATUS_CLOSED, "cancelled");
    if (!drawn)
        return failure_no_memory(cause);
    return closed;
}

#else

static enum status refuse(struct cause *cause)
{
    return failure(cause, STATUS_UNSUPPORTED,
                   "this build cannot write PNG, SVG or PDF: install cairo (on Debian: "
                   "libcairo2-dev) and build again");
}

enum status figure_admit(const struct figure *figure, const struct budget *budget, uint64_t *bytes,
                         struct cause *cause)
{
    (void)figure;
    (void)budget;
    *bytes = 0;
    return refuse(cause);
}

enum status figure_write(const struct figure *figure, struct sheet *sheet, FILE *stream,
                         struct errand *errand, struct cause *cause)
{
    (void)figure;
    (void)sheet;
    (void)stream;
    (void)errand;
    return refuse(cause);
}

#endif
