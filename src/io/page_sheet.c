/* The sheet of a figure: vector dots, or an image under vector lines. */
#include "io/page.h"

#include <math.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/integer.h"
#include "gfx/colour.h"
#include "view/dense.h"
#include "view/ticks.h"

/* An image shows every dot of a window that has room for so many. Otherwise its grains are coarse
 * enough to survive being printed, or shown smaller. */
#define MOST_DOTS_IN_AN_IMAGE 2e6
#define GRAINS_IN_AN_IMAGE 240e3
#define MOST_GRAINS_ACROSS 8000.0
#define FINEST_GRAIN 0.2 /* pixels */

/* The rest of the palette goes to the tints of the edges. */
enum { IMAGE_INKS = 128 };

/* Smaller than either of these, L is not written in the dots. */
#define LEAST_L_SIZE 0.5 /* ems */
#define LEAST_L_PIXELS 7.0

/* From this lightness on, a dot is labelled in black. */
#define LIGHT_DOT 56.0

/* The height of a grain in pixels of the page. */
static double grain_height(const struct projection *projection)
{
    const struct box window = projection->window;
    const double area = box_area(window);
    const double finest =
        fmax(FINEST_GRAIN, fmax(box_width(window), box_height(window)) / MOST_GRAINS_ACROSS);
    if (area / projection->across / projection->up <= MOST_DOTS_IN_AN_IMAGE &&
        projection->up >= finest)
        return projection->up;
    const double height = fmax(sqrt(area / GRAINS_IN_AN_IMAGE), finest);
    return fmax(height > 1 ? ceil(height) : height, projection->up);
}

double page_dots_to_a_grain(const struct page *page)
{
    const struct projection *projection = &page->plot.projection;
    return page->plot.pen.dense ? grain_height(projection) / projection->up : 1;
}

static enum status draw_image(const struct page *page)
{
    /* Small grains would blur; large ones must be fine enough for the slanting edges. */
    const struct projection *projection = &page->plot.projection;
    const double height = grain_height(projection);
    const int grain = height > 2.5 * PAGE_UNIT * page->em ? 4 : 2;
    const double scale = grain / height;
    const struct box window = projection->window;
    const double left = floor(window.left), top = floor(window.top);
    struct image image = {.colours = 1, .palette = {theme_rgb(&page->theme, ROLE_PAGE)}};
    if (image_reset(&image, (int)ceil((window.right - left) * scale),
                    (int)ceil((window.bottom - top) * scale / grain) * grain) != STATUS_OK)
        return STATUS_NO_MEMORY;

    struct plot plot = page->plot;
    plot.projection.origin =
        (struct point){(projection->origin.x - left) * scale, (projection->origin.y - top) * scale};
    plot.projection.across *= scale;
    plot.projection.up *= scale;
    plot.projection.window = (struct box){0, 0, image.width, image.height};
    plot_add_colours(&plot, &image, IMAGE_INKS);
    palette_add_tints(&image, IMAGE_MAX_COLOURS);
    const enum status status =
        dense_paint(&plot, height > projection->up ? grain : 1, &(struct painter){.image = &image});
    if (status == STATUS_OK)
        paper_image(
            page->paper, &image,
            (struct box){left, top, left + image.width / scale, top + image.height / scale});
    image_free(&image);
    return status;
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
    const bool light = colour_lightness(symbol_colour(&page->plot.pen, mark)) >= LIGHT_DOT;
    const uint8_t grey = light ? 0 : UINT8_MAX;
    const struct lettering lettering = {labelling->size, {grey, grey, grey}};
    paper_text_centred(page->paper, tick_label(mark.shade.value).text, lettering, centre);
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
    if (box_contains(page->plot.projection.window, centre))
        symbol_draw_rimmed(&pen, ring, paper_easel(page->paper));
}

enum status page_draw_sheet(const struct page *page)
{
    paper_clip(page->paper, page->framed ? &page->plot.projection.window : NULL);
    const enum status status = page->plot.pen.dense ? draw_image(page) : draw_dots(page);
    plot_draw_features(&page->plot, paper_easel(page->paper));
    label_dots(page);
    paper_clip(page->paper, NULL);
    if (page->figure->show_pointer)
        draw_pointer(page);
    return status;
}
