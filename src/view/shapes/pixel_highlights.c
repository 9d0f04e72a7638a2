#include "view/shapes/pixel_highlights.h"

#include <string.h>

#include "gfx/painter.h"

/* In pixels: a ring this thick stands out without a rim. */
#define BROAD_RING 4.5

/* In units. */
#define LEAST_POINTER 9.0 /* from its middle to its side */
#define PATH_WIDTH 1.6
#define ARROW_HEAD 7.0

/* From the middle of a dot, as a share of the pitch. */
#define DOT_MIDDLE 0.28

struct sprites {
    struct dot_plot plot;
    bool coarse;
    struct picture *picture;
    struct painter painter;
    enum status status;
};

static uint8_t base_pixel(const struct image *base, int x, int y)
{
    const struct rect all = {0, 0, base->width, base->height};
    return rect_contains(all, x, y) ? image_row(base, y)[x] : INK_PAGE;
}

/* A sprite is painted on a copy of what lies under it, so that its edges are smooth against that.
 * NULL if out of memory. */
static struct sprite *begin_sprite(struct sprites *sprites, struct box box)
{
    const struct image *base = &sprites->picture->base;
    struct sprite *sprite = &sprites->picture->sprites[sprites->picture->sprite_count];
    struct image *image = &sprite->image;
    sprite->x = (int)floor(box.left);
    sprite->y = (int)floor(box.top);
    if (image_reset(image, (int)ceil(box.right) - sprite->x, (int)ceil(box.bottom) - sprite->y) !=
        STATUS_OK) {
        sprites->status = STATUS_NO_MEMORY;
        return NULL;
    }
    image->colours = base->colours;
    memcpy(image->palette, base->palette, sizeof image->palette);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            image_row(image, y)[x] = base_pixel(base, sprite->x + x, sprite->y + y);
    sprites->painter.image = image;
    return sprite;
}

/* Keeps what has changed. */
static void end_sprite(struct sprites *sprites, const struct sprite *sprite)
{
    for (int y = 0; y < sprite->image.height; y++) {
        for (int x = 0; x < sprite->image.width; x++) {
            uint8_t *pixel = &image_row(&sprite->image, y)[x];
            if (*pixel == base_pixel(&sprites->picture->base, sprite->x + x, sprite->y + y))
                *pixel = INK_PAGE;
            else if (*pixel == INK_PAGE)
                *pixel = INK_OPAQUE_PAGE;
        }
    }
    sprites->picture->sprite_count++;
}

static struct point within(const struct sprite *sprite, struct point point)
{
    return (struct point){point.x - sprite->x, point.y - sprite->y};
}

static struct shape ring_at(const struct sprites *sprites, struct dot dot, enum role role)
{
    const struct dot_plot *plot = &sprites->plot;
    struct shape ring = symbol_ring(&plot->symbols, projection_locate(&plot->projection, dot));
    ring.ink = theme_ink(&plot->symbols.theme, role);
    ring.coarse = sprites->coarse;
    return ring;
}

static void add_ring(struct sprites *sprites, struct shape ring)
{
    const struct symbol_style *symbols = &sprites->plot.symbols;
    const double side = 2 * (ring.radius + SYMBOL_RIM * symbols->unit) + 1;
    const struct sprite *sprite = box_contains(sprites->plot.projection.window, ring.centre)
                                      ? begin_sprite(sprites, box_around(ring.centre, side, side))
                                      : NULL;
    if (!sprite)
        return;
    ring.centre = within(sprite, ring.centre);
    if (ring.coarse && ring.thickness >= BROAD_RING) {
        /* Just inside the P dot's own ring, it keeps that one's smooth edges. */
        const double edge = 0.5 + symbols->unit / 4;
        ring.radius -= edge;
        ring.thickness -= 2 * edge;
        easel_dot(painter_easel(&sprites->painter), ring);
    } else {
        symbol_draw_rimmed(symbols, ring, painter_easel(&sprites->painter));
    }
    end_sprite(sprites, sprite);
}

static double pointer_reach(const struct symbol_style *symbols)
{
    return round(fmax(LEAST_POINTER * symbols->unit, symbols->pitch / 2 + symbols->unit));
}

/* The corners of a square, like the brackets of the pointer in glyphs. A pin closes it. */
static void add_pointer(struct sprites *sprites, struct dot dot, bool pinned)
{
    const struct symbol_style *symbols = &sprites->plot.symbols;
    const struct point exact = projection_locate(&sprites->plot.projection, dot);
    if (!box_contains(sprites->plot.projection.window, exact))
        return;
    const struct point centre = {round(exact.x), round(exact.y)};
    const double reach = pointer_reach(symbols), width = round(fmax(2 * symbols->unit, reach / 10));
    const double arm = pinned ? reach : round(reach / 2);
    const struct sprite *sprite =
        begin_sprite(sprites, box_around(centre, 2 * reach + 2, 2 * reach + 2));
    if (!sprite)
        return;
    for (int rim = 1; rim >= 0; rim--) {
        const struct stroke fill = {.ink =
                                        theme_ink(&symbols->theme, rim ? ROLE_PAGE : ROLE_VALUE)};
        for (int part = 0; part < 8; part++) {
            const struct point size =
                part & 4 ? (struct point){arm, width} : (struct point){width, arm};
            struct point middle = {centre.x + (part & 1 ? 1 : -1) * (reach - size.x / 2),
                                   centre.y + (part & 2 ? 1 : -1) * (reach - size.y / 2)};
            /* At the very top of the window it is squeezed, rather than cut off. */
            middle.y = fmax(middle.y, size.y / 2);
            easel_box(painter_easel(&sprites->painter),
                      box_grown(box_around(within(sprite, middle), size.x, size.y), rim), fill);
        }
    }
    end_sprite(sprites, sprite);
}

