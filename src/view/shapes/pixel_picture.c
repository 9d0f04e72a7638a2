#include "view/shapes/pixel_picture.h"

#include "gfx/numerals.h"
#include "view/model/axis.h"
#include "view/shapes/sampled_image.h"

/* A thin line is one pixel in cells up to this height, and grows with larger ones. */
#define USUAL_CELL_HEIGHT 20.0

/* More colours than these, before their tints, cost bytes and time and add nothing to see. */
enum { MOST_INKS = 48, MOST_INKS_OF_NUMBERED_DOTS = 80 };

/* As shares of the pitch: the greatest height and width of the number in a dot. */
#define LABEL_HEIGHT 0.32
#define LABEL_WIDTH 0.68

/* The window of a dense picture holds at most so many grains, which bounds its time. */
#define MOST_GRAINS 250e3
enum { LEAST_GRAIN = 2 };

struct dot_plot pixel_picture_plot(const struct scene *scene, struct pixel_format format)
{
    const struct viewport *viewport = &scene->viewport;
    const struct rect body = viewport_body(viewport);
    const double width = format.cell_width, height = format.cell_height;
    struct projection projection = viewport_projection(viewport);
    projection.origin = (struct point){projection.origin.x * width, projection.origin.y * height};
    projection.across *= width;
    projection.up *= height;
    projection.window = (struct box){body.x * width, 0, viewport->columns * width,
                                     min_int(body.height, viewport->rows) * height};
    const double unit = fmax(1, format.cell_height / USUAL_CELL_HEIGHT);
    struct dot_plot plot = dot_plot_of(scene->sheet, scene->mode, scene->theme, projection, unit,
                                       PITCH_IN_UNITS * unit);
    plot.focus = scene->focus;
    plot.annotate = scene->annotate;
    return plot;
}

static void choose_palette(const struct dot_plot *plot, int limit, struct image *image)
{
    const struct theme *theme = &plot->symbols.theme;
    image->palette[INK_PAGE] = image->palette[INK_OPAQUE_PAGE] = theme_rgb(theme, ROLE_PAGE);
    image->colours = FIXED_INKS;
    palette_add(image, theme_rgb(theme, ROLE_VALUE), limit);
    palette_add(image, theme_rgb(theme, ROLE_LABEL), limit);
    palette_add(image, theme_rgb(theme, ROLE_ACCENT), limit);
    dot_plot_add_colours(plot, image,
                         min_int(limit, mode_has_numbers(plot->mode) && !plot->symbols.dense
                                            ? MOST_INKS_OF_NUMBERED_DOTS
                                            : MOST_INKS));
    palette_add_tints(image, limit);
}

/* The axes have the left gutter and the bottom row to themselves. */
static void clear_margins(const struct dot_plot *plot, struct easel easel)
{
    const struct box window = plot->projection.window;
    const struct stroke page = {.ink = theme_ink(&plot->symbols.theme, ROLE_PAGE)};
    easel_box(easel, (struct box){0, 0, window.left, window.bottom}, page);
    easel_box(easel, (struct box){0, window.bottom, window.right, INFINITY}, page);
}

static int grain_of(struct box window)
{
    return max_int(LEAST_GRAIN, (int)ceil(sqrt(box_area(window) / MOST_GRAINS)));
}

/* Numbers in the dots */

struct numbering {
    const struct dot_plot *plot;
    struct painter *painter;
    int64_t most;
    struct numerals numerals;
};

static void find_most(void *context, struct point centre, struct mark mark)
{
    struct numbering *numbering = context;
    (void)centre;
    if (mark_has_label(mark))
        numbering->most = max_i64(numbering->most, mark.shade.value);
}

/* False if the dots are too small for the longest number among them. */
static bool prepare_numbers(struct numbering *numbering)
{
    const struct dot_plot *plot = numbering->plot;
    const double pitch = plot->symbols.pitch, least = NUMERAL_LEAST * plot->symbols.unit;
    if (!mode_info(plot->mode)->value || LABEL_HEIGHT * pitch < least)
        return false;
    dot_plot_visit(plot, find_most, numbering);
    const double height =
        pitch * fmin(LABEL_HEIGHT, LABEL_WIDTH / NUMERAL_ADVANCE / tick_columns(numbering->most));
    if (height >= least)
        numerals_prepare(&numbering->numerals, min_int((int)height, NUMERAL_MOST));
    return height >= least;
}

static void write_number(void *context, struct point centre, struct mark mark)
{
    struct numbering *numbering = context;
    const struct dot_plot *plot = numbering->plot;
    const struct point half = {tick_columns(mark.shade.value) * numbering->numerals.advance / 2.0,
                               numbering->numerals.height / 2.0};
    /* Cut off by the window, it would read as another number. */
    if (mark_has_label(mark) &&
        box_contains(plot->projection.window, point_along(centre, half, -1)) &&
        box_contains(plot->projection.window, point_along(centre, half, 1)))
        numerals_paint(&numbering->numerals, mark.shade.value, centre,
                       legible_on(symbol_colour(&plot->symbols, mark)), numbering->painter);
}

enum status pixel_picture_render(const struct scene *scene, struct pixel_format format,
                                 struct picture *picture)
{
    struct image *image = &picture->base;
    enum status status = image_reset(image, scene->viewport.columns * format.cell_width,
                                     scene->viewport.rows * format.cell_height);
    if (status != STATUS_OK)
        return status;
    picture->edition++;
    picture->sprite_count = 0;

    struct dot_plot plot = pixel_picture_plot(scene, format);
    choose_palette(&plot, format.colours, image);
    struct painter painter = {.image = image};
    struct numbering numbering = {.plot = &plot, .painter = &painter};
    plot.symbols.labelled = prepare_numbers(&numbering);
    if (plot.symbols.dense)
        status = sampled_image_paint(&plot, grain_of(plot.projection.window), &painter);
    else
        dot_plot_draw_dots(&plot, painter_easel(&painter));
    dot_plot_draw_features(&plot, painter_easel(&painter));
    if (plot.symbols.labelled)
        dot_plot_visit(&plot, write_number, &numbering);
    clear_margins(&plot, painter_easel(&painter));
    return status;
}
