#include "view/shapes/averaged_image.h"

#include <stdlib.h>

#include "gfx/colour.h"

/* A mean is taken over a Fibonacci lattice of dots, bunched so that their weight falls off evenly
 * to nothing at REACH dots each way. That meets every row and column in proportion, and so leaves
 * only a trace of the stripes. */
enum { TAPS = 89, TAP_TURN = 55, REACH = 10 };

/* Means are taken so many pixels apart, and blended in between. */
enum { SPACING = 4 };

enum { MEMO_SIZE = 4096 };

struct averaged_image {
    const struct dot_plot *plot;
    double spacing;
    int columns, rows;
    struct rgb page;
    struct dot taps[TAPS];
    /* Finding a mark's colour takes longer than finding the mark. */
    struct memo {
        struct mark mark;
        struct rgb colour;
    } memo[MEMO_SIZE];
    struct rgb means[]; /* row by row from the top */
};

/* A tap's distance from the middle: the inverse of a triangular distribution. */
static int64_t bunched(int rank)
{
    const double share = (rank + 0.5) / TAPS;
    return llround(REACH * (share < 0.5 ? sqrt(2 * share) - 1 : 1 - sqrt(2 - 2 * share)));
}

static struct rgb colour_of(struct averaged_image *image, struct mark mark)
{
    /* No mark has ROLE_PAGE, so an empty slot matches none. */
    struct memo *memo = &image->memo[((uint64_t)mark.shade.value + mark.role) % MEMO_SIZE];
    if (memo->mark.role != mark.role || memo->mark.shade.value != mark.shade.value)
        *memo = (struct memo){mark, symbol_colour(&image->plot->symbols, mark)};
    return memo->colour;
}

static struct rgb mean_at(struct averaged_image *image, struct point point)
{
    const struct projection *projection = &image->plot->projection;
    const struct offset offset = projection_offset_at(projection, point);
    const struct dot middle = slice_clamp(
        projection->slice, (struct dot){projection->anchor.x + whole_dots(round(offset.x)),
                                        projection->anchor.y + whole_dots(round(offset.y))});
    int red = TAPS / 2, green = TAPS / 2, blue = TAPS / 2;
    for (const struct dot *tap = image->taps; tap < image->taps + TAPS; tap++) {
        const struct dot dot =
            slice_clamp(projection->slice, (struct dot){middle.x + tap->x, middle.y + tap->y});
        const struct rgb colour = colour_of(image, dot_plot_mark_under(image->plot, dot));
        red += colour.red;
        green += colour.green;
        blue += colour.blue;
    }
    return (struct rgb){(uint8_t)(red / TAPS), (uint8_t)(green / TAPS), (uint8_t)(blue / TAPS)};
}

/* Lane by lane, as most of the time on a k sheet goes to each lane's first dot. */
static void survey(struct averaged_image *image)
{
    const struct projection *projection = &image->plot->projection;
    const int count = image->rows * image->columns;
    const bool by_rows = slice_is_triangle(projection->slice);
    const double slack = 2 * image->spacing;
    for (int at = 0;
         at < count && workload_report(image->plot->workload, WORK_FACTS, 1.0 * at / count); at++) {
        const int row = by_rows ? at / image->columns : at % image->rows;
        const int column = by_rows ? at % image->columns : at / image->rows;
        const struct point point = {projection->window.left + column * image->spacing,
                                    projection->window.top + row * image->spacing};
        const struct stretch sheet = projection_stretch(projection, point.y);
        const bool near = point.x >= sheet.left - slack && point.x <= sheet.right + slack;
        image->means[row * image->columns + column] = near ? mean_at(image, point) : image->page;
    }
}

static struct rgb pixel_at(const struct raster *raster, int pixel_x, int pixel_y)
{
    const struct averaged_image *image = raster->source;
    const struct projection *projection = &image->plot->projection;
    const double size = box_width(raster->box) / raster->width;
    const struct point point = {raster->box.left + (pixel_x + 0.5) * size,
                                raster->box.top + (pixel_y + 0.5) * size};
    const struct stretch sheet = projection_stretch(projection, point.y);
    const double base = projection_locate(projection, (struct dot){0, 0}).y + projection->up / 2;
    const double depth = fmin(fmin(point.x - sheet.left, sheet.right - point.x), base - point.y);
    if (depth <= -size / 2)
        return image->page;

    const double x = fmax(point.x - projection->window.left, 0) / image->spacing;
    const double y = fmax(point.y - projection->window.top, 0) / image->spacing;
    const int column = min_int((int)x, image->columns - 2), row = min_int((int)y, image->rows - 2);
    const struct rgb *above = &image->means[row * image->columns + column];
    const struct rgb *below = above + image->columns;
    const double right = fmin(x - column, 1), down = fmin(y - row, 1);
    const struct rgb colour = colour_mix(colour_mix(above[0], above[1], right),
                                         colour_mix(below[0], below[1], right), down);
    return depth >= size / 2 ? colour : colour_mix(image->page, colour, 0.5 + depth / size);
}

enum status averaged_image_draw(const struct dot_plot *plot, struct raster raster, double size,
                                struct easel easel)
{
    const double spacing = SPACING * size;
    const int columns = (int)(box_width(plot->projection.window) / spacing) + 2;
    const int rows = (int)(box_height(plot->projection.window) / spacing) + 2;
    struct averaged_image *image =
        malloc(sizeof *image + (size_t)(columns * rows) * sizeof(struct rgb));
    if (!image)
        return STATUS_NO_MEMORY;
    *image = (struct averaged_image){plot, spacing, columns, rows,
                                     .page = theme_rgb(&plot->symbols.theme, ROLE_PAGE)};
    for (int tap = 0; tap < TAPS; tap++)
        image->taps[tap] = (struct dot){bunched(tap * TAP_TURN % TAPS), bunched(tap)};
    survey(image);
    raster.pixel = pixel_at;
    raster.source = image;
    easel_image(easel, &raster);
    free(image);
    return STATUS_OK;
}