/* Takes back what was painted over the middles of marked dots, and so their numbers. */
static void spare_dots(const struct sprites *sprites, const struct sprite *sprite)
{
    const struct dot_plot *plot = &sprites->plot;
    for (int y = 0; y < sprite->image.height; y++) {
        for (int x = 0; x < sprite->image.width; x++) {
            const uint8_t under = base_pixel(&sprites->picture->base, sprite->x + x, sprite->y + y);
            if (image_row(&sprite->image, y)[x] == under)
                continue;
            const struct point point = {sprite->x + x + 0.5, sprite->y + y + 0.5};
            const int64_t row = projection_y_at(&plot->projection, point.y);
            const struct dot dot = {projection_x_at(&plot->projection, point.x, row), row};
            if (slice_has(plot->projection.slice, dot) &&
                point_distance(point, projection_locate(&plot->projection, dot)) <
                    DOT_MIDDLE * plot->symbols.pitch &&
                dot_plot_mark_at(plot, dot).shape != MARK_NONE)
                image_row(&sprite->image, y)[x] = under;
        }
    }
}

/* An arrow from the pointer to the ring round a target, either of which may be out of sight. */
static void add_path(struct sprites *sprites, struct dot pointer, struct shape ring)
{
    const struct symbol_style *symbols = &sprites->plot.symbols;
    const struct point start = projection_locate(&sprites->plot.projection, pointer);
    const double length = point_distance(start, ring.centre),
                 head = fmax(ARROW_HEAD * symbols->unit, symbols->pitch / 7);
    const double before = pointer_reach(symbols), after = ring.radius + symbols->unit;
    if (length < before + head + after)
        return;
    const struct point way = {(ring.centre.x - start.x) / length,
                              (ring.centre.y - start.y) / length};
    const struct point tip = point_along(ring.centre, way, -after);
    struct point from = point_along(start, way, before), to = tip;
    const struct box window = box_grown(sprites->plot.projection.window, -symbols->unit);
    if (box_width(window) < 0 || box_height(window) < 0 || !box_clip_line(window, &from, &to))
        return;
    const struct box box = {fmin(from.x, to.x), fmin(from.y, to.y), fmax(from.x, to.x),
                            fmax(from.y, to.y)};
    const struct sprite *sprite = begin_sprite(sprites, box_grown(box, head));
    if (!sprite)
        return;
    const struct easel easel = painter_easel(&sprites->painter);
    const struct stroke stroke = {ring.ink, PATH_WIDTH * symbols->unit, .coarse = true};
    to = within(sprite, to);
    easel_line(easel, within(sprite, from), to, stroke);
    for (int side = -1; side <= 1 && box_contains(window, tip); side += 2)
        easel_line(easel, to,
                   point_along(point_along(to, way, -head), (struct point){way.y, -way.x},
                               side * head / 2),
                   stroke);
    if (!symbols->dense)
        spare_dots(sprites, sprite);
    end_sprite(sprites, sprite);
}

enum status pixel_picture_highlight(const struct scene *scene, struct pixel_format format,
                                    const struct highlights *highlights, struct picture *picture)
{
    _Static_assert(HIGHLIGHT_MAX_PHASES + 1 + HIGHLIGHT_MAX_TARGETS + HIGHLIGHT_MAX_PATHS + 1 <=
                       PICTURE_MAX_SPRITES,
                   "every highlight has a sprite");
    struct sprites sprites = {pixel_picture_plot(scene, format), format.coarse, .picture = picture};
    picture->sprite_count = 0;
    for (size_t at = 0; at < highlights->phase_count; at++) {
        struct shape ring = ring_at(&sprites, highlights->phases[at], ROLE_VALUE);
        ring.kind = SHAPE_DASHED_RING;
        add_ring(&sprites, ring);
    }
    if (highlights->has_circle) {
        /* Outside the ring that the same dot may have as a target. */
        struct shape ring = ring_at(&sprites, highlights->circle, ROLE_VALUE);
        ring.radius += ring.thickness + 2 * sprites.plot.symbols.unit;
        add_ring(&sprites, ring);
    }
    for (size_t at = 0; at < highlights->target_count; at++) {
        const struct shape ring = ring_at(&sprites, highlights->targets[at], ROLE_ACCENT);
        if (at < HIGHLIGHT_MAX_PATHS && !highlights->is_moving)
            add_path(&sprites, highlights->pointer, ring);
        add_ring(&sprites, ring);
    }
    add_pointer(&sprites, highlights->pointer, highlights->pinned);
    return sprites.status;
}
