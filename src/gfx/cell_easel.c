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

static void draw_dot(void *surface, const struct shape *shape)
{
    static const uint32_t glyphs[] = {[SHAPE_DISC] = U'●',
                                      [SHAPE_RING] = U'○',
                                      [SHAPE_DASHED_RING] = U'◌',
                                      [SHAPE_HEXAGON] = U'◆'};
    const struct rect at = cell_at(shape->centre);
    pane_put(*(struct pane *)surface, at.x, at.y, glyphs[shape->kind], shape->ink.style);
}

static void draw_segment(struct pane pane, struct point from, struct point to, struct style style)
{
    const uint32_t glyph = from.y == to.y ? U'─' : from.x == to.x ? U'│' : U'·';
    const struct rect first = cell_at(from), last = cell_at(to);
    const int steps = max_int(1, max_int(abs(last.x - first.x), abs(last.y - first.y)));
    for (int step = 0; step <= steps; step++) {
        const double share = (double)step / steps;
        struct cell *cell = pane_cell(pane, first.x + (int)lround((last.x - first.x) * share),
                                      first.y + (int)lround((last.y - first.y) * share));
        if (!cell)
            continue;
        const bool crosses = cell->glyph == U'┼' || cell->glyph == (glyph == U'─' ? U'│' : U'─');
        *cell = (struct cell){crosses ? U'┼' : glyph, style};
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

struct easel cell_easel(struct pane *pane)
{
    static const struct easel_kind kind = {draw_dot, draw_line, draw_box, .text = draw_text};
    return (struct easel){&kind, pane};
}
