/* The image that stands for dots too small to tell apart. It shows every one of them if it can, and
 * otherwise their mean colours. */
#include "io/figure/page.h"

#include <math.h>

#include "view/shapes/dense.h"
#include "view/shapes/tone.h"

/* A pixel of the image, in the pen's units: 300 to the inch in a PDF of the default size. */
#define PIXEL_UNITS 0.57

/* In pixels of the page. A small figure gains nothing from more. */
#define FINEST_PIXEL 0.4

/* A row of dots is at least so many pixels of the image high, or viewers would blur it. */
enum { LEAST_ROW = 2 };

enum { TONE_SPACING = 4 }; /* pixels of the image */

/* The rest of the palette goes to the tints of the edges. */
enum { IMAGE_INKS = 128 };

/* Cairo allows about twice this. */
#define LONGEST_SIDE 16000.0

static double longest_side(struct box box)
{
    return fmax(box_width(box), box_height(box));
}

bool page_averages(const struct page *page)
{
    const struct projection *projection = &page->plot.projection;
    const double scale = LEAST_ROW / projection->up;
    return page->plot.pen.dense &&
           (projection->up < FINEST_PIXEL ||
            longest_side(projection->window) * scale > LONGEST_SIDE ||
            box_area(projection->window) * scale * scale > PAGE_MOST_IMAGE_PIXELS);
}

/* In pixels of the page. */
static double pixel_size(const struct page *page)
{
    const struct box window = page->plot.projection.window;
    const double finest = page->figure->format == FIGURE_PNG ? 1 : FINEST_PIXEL;
    const double wanted = fmax(PIXEL_UNITS * PAGE_UNIT * page->em, finest);
    /* Half of what is allowed, as a row of dots is then rounded up to whole pixels. */
    return fmax(wanted, fmax(sqrt(2 * box_area(window) / PAGE_MOST_IMAGE_PIXELS),
                             2 * longest_side(window) / LONGEST_SIDE));
}

static struct raster raster_over(struct box window, double size)
{
    const int width = (int)ceil(box_width(window) / size);
    const int height = (int)ceil(box_height(window) / size);
    return (struct raster){
        width, height,
        .box = {window.left, window.top, window.left + width * size, window.top + height * size}};
}

static struct rgb tone_pixel(const struct raster *raster, int x, int y)
{
    const double size = box_width(raster->box) / raster->width;
    const struct point point = {raster->box.left + (x + 0.5) * size,
                                raster->box.top + (y + 0.5) * size};
    return tone_at(raster->source, point, size);
}

static enum status draw_means(const struct page *page)
{
    const double size = pixel_size(page);
    struct tone *tone = tone_new(&page->plot, TONE_SPACING * size);
    if (!tone)
        return STATUS_NO_MEMORY;
    struct raster raster = raster_over(page->plot.projection.window, size);
    raster.pixel = tone_pixel;
    raster.source = tone;
    paper_image(page->paper, &raster);
    tone_free(tone);
    return STATUS_OK;
}

static struct rgb image_pixel(const struct raster *raster, int x, int y)
{
    const struct image *image = raster->source;
    return image->palette[image_row(image, y)[x]];
}

static enum status draw_every_dot(const struct page *page)
{
    const struct projection *projection = &page->plot.projection;
    const double size = projection->up / fmax(LEAST_ROW, round(projection->up / pixel_size(page)));
    struct raster raster = raster_over(projection->window, size);
    struct image image = {.colours = 1, .palette = {theme_rgb(&page->theme, ROLE_PAGE)}};
    if (image_reset(&image, raster.width, raster.height) != STATUS_OK)
        return STATUS_NO_MEMORY;
    raster.pixel = image_pixel;
    raster.source = &image;

    struct plot plot = page->plot;
    plot.projection.origin = (struct point){(projection->origin.x - raster.box.left) / size,
                                            (projection->origin.y - raster.box.top) / size};
    plot.projection.across /= size;
    plot.projection.up /= size;
    plot.projection.window = (struct box){0, 0, image.width, image.height};
    plot_add_colours(&plot, &image, IMAGE_INKS);
    palette_add_tints(&image, IMAGE_MAX_COLOURS);
    const enum status status = dense_paint(&plot, 1, &(struct painter){.image = &image});
    if (status == STATUS_OK)
        paper_image(page->paper, &raster);
    image_free(&image);
    return status;
}

enum status page_draw_image(const struct page *page)
{
    return page_averages(page) ? draw_means(page) : draw_every_dot(page);
}
