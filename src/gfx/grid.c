#include "gfx/grid.h"

#include <stdlib.h>

enum status grid_reset(struct grid *grid, int width, int height, struct style style)
{
    const size_t count = (size_t)width * (size_t)height;
    if (!grid->cells || width != grid->width || height != grid->height) {
        /* One more, so that a grid of no cells is not taken for a failure. */
        struct cell *cells = realloc(grid->cells, (count + 1) * sizeof *cells);
        if (!cells)
            return STATUS_NO_MEMORY;
        grid->width = width;
        grid->height = height;
        grid->cells = cells;
    }
    for (size_t at = 0; at < count; at++)
        grid->cells[at] = (struct cell){' ', style};
    return STATUS_OK;
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    *grid = (struct grid){0};
}
