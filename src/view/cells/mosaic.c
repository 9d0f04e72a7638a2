#include "view/cells/mosaic.h"

#include <stdlib.h>

#include "view/model/thinning.h"

struct sample sample_of(const struct scene *scene, struct dot dot)
{
    return (struct sample){true, dot, focus_mark_at(&scene->focus, scene->mode, scene->sheet, dot)};
}

struct sample *mosaic_at(const struct mosaic *mosaic, int column, int line)
{
    if (column < 0 || column >= mosaic->columns || line < 0 || line >= mosaic->lines)
        return NULL;
    return &mosaic->samples[(size_t)line * (size_t)mosaic->columns + (size_t)column];
}

static int column_near(const struct mosaic *mosaic, double x)
{
    return (int)floor(fmax(-1, fmin(x + SPOT_NUDGE, mosaic->columns)));
}

struct run mosaic_outline(const struct mosaic *mosaic, int row)
{
    const struct viewport *viewport = &mosaic->scene->viewport;
    const struct point origin = viewport_locate(viewport, (struct dot){0, 0});
    if (!slice_is_triangle(viewport->slice)) {
        const struct point end = viewport_locate(viewport, (struct dot){NUMBER_MAX, 0});
        return (struct run){column_near(mosaic, origin.x), column_near(mosaic, end.x)};
    }
    const struct point apex = viewport_locate(viewport, (struct dot){0, viewport->slice.index});
    const double reach = fmax(fmin(row + 1 - 2 * SPOT_NUDGE, origin.y) - apex.y, 0);
    return (struct run){column_near(mosaic, apex.x - reach), column_near(mosaic, apex.x + reach)};
}

static void keep_rows(struct mosaic *mosaic)
{
    const struct viewport *viewport = &mosaic->scene->viewport;
    const int per_row = mosaic->lines_per_row;
    /* Rows of dots count upward, so the ruler starts at the bottom of the window. */
    const struct bands bands = {true, viewport->anchor.y,
                                mosaic->lines - (viewport->anchor_spot.y + SPOT_NUDGE) * per_row,
                                viewport->scale / 2 * per_row};
    int64_t *kept = mosaic->kept_y;
    bands_choose(&bands, mosaic->scene->sheet, 0, mosaic->lines, kept);
    for (int top = 0, bottom = mosaic->lines - 1; top < bottom; top++, bottom--) {
        const int64_t swapped = kept[top];
        kept[top] = kept[bottom];
        kept[bottom] = swapped;
    }

    /* The tip always shows the full bar, and the base k = 0. */
    for (int end = 0; end < 2 && slice_is_triangle(viewport->slice); end++) {
        const struct dot dot = {0, end * viewport->slice.index};
        const double line = (viewport_locate(viewport, dot).y + SPOT_NUDGE) * per_row;
        if (line >= 0 && line < mosaic->lines)
            kept[(int)line] = dot.y;
    }
    /* Where there are more lines than rows of dots, both halves of a cell show the same row. */
    for (int line = 0; line < mosaic->lines && bands.pitch > 1; line++)
        if (kept[line] == BAND_EMPTY)
            kept[line] = kept[line ^ 1];
}

/* Lines of constant x are told apart by where they cross the first row of cells. On a level sheet
 * they slant, by a column a row. */
static int kept_x_count(const struct mosaic *mosaic)
{
    return mosaic->columns + mosaic->lines / mosaic->lines_per_row + 1;
}

static void keep_columns(struct mosaic *mosaic)
{
    const struct viewport *viewport = &mosaic->scene->viewport;
    const double slant = 2 * slice_shear(viewport->slice) * (viewport->anchor_spot.y - 0.5);
    const struct bands bands = {false, viewport->anchor.x,
                                viewport->anchor_spot.x + slant + SPOT_NUDGE, viewport->scale};
    bands_choose(&bands, mosaic->scene->sheet, 0, kept_x_count(mosaic), mosaic->kept_x);
}

static struct dot dot_for(const struct mosaic *mosaic, int column, int line)
{
    const struct scene *scene = mosaic->scene;
    const struct viewport *viewport = &scene->viewport;
    const int64_t y = mosaic->kept_y[line];
    const bool triangle = slice_is_triangle(viewport->slice);
    /* On a triangle, only move 4 makes stripes along the lines of constant x. */
    const bool striped = !triangle || mode_moves(scene->mode) & MOVE_BIT(MOVE_4);
    if (striped && viewport->scale < 1) {
        const int slant = triangle ? line / mosaic->lines_per_row : 0;
        const int64_t x = mosaic->kept_x[column + slant];
        if (x != BAND_EMPTY)
            return slice_clamp(viewport->slice, (struct dot){x, y});
    }
    return viewport_dot_in_row(viewport, column + 0.5 - SPOT_NUDGE, y);
}

static void sample_line(struct mosaic *mosaic, int line)
{
    const struct run run = mosaic_outline(mosaic, line / mosaic->lines_per_row);
    const int last = min_int(run.last, mosaic->columns - 1);
    for (int column = max_int(run.first, 0); column <= last; column++)
        *mosaic_at(mosaic, column, line) = sample_of(mosaic->scene, dot_for(mosaic, column, line));
}

enum status mosaic_sample(const struct scene *scene, struct mosaic *mosaic)
{
    const int per_row = theme_has_half_blocks(&scene->theme) ? 2 : 1;
    *mosaic = (struct mosaic){.scene = scene,
                              .columns = scene->viewport.columns,
                              .lines = viewport_body(&scene->viewport).height * per_row,
                              .lines_per_row = per_row};
    const size_t lines = (size_t)mosaic->lines;
    mosaic->samples = calloc(lines * (size_t)mosaic->columns + 1, sizeof *mosaic->samples);
    mosaic->kept_y = calloc(lines, sizeof *mosaic->kept_y);
    mosaic->kept_x = calloc((size_t)kept_x_count(mosaic), sizeof *mosaic->kept_x);
    if (!mosaic->samples || !mosaic->kept_y || !mosaic->kept_x) {
        mosaic_free(mosaic);
        return STATUS_NO_MEMORY;
    }
    keep_rows(mosaic);
    keep_columns(mosaic);
    for (int line = 0; line < mosaic->lines; line++)
        if (mosaic->kept_y[line] != BAND_EMPTY)
            sample_line(mosaic, line);
    return STATUS_OK;
}

void mosaic_free(struct mosaic *mosaic)
{
    free(mosaic->samples);
    free(mosaic->kept_y);
    free(mosaic->kept_x);
    *mosaic = (struct mosaic){0};
}
