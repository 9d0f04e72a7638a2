#include "io/figure/figure_image.h"

#include "view/model/drawing.h"
#include "view/shapes/averaged_image.h"
#include "view/shapes/sampled_image.h"

/* A pixel of the image, in thin lines: 300 to the inch in a PDF of the default size. */
#define PIXEL_LINES 0.57

/* In pixels of the page. A small figure gains nothing from more. */
#define FINEST_PIXEL 0.4

/* A row of dots is at least so many pixels of the image high, or viewers would blur it. */
enum { LEAST_ROW = 2 };

/* The rest of the palette goes to the tints of the edges. */
enum { IMAGE_INKS = 128 };

#define MOST_PIXELS 9e6
#define LONGEST_SIDE 16000.0 /* cairo allows about twice this */

struct image_plan figure_image_plan(const struct dot_plot *plot, double em, bool on_png)
{
    if (!plot->symbols.dense)
        return (struct image_plan){0};
    const struct box window = plot->projection.window;
    const double up = plot->projection.up, scale = LEAST_ROW / up;
    const double side = fmax(box_width(window), box_height(window));
    const bool is_whole = !(up < FINEST_PIXEL || side * scale > LONGEST_SIDE ||
                            box_area(window) * scale * scale > MOST_PIXELS);
    /* Half of what is allowed, as a row of dots is then rounded up to whole pixels. */
    const double least = fmax(sqrt(2 * box_area(window) / MOST_PIXELS), 2 * side / LONGEST_SIDE);
    const enum image_kind kind = is_whole                       ? IMAGE_OF_EVERY_DOT
                                 : mode_has_numbers(plot->mode) ? IMAGE_SAMPLED
                                                                : IMAGE_AVERAGED;
    const double finest = on_png && kind != IMAGE_SAMPLED ? 1 : FINEST_PIXEL;
    double pixel = fmax(fmax(PIXEL_LINES * THIN_LINE * em, finest), least);
    if (is_whole)
        pixel = up / fmax(LEAST_ROW, round(up / pixel));
    return (struct image_plan){kind, pixel, (int)ceil(box_width(window) / pixel),
                               (int)ceil(box_height(window) / pixel)};
}

static struct rgb sampled_pixel(const struct raster *raster, int x, int y)
{
    const struct image *image = raster->source;
    return image->palette[image_row(image, y)[x]];
}

static enum status paint_dots(struct dot_plot plot, struct image_plan plan, struct image *image)
{
    if (image_reset(image, plan.width, plan.height) != STATUS_OK)
        return STATUS_NO_MEMORY;
    struct projection *projection = &plot.projection;
    projection->origin =
        (struct point){(projection->origin.x - projection->window.left) / plan.pixel,
                       (projection->origin.y - projection->window.top) / plan.pixel};
    projection->across /= plan.pixel;
    projection->up /= plan.pixel;
    projection->window = (struct box){0, 0, plan.width, plan.height};
    palette_add(image, theme_rgb(&plot.symbols.theme, ROLE_PAGE), IMAGE_INKS);
    dot_plot_add_colours(&plot, image, IMAGE_INKS);
    palette_add_tints(image, IMAGE_MAX_COLOURS);
    return sampled_image_paint(&plot, 1, &(struct painter){.image = image});
}

enum status figure_image_draw(const struct dot_plot *plot, struct image_plan plan,
                              struct easel easel)
{
    struct box box = plot->projection.window;
    box.right = box.left + plan.width * plan.pixel;
    box.bottom = box.top + plan.height * plan.pixel;
    struct image image = {0};
    const struct raster raster = {plan.width, plan.height, box, sampled_pixel, &image};
    if (plan.kind == IMAGE_AVERAGED)
        return averaged_image_draw(plot, raster, plan.pixel, easel);
    const enum status status = paint_dots(*plot, plan, &image);
    if (status == STATUS_OK)
        easel_image(easel, &raster);
    image_free(&image);
    return status;
}
