#include "gfx/cell_easel.h"

#include <stdlib.h>

/* Far outside any pane, and small enough for an int. */
#define FAR_CELLS 1e5

static struct rect cell_at(struct point point)
{
    return (struct rect){(int)floor(fmax(-FAR_CELLS, fmin(point.x, FAR_CELLS))),
                         (int)floor(fmax(-FAR_CELLS, fmin(point.y / CELL_HEIGHT, FAR_CELLS))), 1,
                         1};
}

static void draw_speck(struct pane pane, struct point place, struct style style)
{
    enum { BRAILLE = 0x2800, ALL_SPECKS = 0xFF };
    static const uint32_t specks[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    const struct rect at = cell_at(place);
    struct cell *cell = pane_cell(pane, at.x, at.y);
    if (!cell)
        return;
    const int across = (int)((place.x - at.x) / (2 * CELL_SPECK));
    const int down = (int)((place.y - at.y * CELL_HEIGHT) / (2 * CELL_SPECK));
    const uint32_t others = (cell->glyph | ALL_SPECKS) == BRAILLE + ALL_SPECKS ? cell->glyph : 0;
    *cell = (struct cell){BRAILLE | others | specks[clamp_int(down, 0, 3)][across > 0], style};
}

static void draw_dot(void *surface, const struct shape *shape)
{
    static const uint32_t glyphs[] = {[SHAPE_DISC] = U'●',
                                      [SHAPE_RING] = U'○',
                                      [SHAPE_DASHED_RING] = U'◌',
                                      [SHAPE_HEXAGON] = U'◆'};
    const struct rect at = cell_at(shape->centre);
    if (shape->kind == SHAPE_DISC && shape->radius == CELL_SPECK)
        draw_speck(*(struct pane *)surface, shape->centre, shape->ink.style);
    else
        pane_put(*(struct pane *)surface, at.x, at.y, glyphs[shape->kind], shape->ink.style);
}

enum { ARM_LEFT = 1, ARM_RIGHT = 2, ARM_UP = 4, ARM_DOWN = 8, ARM_SETS = 16 };

/* The cell's glyph, with the arms that a level or upright line gives it. */
static uint32_t joined(uint32_t glyph, struct point centre, struct point from, struct point to)
{
    static const uint32_t by_arms[] = U" ╴╶─╵┘└┴╷┐┌┬│┤├┼";
    unsigned arms = ARM_SETS - 1;
    while (arms > 0 && by_arms[arms] != glyph)
        arms--;
    if (from.y == to.y)
        arms |= (fmin(from.x, to.x) < centre.x ? ARM_LEFT : 0U) |
                (fmax(from.x, to.x) > centre.x ? ARM_RIGHT : 0U);
    else
        arms |= (fmin(from.y, to.y) < centre.y ? ARM_UP : 0U) |
                (fmax(from.y, to.y) > centre.y ? ARM_DOWN : 0U);
    return by_arms[arms];
}

static void draw_segment(struct pane pane, struct point from, struct point to, struct style style)
{
    const bool slants = from.x != to.x && from.y != to.y;
    const struct rect first = cell_at(from), last = cell_at(to);
    const int steps = max_int(1, max_int(abs(last.x - first.x), abs(last.y - first.y)));
    for (int step = 0; step <= steps; step++) {
        const double share = (double)step / steps;
        const int x = first.x + (int)lround((last.x - first.x) * share);
        const int y = first.y + (int)lround((last.y - first.y) * share);
        struct cell *cell = pane_cell(pane, x, y);
        if (cell)
            *cell = (struct cell){slants ? U'·' : joined(cell->glyph, cell_centre(x, y), from, to),
                                  style};
    }
}

/* A figure that should be filled gets only its outline. */
static void draw_line(void *surface, const struct point *points, size_t count, struct stroke stroke)
{
    for (size_t at = 0; at < (count > 2 ? count : 1); at++)
        draw_segment(*(struct pane *)surface, points[at], points[(at + 1) % count],
                     stroke.ink.style);
}

/* Filled, it shows the background of its style. */
static void draw_box(void *surface, struct box box, struct stroke stroke)
{
    struct rect cells = cell_at((struct point){box.left, box.top});
    const struct rect last = cell_at((struct point){box.right, box.bottom});
    cells.width += last.x - cells.x;
    cells.height += last.y - cells.y;
    if (stroke.width > 0)
        pane_frame(*(struct pane *)surface, cells, stroke.ink.style);
    else
        pane_fill(*(struct pane *)surface, cells, ' ', stroke.ink.style);
}

static struct point draw_text(void *surface, const char *text, struct lettering lettering,
                              const struct point *start)
{
    if (start)
        pane_text(*(struct pane *)surface, cell_at(*start).x, cell_at(*start).y,
                  lettering.ink.style, text);
    return (struct point){text_columns(text), CELL_HEIGHT};
}

static const struct easel_kind cell_kind = {draw_dot, draw_line, draw_box, .text = draw_text};

struct easel cell_easel(struct pane *pane)
{
    return (struct easel){&cell_kind, pane};
}

bool easel_has_cells(struct easel easel)
{
    return easel.kind == &cell_kind;
}
