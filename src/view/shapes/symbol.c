#include "view/shapes/symbol.h"

#include "gfx/colour.h"

/* The radius of each symbol is a share of the pitch. It is at least `least` units, or in a dense
 * picture `dense` units. */
static const struct size {
    double share, least, dense;
} sizes[] = {
    [MARK_NONE] = {0.11, 0.75, 0},     [MARK_DOT] = {0.44, 2.45, 0},
    [MARK_TRAIL] = {0.44, 2.2, 1.3},   [MARK_DONUT] = {0.46, 3.2, 1.3},
    [MARK_HEXAGON] = {0.52, 3.4, 2.2}, [MARK_P] = {0.50, 4.7, 1.2},
    [MARK_DECLARED_N] = {0.62, 7, 7},  [MARK_DECLARED_P] = {0.62, 7, 7},
    [MARK_LINE] = {0, 0.6, 0.6},
};

/* What is left of a trail's size and of its colour at the greatest age. */
#define OLDEST_SIZE 0.35
#define OLDEST_STRENGTH 0.6

/* Small unmarked dots run together into a grey, which must be paler than the marks. */
#define UNMARKED_STRENGTH 0.7

/* The parts of a P dot and of a donut, as shares of the radius. */
#define P_CORE 0.55
#define LABELLED_P_CORE 0.74
#define P_RING 0.19
#define DONUT_RING 0.48

/* The least radius of a ring that points something out, in units. */
#define LEAST_RING 8.0

/* From 1 at the least age to `oldest` at the greatest. */
static double aged(struct mark mark, double oldest)
{
    return 1 - (1 - oldest) * (double)(mark.shade.value - 1) / (TRAIL_LENGTH - 1);
}

/* Without colour, how dark each role is. The guides need different greys only in a dense picture,
 * where their shapes cannot be seen. */
static double darkness_of(const struct symbol_style *symbols, enum role role)
{
    static const double darkness[ROLE_SHADE] = {
        [ROLE_RED] = 0.2,    [ROLE_BLUE] = 0.38,   [ROLE_BOTH] = 0.56,  [ROLE_ROW_3] = 0.1,
        [ROLE_OTHER] = 0.72, [ROLE_HEXAGON] = 0.4, [ROLE_DONUT] = 0.72, [ROLE_ACCENT] = 0.8,
        [ROLE_NEW_P] = 0.5,  [ROLE_OLD_P] = 0.28,  [ROLE_DECLARED] = 1, [ROLE_CHOSEN] = 0.65,
        [ROLE_GUIDE] = 0.8};
    return !symbols->dense && (role == ROLE_HEXAGON || role == ROLE_DONUT) ? 0.85 : darkness[role];
}

static struct rgb role_colour(const struct symbol_style *symbols, enum role role)
{
    const struct theme *theme = &symbols->theme;
    if (!symbols->colourless || darkness_of(symbols, role) == 0)
        return theme_rgb(theme, role);
    return colour_mix(theme_rgb(theme, ROLE_PAGE), theme_rgb(theme, ROLE_VALUE),
                      darkness_of(symbols, role));
}

struct rgb symbol_colour(const struct symbol_style *symbols, struct mark mark)
{
    const struct theme *theme = &symbols->theme;
    if (mark.shape == MARK_NONE && (symbols->dense || mark.role == ROLE_BLANK))
        return theme_rgb(theme, mark.role == ROLE_BLANK ? ROLE_BLANK : ROLE_GROUND);
    const struct rgb colour =
        mark.role == ROLE_SHADE && !mark_is_chosen(mark)
            ? mark_rgb(theme, mark, symbols->stride)
            : role_colour(symbols, mark_is_chosen(mark) ? ROLE_CHOSEN : mark.role);
    if (mark.shape != MARK_NONE && mark.shape != MARK_TRAIL)
        return colour;
    return colour_mix(theme_rgb(theme, ROLE_PAGE), colour,
                      mark.shape == MARK_NONE ? UNMARKED_STRENGTH : aged(mark, OLDEST_STRENGTH));
}

double symbol_radius(const struct symbol_style *symbols, struct mark mark)
{
    const struct size *size = &sizes[mark.shape];
    /* In a dense picture, lines grow thicker as the pitch grows. */
    if (mark.shape == MARK_LINE)
        return size->least * symbols->unit;
    const double least = size->dense * symbols->unit + (size->dense > 0) * symbols->pitch / 4;
    const double radius =
        fmax(size->share * symbols->pitch, symbols->dense ? least : size->least * symbols->unit);
    return mark.shape == MARK_TRAIL && !symbols->dense ? radius * aged(mark, OLDEST_SIZE) : radius;
}

