#include "view/cells/cell_annotations.h"

#include <stdlib.h>

#include "view/model/annotations.h"

/* How far a label may stray from where it would best be. */
enum { REACH_COLUMNS = 5, REACH_ROWS = 2 };

/* What a place costs. Each column of distance costs 1. */
enum { COST_ROW = 3, COST_MARKED = 1, COST_OUTSIDE_REGION = 2, COST_PAGE = 3, COST_BARRED = 1000 };

/* In a lower window, the names of the regions would cover them. */
enum { REGIONS_LEAST_ROWS = 12 };

static int cell_cost(const struct dot_cells *dots, const struct annotation *note, int x, int y)
{
    if (!rect_contains(dots->body, x, y))
        return COST_BARRED;
    const struct sample *sample = dot_cells_shown(dots, x, y);
    if (!sample)
        return grid_cell(&dots->grid, x, y)->glyph == ' ' ? COST_PAGE : COST_BARRED;
    if (dots->scene.viewport.scale >= SCALE_GLYPHS || sample->mark.shape > MARK_DOT)
        return COST_BARRED;
    const bool outside = !note->is_corner && !(sheet_facts_at(dots->scene.sheet, sample->dot).wins &
                                               MOVE_BIT(note->move));
    return (sample->mark.shape == MARK_DOT ? COST_MARKED : 0) + (outside ? COST_OUTSIDE_REGION : 0);
}

/* Without colour, reverse video is kept for the P dots. */
static struct style style_of(const struct labels *labels, const struct annotation *note)
{
    const struct theme *theme = &labels->dots->scene.theme;
    if (note->is_corner || theme->depth == COLOURS_NONE)
        return theme_strong(theme, ROLE_VALUE);
    return theme_patch(theme, mode_move_role(note->move));
}

static bool write_near(struct labels *labels, const struct annotation *note, const char *text,
                       int x, int y)
{
    const int width = text_columns(text);
    const struct rect near = {x - REACH_COLUMNS, y - REACH_ROWS, 2 * REACH_COLUMNS + 1,
                              2 * REACH_ROWS + 1};
    struct placing placing = placing_start(near, COST_BARRED);
    while (placing_next(&placing)) {
        int cost = abs(placing.x - x) + COST_ROW * abs(placing.y - y);
        for (int column = placing.x; column < placing.x + width; column++)
            cost += cell_cost(labels->dots, note, column, placing.y);
        if (cost < placing.least && labels_have_room(labels, placing.x, placing.y, width))
            placing_rate(&placing, cost);
    }
    if (placing.least < COST_BARRED)
        labels_write(labels, placing.best_x, placing.best_y, style_of(labels, note), text);
    return placing.least < COST_BARRED;
}

static void write_corner(struct labels *labels, const struct annotation *note, struct rect tile)
{
    const struct viewport *viewport = &labels->dots->scene.viewport;
    const int64_t from_edge =
        llabs(slice_row_end(viewport->slice, note->dot.y, note->side).x - note->dot.x);
    if (from_edge <= (tile.width > 1 ? 0 : 2 * viewport_stride(viewport)) &&
        labels_write_beside(labels, note->dot.y, note->side, 1, style_of(labels, note),
                            note->label))
        return;
    /* Between tiles there is more room above than beside. */
    if (tile.width > 1)
        write_near(labels, note, note->label, tile.x + tile.width / 2, tile.y - 1);
    else
        write_near(labels, note, note->label, tile.x + 2 * note->side, tile.y);
}

static void write_region(struct labels *labels, const struct annotation *note, struct rect tile)
{
    const struct viewport *viewport = &labels->dots->scene.viewport;
    const int x = tile.x + tile.width / 2 - text_columns(note->label) / 2;
    const int y = tile.y + tile.height / 2;
    const int side = 2 * note->dot.x < viewport->slice.index - note->dot.y ? -1 : 1;
    /* A large tile has a row to spare. Between glyphs there is room only for the number, so the
     * words go at the end of its row. */
    if (tile.height > 1 && labels_have_room(labels, x, y + 1, tile.width - 1))
        labels_write(labels, x, y + 1, style_of(labels, note), note->label);
    else if (viewport->scale != SCALE_GLYPHS)
        write_near(labels, note, note->label, x, y);
    else if (write_near(labels, note, note->symbol, tile.x + side, y) &&
             slice_is_triangle(viewport->slice))
        labels_write_beside(labels, note->dot.y, side, 1, style_of(labels, note), note->label);
}

void cell_annotations_write(struct labels *labels)
{
    const struct scene *scene = &labels->dots->scene;
    struct annotation found[ANNOTATION_MAX];
    const size_t count =
        annotations_find(scene->sheet, scene->mode, viewport_range(&scene->viewport), found);
    for (const struct annotation *note = found; note < found + count; note++) {
        const struct rect tile = viewport_tile(&scene->viewport, note->dot);
        if (!rect_contains(labels->dots->body, tile.x + tile.width / 2, tile.y + tile.height / 2))
            continue;
        if (note->is_corner)
            write_corner(labels, note, tile);
        else if (scene->viewport.rows >= REGIONS_LEAST_ROWS)
            write_region(labels, note, tile);
    }
}
