#include "view/cells/cell_picture.h"

#include <stdlib.h>

#include "view/cells/cell_annotations.h"
#include "view/cells/cell_axes.h"
#include "view/cells/cell_lines.h"
#include "view/cells/highlights.h"

/* Over pixels a plain space would let the picture through. */
enum { NO_BREAK_SPACE = 0xA0 };

/* How far to the side a step up or down looks for the sheet, whose edges slope. */
enum { STEP_SIDEWAYS = 2 };

struct cell_picture {
    struct dot_cells dots;
    struct labels labels;
};

struct cell_picture *cell_picture_new(void)
{
    return calloc(1, sizeof(struct cell_picture));
}

static void cell_picture_clear(struct cell_picture *picture)
{
    dot_cells_free(&picture->dots);
    grid_free(&picture->labels.grid);
}

void cell_picture_free(struct cell_picture *picture)
{
    if (picture)
        cell_picture_clear(picture);
    free(picture);
}

enum status cell_picture_render(struct cell_picture *picture, const struct scene *scene)
{
    if (dot_cells_render(&picture->dots, scene) != STATUS_OK ||
        labels_reset(&picture->labels, &picture->dots) != STATUS_OK) {
        cell_picture_clear(picture);
        return STATUS_NO_MEMORY;
    }
    cell_lines_draw_sheet(&picture->dots);
    /* Annotations go first: where both want a place, the tick is left out. */
    if (scene->annotate)
        cell_annotations_write(&picture->labels);
    cell_axes_write(&picture->labels);
    return STATUS_OK;
}

void cell_picture_draw(const struct cell_picture *picture, const struct highlights *highlights,
                       struct pane pane)
{
    pane_copy(pane, &picture->dots.grid);
    labels_draw(&picture->labels, ' ', pane);
    if (highlights) {
        cell_axes_draw_pointer(&picture->dots, highlights->pointer, pane);
        highlights_draw(highlights, &picture->dots, pane);
    }
}

void cell_picture_draw_labels(const struct cell_picture *picture, struct pane pane)
{
    labels_draw(&picture->labels, NO_BREAK_SPACE, pane);
}

bool cell_picture_dot_at(const struct cell_picture *picture, int column, int row, struct dot *dot)
{
    const struct dot_cells *dots = &picture->dots;
    const struct sample *shown = dot_cells_shown(dots, column, row);
    if (shown) {
        *dot = shown->dot;
        return true;
    }
    /* The gaps between specks, glyphs and tiles belong to the nearest. */
    const struct viewport *viewport = &dots->scene.viewport;
    struct dot nearest;
    if (!dot_cells_are_apart(dots) || !rect_contains(dots->body, column, row) ||
        !viewport_dot_at(viewport, (struct point){column + 0.5, row + 0.5}, &nearest) ||
        !dot_cells_in_sight(dots, viewport_tile(viewport, nearest)))
        return false;
    *dot = nearest;
    return true;
}

/* Each row of a triangle starts half a dot further right, so x gives way on every second one. */
static struct dot step_on_lattice(struct slice slice, struct dot from, int right, int up)
{
    struct dot to = slice_clamp(slice, (struct dot){0, from.y + up});
    to.x = from.x + right;
    if (slice_is_triangle(slice))
        to.x -= to.y / 2 - from.y / 2;
    return slice_clamp(slice, to);
}

static struct dot step_on_mosaic(const struct dot_cells *dots, struct dot from, int right, int up)
{
    const struct viewport *viewport = &dots->scene.viewport;
    const struct rect cells = dot_cells_find(dots, from);
    const int own = clamp_int(viewport_tile(viewport, from).x, cells.x, cells.x + cells.width - 1);
    const int column = right + (right > 0 ? cells.x + cells.width - 1 : right < 0 ? cells.x : own);
    const int row = cells.y - up;
    for (int probe = 0; probe <= (up ? 2 * STEP_SIDEWAYS : 0); probe++) {
        const int aside = probe % 2 ? -(probe + 1) / 2 : probe / 2;
        const struct sample *shown = dot_cells_shown(dots, column + aside, row);
        if (shown)
            return shown->dot;
    }
    /* That cell is off the sheet or outside the window, so take the nearest dot. */
    struct viewport about = *viewport;
    about.anchor = from;
    about.anchor_spot = (struct point){0, 0};
    struct dot to;
    viewport_dot_at(&about, (struct point){right, -up}, &to);
    return to;
}

struct dot cell_picture_step(const struct cell_picture *picture, struct dot from, int right, int up)
{
    const struct viewport *viewport = &picture->dots.scene.viewport;
    if (dot_cells_are_apart(&picture->dots))
        return step_on_lattice(viewport->slice, from, right, up);
    return step_on_mosaic(&picture->dots, from, right, up);
}
