#include "view/cells/layer.h"

#include <stdlib.h>

#include "view/cells/axes.h"
#include "view/cells/captions.h"
#include "view/cells/highlights.h"

/* Over pixels a plain space would let the picture through. */
enum { NO_BREAK_SPACE = 0xA0 };

/* How far to the side a step up or down looks for the sheet, whose edges slope. */
enum { STEP_SIDEWAYS = 2 };

struct layer {
    struct plate plate;
    struct labels labels;
};

struct layer *layer_new(void)
{
    return calloc(1, sizeof(struct layer));
}

static void layer_clear(struct layer *layer)
{
    plate_free(&layer->plate);
    labels_free(&layer->labels);
}

void layer_free(struct layer *layer)
{
    if (layer)
        layer_clear(layer);
    free(layer);
}

enum status layer_render(struct layer *layer, const struct scene *scene)
{
    if (plate_render(&layer->plate, scene) != STATUS_OK ||
        labels_reset(&layer->labels, &layer->plate) != STATUS_OK) {
        layer_clear(layer);
        return STATUS_NO_MEMORY;
    }
    /* Annotations go first, as a tick can better be spared. */
    if (scene->annotate)
        captions_write(&layer->plate, &layer->labels);
    axes_write(&layer->plate, &layer->labels);
    return STATUS_OK;
}

void layer_draw(const struct layer *layer, const struct highlights *highlights, struct pane pane)
{
    pane_copy(pane, &layer->plate.grid);
    labels_draw(&layer->labels, ' ', pane);
    if (highlights) {
        axes_draw_pointer(&layer->plate, highlights->pointer, pane);
        highlights_draw(highlights, &layer->plate, pane);
    }
}

void layer_draw_labels(const struct layer *layer, struct pane pane)
{
    labels_draw(&layer->labels, NO_BREAK_SPACE, pane);
}

bool layer_dot_at(const struct layer *layer, int column, int row, struct dot *dot)
{
    const struct plate *plate = &layer->plate;
    const struct sample *shown = plate_shown(plate, column, row);
    if (shown) {
        *dot = shown->dot;
        return true;
    }
    /* The gaps between glyphs and tiles belong to the nearest. */
    const struct viewport *viewport = &plate->scene.viewport;
    struct dot nearest;
    if (viewport->scale < SCALE_GLYPHS || !rect_contains(plate->body, column, row) ||
        !viewport_dot_at(viewport, (struct spot){column + 0.5, row + 0.5}, &nearest) ||
        !plate_sees(plate, viewport_tile(viewport, nearest)))
        return false;
    *dot = nearest;
    return true;
}

/* Each row of a triangle starts half a dot further right, so x gives way on every second one. */
static struct dot step_on_lattice(struct slice slice, struct dot from, int right, int up)
{
    struct dot to = slice_clamp(slice, (struct dot){0, from.y + up});
    to.x = from.x + right;
    if (slice.kind == SLICE_LEVEL)
        to.x -= to.y / 2 - from.y / 2;
    return slice_clamp(slice, to);
}

static struct dot step_on_mosaic(const struct plate *plate, struct dot from, int right, int up)
{
    const struct viewport *viewport = &plate->scene.viewport;
    const struct rect cells = plate_cells_of(plate, from);
    const int own = clamp_int(viewport_tile(viewport, from).x, cells.x, cells.x + cells.width - 1);
    const int column = right + (right > 0 ? cells.x + cells.width - 1 : right < 0 ? cells.x : own);
    const int row = cells.y - up;
    for (int probe = 0; probe <= (up ? 2 * STEP_SIDEWAYS : 0); probe++) {
        const int aside = probe % 2 ? -(probe + 1) / 2 : probe / 2;
        const struct sample *shown = plate_shown(plate, column + aside, row);
        if (shown)
            return shown->dot;
    }
    /* That is off the sheet, which gives its edge, or beyond the window. */
    struct viewport about = *viewport;
    about.anchor = from;
    about.anchor_spot = (struct spot){0, 0};
    struct dot to;
    viewport_dot_at(&about, (struct spot){right, -up}, &to);
    return to;
}

struct dot layer_step(const struct layer *layer, struct dot from, int right, int up)
{
    const struct viewport *viewport = &layer->plate.scene.viewport;
    if (viewport->scale >= SCALE_GLYPHS)
        return step_on_lattice(viewport->slice, from, right, up);
    return step_on_mosaic(&layer->plate, from, right, up);
}
