#include "view/shapes/pixel_picture.h"

#include <string.h>

#include "gfx/colour.h"
#include "view/shapes/sampled_image.h"

/* Colour 0 is transparent in a sprite, so the palette has the page's colour a second time. */
enum { INK_PAGE, INK_OPAQUE_PAGE, FIXED_INKS };

/* A thin line is one pixel in cells up to this height, and grows with larger ones. */
#define USUAL_CELL_HEIGHT 20.0

/* More colours than these, before their tints, cost bytes and time and add nothing to see. */
enum { MOST_INKS = 48 };

/* In pixels: a ring this thick stands out without a rim. */
#define BROAD_RING 4.5

/* The window of a dense picture holds at most so many grains, which bounds its time. */
#define MOST_GRAINS 250e3
enum { LEAST_GRAIN = 2 };

/* A fitted sheet has room for its outermost tiles, which are flatter than round dots. Returns the
 * greatest height that leaves those dots whole. */
static double headroom(const struct viewport *viewport, const struct projection *projection)
{
    const struct view_spec whole = view_spec_of(viewport->slice);
    const struct viewport fitted = viewport_of(&whole, viewport->columns, viewport->rows);
    if (viewport->scale < SCALE_TILES || !viewport_equal(viewport, &fitted))
        return INFINITY;
    const struct dot base = {0, 0}, top = {0, slice_extent(viewport->slice)};
    return 2 * fmin(projection->window.bottom - projection_locate(projection, base).y,
                    projection_locate(projection, top).y - projection->window.top);
}

static struct dot_plot plot_of_scene(const struct scene *scene, struct pixel_format format)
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
    plot.symbols.pitch = fmin(plot.symbols.pitch, headroom(viewport, &projection));
    plot.focus = scene->focus;
    plot.annotate = scene->annotate;
    return plot;
}

/* Lighter on dark, and darker on light, than any unmarked dot. */
static struct rgb pointer_colour(const struct theme *theme)
{
    return colour_mix(theme_rgb(theme, ROLE_LABEL), theme_rgb(theme, ROLE_TEXT), 0.4);
}

static void choose_palette(const struct dot_plot *plot, int limit, struct image *image)
{
    const struct theme *theme = &plot->symbols.theme;
    image->palette[INK_PAGE] = image->palette[INK_OPAQUE_PAGE] = theme_rgb(theme, ROLE_PAGE);
    image->colours = FIXED_INKS;
    palette_add(image, pointer_colour(theme), limit);
    palette_add(image, theme_rgb(theme, ROLE_ACCENT), limit);
    dot_plot_add_colours(plot, image, min_int(limit, MOST_INKS));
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

    const struct dot_plot plot = plot_of_scene(scene, format);
    choose_palette(&plot, format.colours, image);
    struct painter painter = {.image = image};
    if (plot.symbols.dense)
        status = sampled_image_paint(&plot, grain_of(plot.projection.window), &painter);
    else
        dot_plot_draw_dots(&plot, painter_easel(&painter));
    dot_plot_draw_features(&plot, painter_easel(&painter));
    clear_margins(&plot, painter_easel(&painter));
    return status;
}

/* Sprites */

static uint8_t base_pixel(const struct image *base, int x, int y)
{
    const struct rect all = {0, 0, base->width, base->height};
    return rect_contains(all, x, y) ? image_row(base, y)[x] : INK_PAGE;
}

/* A broad, coarse ring is drawn just inside the P dot's own ring, and so keeps that one's smooth
 * edges. */
static void draw_highlight(const struct symbol_style *symbols, struct shape shape,
                           struct easel easel)
{
    if (!shape.coarse || shape.thickness < BROAD_RING) {
        symbol_draw_rimmed(symbols, shape, easel);
        return;
    }
    const double edge = 0.5 + symbols->unit / 4;
    shape.radius -= edge;
    shape.thickness -= 2 * edge;
    easel_dot(easel, shape);
}

