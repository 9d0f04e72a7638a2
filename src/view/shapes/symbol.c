#include "view/shapes/symbol.h"

#include <math.h>

#include "gfx/colour.h"

/* The radius of each symbol: a share of the pitch, but at least so many units, among dots and in a
 * dense picture. */
static const struct size {
    double share, least, dense;
} sizes[] = {
    [MARK_NONE] = {0.11, 0.75, 0},     [MARK_DOT] = {0.44, 2.45, 0},
    [MARK_TRAIL] = {0.44, 2.2, 1.3},   [MARK_DONUT] = {0.46, 3.2, 1.3},
    [MARK_HEXAGON] = {0.52, 3.4, 2.2}, [MARK_P] = {0.50, 4.7, 1.2},
};

/* What is left of a trail's size and of its colour at the greatest age. */
#define OLDEST_SIZE 0.35
#define OLDEST_STRENGTH 0.6

/* Small unmarked dots run together into a tone, which must stay behind the marks. */
#define UNMARKED_STRENGTH 0.7

/* The parts of a P dot and of a donut, as shares of the radius. */
#define P_CORE 0.55
#define P_RING 0.19
#define DONUT_RING 0.48

/* The least radius of a ring that points something out, in units. */
#define LEAST_RING 8.0

/* From 1 at the least age to `oldest` at the greatest. */
static double aged(struct mark mark, double oldest)
{
    return 1 - (1 - oldest) * (double)(mark.shade.value - 1) / (TRAIL_LENGTH - 1);
}

/* Without colour, the share of ink in each role. Shapes tell the guides apart, but lines cannot. */
static double ink_of(const struct pen *pen, enum role role)
{
    static const double inks[ROLE_SHADE] = {
        [ROLE_RED] = 0.25,    [ROLE_BLUE] = 0.48,  [ROLE_BOTH] = 0.74,
        [ROLE_HEXAGON] = 0.4, [ROLE_DONUT] = 0.72, [ROLE_ACCENT] = 0.8};
    return !pen->dense && (role == ROLE_HEXAGON || role == ROLE_DONUT) ? 0.85 : inks[role];
}

static struct rgb role_colour(const struct pen *pen, enum role role)
{
    const struct theme *theme = &pen->theme;
    if (!pen->colourless || ink_of(pen, role) == 0)
        return theme_rgb(theme, role);
    return colour_mix(theme_rgb(theme, ROLE_PAGE), theme_rgb(theme, ROLE_VALUE), ink_of(pen, role));
}

struct rgb symbol_colour(const struct pen *pen, struct mark mark)
{
    const struct theme *theme = &pen->theme;
    if (mark.shape == MARK_NONE && pen->dense)
        return theme_rgb(theme, ROLE_GROUND);
    const struct rgb colour = mark.role == ROLE_SHADE
                                  ? theme_shade_rgb(theme, mark.shade, pen->stride)
                                  : role_colour(pen, mark.role);
    if (mark.shape != MARK_NONE && mark.shape != MARK_TRAIL)
        return colour;
    return colour_mix(theme_rgb(theme, ROLE_PAGE), colour,
                      mark.shape == MARK_NONE ? UNMARKED_STRENGTH : aged(mark, OLDEST_STRENGTH));
}

double symbol_radius(const struct pen *pen, struct mark mark)
{
    const struct size *size = &sizes[mark.shape];
    /* Between a line and a lattice, the symbols of a dense picture grow with the pitch. */
    const double least = size->dense * pen->unit + (size->dense > 0) * pen->pitch / 4;
    const double radius =
        fmax(size->share * pen->pitch, pen->dense ? least : size->least * pen->unit);
    return mark.shape == MARK_TRAIL && !pen->dense ? radius * aged(mark, OLDEST_SIZE) : radius;
}

static void draw_p(const struct pen *pen, struct shape core, struct easel easel)
{
    struct shape gap = core, ring = core;
    gap.colour = theme_rgb(&pen->theme, ROLE_PAGE);
    ring.kind = SHAPE_RING;
    ring.colour = theme_rgb(&pen->theme, ROLE_VALUE);
    ring.thickness = fmax(core.radius * P_RING, pen->unit);
    gap.radius -= ring.thickness / 2;
    core.radius *= P_CORE;
    easel_draw(easel, gap);
    easel_draw(easel, ring);
    easel_draw(easel, core);
}

void symbol_draw(const struct pen *pen, struct mark mark, struct point centre, struct easel easel)
{
    struct shape shape = {SHAPE_DISC, centre, symbol_radius(pen, mark),
                          .colour = symbol_colour(pen, mark)};
    if (mark.shape == MARK_P && !pen->dense) {
        draw_p(pen, shape, easel);
        return;
    }
    if (mark.shape == MARK_HEXAGON && !pen->dense)
        shape.kind = SHAPE_HEXAGON;
    if (mark.shape == MARK_DONUT && !pen->dense) {
        shape.kind = SHAPE_RING;
        shape.thickness = shape.radius * DONUT_RING;
    }
    easel_draw(easel, shape);
}

struct shape symbol_ring(const struct pen *pen, enum role role, struct point centre)
{
    /* On a large P dot it takes the place of the dot's own ring, and so spares the neighbours. */
    const double radius = symbol_radius(pen, (struct mark){.shape = MARK_P});
    const double thickness = fmax(2 * pen->unit, P_RING * radius + pen->unit / 2);
    return (struct shape){SHAPE_RING, centre, fmax(radius + pen->unit / 4, LEAST_RING * pen->unit),
                          thickness, .colour = role_colour(pen, role)};
}

void symbol_draw_rimmed(const struct pen *pen, struct shape shape, struct easel easel)
{
    struct shape rim = shape;
    rim.kind = shape.kind == SHAPE_DISC ? SHAPE_DISC : SHAPE_RING;
    rim.colour = theme_rgb(&pen->theme, ROLE_PAGE);
    /* Smoothing a long rim against every colour under it would double the bytes of a hover. */
    rim.coarse = shape.kind != SHAPE_DISC;
    rim.radius += SYMBOL_RIM * pen->unit;
    rim.thickness += 2 * SYMBOL_RIM * pen->unit;
    easel_draw(easel, rim);
    easel_draw(easel, shape);
}
