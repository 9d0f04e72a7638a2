/* The sheet of a figure: vector dots, or an image under vector lines. */
#include "io/figure/page.h"

#include <math.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/integer.h"
#include "gfx/colour.h"
#include "view/model/ticks.h"

/* Smaller than either of these, L is not written in the dots. */
#define LEAST_L_SIZE 0.5 /* ems */
#define LEAST_L_PIXELS 7.0

/* From this lightness on, a dot is labelled in black. */
#define LIGHT_DOT 56.0

struct rgb page_ink_on(struct rgb colour)
{
    const uint8_t grey = colour_lightness(colour) >= LIGHT_DOT ? 0 : UINT8_MAX;
    return (struct rgb){grey, grey, grey};
}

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
    int order = compare_doubles(rgb_packed(a->colour), rgb_packed(b->colour));
    order = order ? order : compare_doubles(a->centre.y, b->centre.y);
    return order ? order : compare_doubles(a->centre.x, b->centre.x);
}

static enum status draw_dots(const struct page *page)
{
    struct buffer collected = {0};
    plot_draw_dots(&page->plot, (struct easel){collect, &collected});
    struct shape *shapes = (void *)collected.bytes;
    const size_t count = collected.length / sizeof *shapes;
    if (count > 0)
        qsort(shapes, count, sizeof *shapes, compare_shapes);
    for (size_t at = 0; at < count; at++)
        easel_draw(paper_easel(page->paper), shapes[at]);
    const bool failed = collected.failed;
    buffer_free(&collected);
    return failed ? STATUS_NO_MEMORY : STATUS_OK;
}

struct labelling {
    const struct page *page;
    double size;
};

static void label_dot(void *context, struct point centre, struct mark mark)
{
    const struct labelling *labelling = context;
    const struct page *page = labelling->page;
    if (mark.shape != MARK_DOT || mark.role != ROLE_SHADE)
        return;
    const struct short_text label = tick_label(mark.shade.value);
    const struct box box = paper_text_box(page->paper, label.text, labelling->size, centre);
    const struct box window = page->plot.projection.window;
    /* Cut off by the frame, it would read as another number. */
    if (box_contains(window, (struct point){box.left, box.top}) &&
        box_contains(window, (struct point){box.right, box.bottom}))
        paper_text_centred(
            page->paper, label.text,
            (struct lettering){labelling->size, page_ink_on(symbol_colour(&page->plot.pen, mark))},
            centre);
}

/* Writes L in the dots, if they are large enough. */
static void label_dots(const struct page *page)
{
    const struct projection *projection = &page->plot.projection;
    const struct position far =
        slice_position(projection->slice, projection_range(projection).high);
    const int digits = max_int(tick_columns(position_level(far)), 2);
    const double size = page->plot.pen.pitch * fmin(0.42, 1.25 / digits);
    if (!page->plot.pen.dense && size >= fmax(LEAST_L_SIZE * page->em, LEAST_L_PIXELS))
        plot_visit(&page->plot, label_dot, &(struct labelling){page, fmin(size, 2 * page->em)});
}

static void draw_pointer(const struct page *page)
{
    const struct view_spec *view = &page->figure->view;
    const struct point centre =
        projection_locate(&page->plot.projection, slice_dot(view->slice, view->at));
    struct pen pen = page->plot.pen;
    pen.unit = 1.4 * PAGE_UNIT * page->em;
    /* Outside any symbol, as on paper nothing else tells what the ring hides. */
    struct shape ring = symbol_ring(&pen, ROLE_ACCENT, centre);
    ring.thickness = fmax(2 * pen.unit, pen.pitch / 12);
    ring.radius = fmax(ring.radius, pen.pitch / 2 + ring.thickness + SYMBOL_RIM * pen.unit);
    symbol_draw_rimmed(&pen, ring, paper_easel(page->paper));
}

enum status page_draw_sheet(const struct page *page)
{
    paper_clip(page->paper, page->framed ? &page->plot.projection.window : NULL);
    /* The lanes go over an image, but under dots. */
    enum status status = page->plot.pen.dense ? page_draw_image(page) : STATUS_OK;
    if (page->framed && !page->figure->bare && page->figure->view.slice.kind == SLICE_LEVEL)
        page_draw_lanes(page);
    if (!page->plot.pen.dense)
        status = draw_dots(page);
    plot_draw_features(&page->plot, paper_easel(page->paper));
    label_dots(page);
    paper_clip(page->paper, NULL);
    if (page->ringed)
        draw_pointer(page);
    return status;
}