/* Paints the shape on a copy of what lies under it, so that its edges are smooth against that, and
 * keeps what has changed. */
static enum status add_sprite(const struct dot_plot *plot, struct shape shape,
                              struct picture *picture)
{
    if (!box_contains(plot->projection.window, shape.centre))
        return STATUS_OK;
    const struct image *base = &picture->base;
    struct sprite *sprite = &picture->sprites[picture->sprite_count];
    struct image *image = &sprite->image;
    const double reach = shape.radius + SYMBOL_RIM * plot->symbols.unit;
    const int side = (int)ceil(2 * reach) + 1;
    if (image_reset(image, side, side) != STATUS_OK)
        return STATUS_NO_MEMORY;
    picture->sprite_count++;
    image->colours = base->colours;
    memcpy(image->palette, base->palette, sizeof image->palette);
    sprite->x = (int)floor(shape.centre.x - reach);
    sprite->y = (int)floor(shape.centre.y - reach);
    shape.centre = (struct point){shape.centre.x - sprite->x, shape.centre.y - sprite->y};

    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            image_row(image, y)[x] = base_pixel(base, sprite->x + x, sprite->y + y);
    draw_highlight(&plot->symbols, shape, painter_easel(&(struct painter){.image = image}));
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            uint8_t *pixel = &image_row(image, y)[x];
            if (*pixel == base_pixel(base, sprite->x + x, sprite->y + y))
                *pixel = INK_PAGE;
            else if (*pixel == INK_PAGE)
                *pixel = INK_OPAQUE_PAGE;
        }
    }
    return STATUS_OK;
}

static struct shape ring_at(const struct dot_plot *plot, struct dot dot)
{
    return symbol_ring(&plot->symbols, projection_locate(&plot->projection, dot));
}

/* A grey dot, which a pin hollows out into a ring. */
static struct shape pointer_shape(const struct dot_plot *plot, const struct highlights *highlights)
{
    const double unit = plot->symbols.unit;
    const double radius = fmax(5 * unit, fmin(0.22 * plot->symbols.pitch, 11 * unit));
    struct shape shape = {SHAPE_DISC, projection_locate(&plot->projection, highlights->pointer),
                          radius, .ink.rgb = pointer_colour(&plot->symbols.theme)};
    if (highlights->pinned) {
        shape.kind = SHAPE_RING;
        shape.thickness = 0.65 * radius;
        shape.radius += shape.thickness;
    }
    return shape;
}

enum status pixel_picture_highlight(const struct scene *scene, struct pixel_format format,
                                    const struct highlights *highlights, struct picture *picture)
{
    _Static_assert(HIGHLIGHT_MAX_PHASES + 1 + HIGHLIGHT_MAX_TARGETS + 1 <= PICTURE_MAX_SPRITES,
                   "every highlight has a sprite");
    const struct dot_plot plot = plot_of_scene(scene, format);
    struct shape shapes[PICTURE_MAX_SPRITES];
    size_t count = 0;
    for (size_t at = 0; at < highlights->phase_count; at++) {
        shapes[count] = ring_at(&plot, highlights->phases[at]);
        shapes[count++].kind = SHAPE_DASHED_RING;
    }
    if (highlights->has_circle) {
        /* Outside the ring that the same dot may have as a target. */
        shapes[count] = ring_at(&plot, highlights->circle);
        shapes[count].radius += shapes[count].thickness + 2 * plot.symbols.unit;
        count++;
    }
    for (size_t at = 0; at < highlights->target_count; at++)
        shapes[count++] = ring_at(&plot, highlights->targets[at]);
    shapes[count++] = pointer_shape(&plot, highlights);

    picture->sprite_count = 0;
    enum status status = STATUS_OK;
    for (size_t at = 0; at < count && status == STATUS_OK; at++) {
        shapes[at].coarse = format.coarse && shapes[at].kind != SHAPE_DISC;
        status = add_sprite(&plot, shapes[at], picture);
    }
    return status;
}