static void draw_p(const struct symbol_style *symbols, struct mark mark, struct shape core,
                   struct easel easel)
{
    struct shape gap = core, ring = core;
    gap.ink = theme_ink(&symbols->theme, ROLE_PAGE);
    ring.kind = SHAPE_RING;
    if (mark.role != ROLE_NEW_P)
        ring.ink = theme_ink(&symbols->theme, ROLE_VALUE);
    ring.thickness = fmax(core.radius * P_RING, symbols->unit);
    gap.radius -= ring.thickness / 2;
    core.radius *= mark.shade.is_number && symbols->labelled ? LABELLED_P_CORE : P_CORE;
    easel_dot(easel, gap);
    easel_dot(easel, ring);
    easel_dot(easel, core);
}

/* A diamond, with a P dot's core in it if that is what is declared. */
static void draw_declared(const struct symbol_style *symbols, bool is_p, struct shape shape,
                          struct easel easel)
{
    const struct point at = shape.centre;
    const double width = fmax(1.8 * symbols->unit, shape.radius / 7),
                 reach = shape.radius - width / 2;
    const struct point corners[] = {
        {at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach}, {at.x - reach, at.y}};
    struct shape core = {SHAPE_DISC, at, reach * M_SQRT1_2,
                         .ink = theme_ink(&symbols->theme, ROLE_PAGE)};
    easel_dot(easel, core);
    easel_polygon(easel, corners, COUNT_OF(corners),
                  (struct stroke){core.ink, .width = width + symbols->unit});
    easel_polygon(easel, corners, COUNT_OF(corners), (struct stroke){shape.ink, .width = width});
    core.radius *= P_CORE;
    core.ink = theme_ink(&symbols->theme, ROLE_VALUE);
    if (is_p)
        easel_dot(easel, core);
}

void symbol_draw(const struct symbol_style *symbols, struct mark mark, struct point centre,
                 struct easel easel)
{
    struct shape shape = {
        SHAPE_DISC, centre, symbol_radius(symbols, mark),
        .ink = {symbol_colour(symbols, mark), theme_style(&symbols->theme, mark.role)}};
    if (mark.role == ROLE_BLANK)
        return;
    if (mark_is_declared(mark)) {
        draw_declared(symbols, mark.shape == MARK_DECLARED_P, shape, easel);
        return;
    }
    if (mark.shape == MARK_LINE) {
        const struct point half = {symbols->pitch / 2, 0};
        easel_line(easel, point_along(centre, half, -1), point_along(centre, half, 1),
                   (struct stroke){shape.ink, .width = 2 * shape.radius});
        return;
    }
    if (mark.shape == MARK_P && !symbols->dense) {
        draw_p(symbols, mark, shape, easel);
        return;
    }
    if (mark.shape == MARK_HEXAGON && !symbols->dense)
        shape.kind = SHAPE_HEXAGON;
    if (mark.shape == MARK_DONUT && !symbols->dense) {
        shape.kind = SHAPE_RING;
        shape.thickness = shape.radius * DONUT_RING;
    }
    easel_dot(easel, shape);
}

struct shape symbol_ring(const struct symbol_style *symbols, struct point centre)
{
    /* On a large P dot it takes the place of the dot's own ring, and so spares the neighbours. */
    const double radius = symbol_radius(symbols, feature_mark(FEATURE_P));
    const double thickness = fmax(2 * symbols->unit, P_RING * radius + symbols->unit / 2);
    return (struct shape){
        SHAPE_RING, centre, fmax(radius + symbols->unit / 4, LEAST_RING * symbols->unit), thickness,
        .ink = {role_colour(symbols, ROLE_ACCENT), theme_style(&symbols->theme, ROLE_ACCENT)}};
}

void symbol_draw_rimmed(const struct symbol_style *symbols, struct shape shape, struct easel easel)
{
    struct shape rim = shape;
    rim.kind = shape.kind == SHAPE_DISC ? SHAPE_DISC : SHAPE_RING;
    rim.ink = theme_ink(&symbols->theme, ROLE_PAGE);
    /* Smoothing a long rim against every colour under it would double the bytes of a hover. */
    rim.coarse = shape.kind != SHAPE_DISC;
    rim.radius += SYMBOL_RIM * symbols->unit;
    rim.thickness += 2 * SYMBOL_RIM * symbols->unit;
    easel_dot(easel, rim);
    easel_dot(easel, shape);
}
