#include "view/cells/labels.h"

#include "gfx/cell_easel.h"

/* No printable character. */
enum { NO_TEXT = 1 };

/* How far a label slides outward to get clear of the sheet. */
enum { SLIDE = 3 };

enum status labels_reset(struct labels *labels, const struct dot_cells *dots)
{
    const struct rect whole = {0, 0, dots->grid.width, dots->grid.height};
    labels->dots = dots;
    const enum status status =
        grid_reset(&labels->grid, whole.width, whole.height, (struct style){0});
    if (status == STATUS_OK)
        pane_fill(pane_of(&labels->grid), whole, NO_TEXT, (struct style){0});
    return status;
}

bool labels_have_room(const struct labels *labels, int x, int y, int width)
{
    const struct grid *grid = &labels->grid;
    if (x < 0 || x + width > grid->width || y < 0 || y >= grid->height)
        return false;
    for (int column = max_int(x - 1, 0); column <= min_int(x + width, grid->width - 1); column++)
        if (grid_cell(grid, column, y)->glyph != NO_TEXT)
            return false;
    return true;
}

void labels_write(struct labels *labels, int x, int y, struct style style, const char *text)
{
    struct pane pane = pane_of(&labels->grid);
    easel_text(cell_easel(&pane), text, (struct lettering){.ink.style = style}, cell_centre(x, y));
}

bool labels_write_if_clear(struct labels *labels, int x, int y, struct style style,
                           const char *text)
{
    const int width = text_columns(text);
    if (!labels_have_room(labels, x, y, width))
        return false;
    for (int column = x - 1; column <= x + width; column++)
        if (dot_cells_shown(labels->dots, column, y))
            return false;
    labels_write(labels, x, y, style, text);
    return true;
}

void labels_write_over(struct labels *labels, int x, int y, struct style style, const char *text)
{
    const struct pane pane = pane_of(&labels->grid);
    for (int column = x - 1; column <= x + text_columns(text); column++) {
        const struct cell *own = pane_cell(pane, column, y);
        const bool is_in_way = own && own->glyph != NO_TEXT;
        for (int way = -1; way <= 1 && is_in_way; way += 2) {
            struct cell *cell;
            for (int at = column + (way > 0);
                 (cell = pane_cell(pane, at, y)) && cell->glyph != NO_TEXT; at += way)
                cell->glyph = NO_TEXT;
        }
    }
    labels_write_if_clear(labels, x, y, style, text);
}

bool labels_write_beside(struct labels *labels, int64_t row, int side, int gap, struct style style,
                         const char *text)
{
    const struct dot_cells *dots = labels->dots;
    const struct viewport *viewport = &dots->scene.viewport;
    const struct rect tile = viewport_tile(viewport, slice_row_end(viewport->slice, row, side));
    const int y = tile.y + tile.height / 2;
    /* A round dot is wider than its tile, and a tick must stand clear of a tile's number. */
    gap += (viewport->in_pixels || mode_has_numbers(dots->scene.mode)) &&
           viewport->scale > SCALE_GLYPHS;
    for (int away = gap; away <= gap + SLIDE; away++) {
        const int x = side < 0 ? tile.x - away - text_columns(text) : tile.x + tile.width + away;
        /* Next to the gutter, it would be read as part of that. */
        const bool by_gutter = dots->body.x > 0 && x < dots->body.x + SLIDE;
        if (!by_gutter && rect_contains(dots->body, x, y) &&
            labels_write_if_clear(labels, x, y, style, text))
            return true;
    }
    return false;
}

void labels_draw(const struct labels *labels, uint32_t space, struct pane pane)
{
    for (int y = 0; y < labels->grid.height; y++) {
        for (int x = 0; x < labels->grid.width; x++) {
            const struct cell *cell = grid_cell(&labels->grid, x, y);
            if (cell->glyph != NO_TEXT)
                pane_put(pane, x, y, cell->glyph == ' ' ? space : cell->glyph, cell->style);
        }
    }
}
