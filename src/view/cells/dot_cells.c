#include "view/cells/dot_cells.h"

#include <stdlib.h>

#include "gfx/colour.h"
#include "view/cells/glyph.h"
#include "view/cells/mosaic_features.h"
#include "view/cells/quadrants.h"

/* How far from its true cell a mosaic may show a dot. */
enum { STRAY_COLUMNS = 3, STRAY_ROWS = 1 };

enum { COLOUR_COUNT = 256 };

static struct sample *shown_at(const struct dot_cells *dots, int column, int row)
{
    return &dots->shown[(size_t)row * (size_t)dots->grid.width + (size_t)column];
}

const struct sample *dot_cells_shown(const struct dot_cells *dots, int column, int row)
{
    if (!rect_contains(dots->body, column, row))
        return NULL;
    const struct sample *sample = shown_at(dots, column, row);
    return sample->on_sheet ? sample : NULL;
}

bool dot_cells_are_apart(const struct dot_cells *dots)
{
    return dots->scene.viewport.scale >= SCALE_GLYPHS || scene_has_specks(&dots->scene);
}

bool dot_cells_in_sight(const struct dot_cells *dots, struct rect cells)
{
    const struct rect seen = rect_overlap(cells, dots->body);
    return seen.width > 0 && seen.height > 0;
}

static void draw_tile(struct dot_cells *dots, struct dot dot)
{
    const struct rect tile = viewport_tile(&dots->scene.viewport, dot);
    if (!dot_cells_in_sight(dots, tile))
        return;
    const struct sample sample = sample_of(&dots->scene, dot);
    if (scene_has_specks(&dots->scene)) {
        if (sample.mark.role != ROLE_BLANK)
            speck_add(&dots->scene, sample, grid_cell(&dots->grid, tile.x, tile.y),
                      shown_at(dots, tile.x, tile.y));
        return;
    }
    struct pane pane = pane_of(&dots->grid);
    pane.clip = dots->body;
    glyph_draw_tile(&dots->scene.theme, sample.mark, tile, pane);
    const struct rect seen = rect_overlap(tile, dots->body);
    for (int row = seen.y; row < seen.y + seen.height; row++)
        for (int column = seen.x; column < seen.x + seen.width; column++)
            *shown_at(dots, column, row) = sample;
}

static void draw_tiles(struct dot_cells *dots)
{
    const struct viewport *viewport = &dots->scene.viewport;
    const struct dot_range range = viewport_range(viewport);
    for (int64_t y = range.low.y; y <= range.high.y; y++)
        for (int64_t x = range.low.x; x <= range.high.x; x++)
            if (slice_has(viewport->slice, (struct dot){x, y}))
                draw_tile(dots, (struct dot){x, y});
}

/* What turns the pieces of a mosaic into cells. */
struct block_colours {
    const struct theme *theme;
    int64_t stride;
    int16_t page;
    double contrast[COLOUR_COUNT]; /* in lightness, with the page */
};

static void prepare_colours(struct block_colours *colours, const struct scene *scene)
{
    *colours = (struct block_colours){.theme = &scene->theme,
                                      .stride = viewport_stride(&scene->viewport),
                                      .page = theme_colour(&scene->theme, ROLE_PAGE)};
    const double page = colour_lightness(theme_rgb(&scene->theme, ROLE_PAGE));
    for (int colour = 0; colour < COLOUR_COUNT; colour++)
        colours->contrast[colour] = fabs(colour_lightness(colour_rgb((int16_t)colour)) - page);
}

static int16_t ink_of(const struct block_colours *colours, const struct sample *sample)
{
    if (!sample->on_sheet)
        return colours->page;
    return glyph_block_colour(colours->theme, sample->mark, colours->stride);
}

/* Fonts leave hairlines round a block, where the background shows. So equal halves are a space, and
 * otherwise the background is the colour that is more like the page. */
static struct cell half_blocks(const struct block_colours *colours, int16_t upper, int16_t lower)
{
    if (upper == lower)
        return (struct cell){' ', {.foreground = upper, .background = upper}};
    if (colours->contrast[upper] > colours->contrast[lower])
        return (struct cell){U'▀', {.foreground = upper, .background = lower}};
    return (struct cell){U'▄', {.foreground = lower, .background = upper}};
}

/* At the ends of a triangle's row, a block that lacks its upper outer quarter; 0 elsewhere. */
static uint32_t edge_glyph(const struct mosaic *mosaic, struct run outline, int column)
{
    if (!slice_is_triangle(mosaic->scene->viewport.slice) || outline.first == outline.last)
        return 0;
    return column == outline.first ? U'▟' : column == outline.last ? U'▙' : 0;
}

/* The piece of a cell that has the higher mark. Without half blocks, both are the same piece. */
static const struct sample *foremost(const struct sample *upper, const struct sample *lower)
{
    return upper->on_sheet && upper->mark.shape >= lower->mark.shape ? upper : lower;
}

static struct cell block_cell(const struct block_colours *colours, const struct sample *upper,
                              const struct sample *lower, uint32_t edge)
{
    const struct sample *shown = foremost(upper, lower);
    const int16_t ink = ink_of(colours, shown);
    /* With eight colours the ground is the same as the page, so unmarked dots need a glyph. */
    if ((ink == colours->page && shown->mark.role != ROLE_BLANK) || mark_is_declared(shown->mark))
        return glyph_of_mark(colours->theme, shown->mark, colours->stride);
    if (edge && upper->on_sheet && lower->on_sheet && shown->mark.shape <= MARK_DOT)
        return (struct cell){edge, {.foreground = ink, .background = colours->page}};
    return half_blocks(colours, ink_of(colours, upper), ink_of(colours, lower));
}

static void draw_mosaic_row(struct dot_cells *dots, const struct mosaic *mosaic,
                            const struct block_colours *colours, int row)
{
    const struct run outline = mosaic_outline(mosaic, row);
    const int line = row * mosaic->lines_per_row;
    for (int column = dots->body.x; column < mosaic->columns; column++) {
        const struct sample *upper = mosaic_at(mosaic, column, line);
        const struct sample *lower = mosaic_at(mosaic, column, line + mosaic->lines_per_row - 1);
        const struct sample *shown = foremost(upper, lower);
        if (!shown->on_sheet)
            continue;
        *shown_at(dots, column, row) = *shown;

        /* A stretched dot gets one glyph, as two would be read as two dots. */
        const struct sample *left = dot_cells_shown(dots, column - 1, row);
        const bool repeats =
            dots->scene.viewport.scale > 1 && left && dot_equal(left->dot, shown->dot);
        struct cell *cell = grid_cell(&dots->grid, column, row);
        const uint32_t edge = edge_glyph(mosaic, outline, column);
        if (mosaic->lines_per_row == 2)
            *cell = block_cell(colours, upper, lower, edge);
        else if (!repeats)
            *cell = glyph_of_mark(colours->theme, shown->mark, colours->stride);
        if (!edge && scene_has_quadrants(&dots->scene))
            quadrants_refine(mosaic, column, row, cell, shown_at(dots, column, row));
    }
}

static enum status draw_mosaic(struct dot_cells *dots)
{
    struct mosaic mosaic;
    if (mosaic_sample(&dots->scene, &mosaic) != STATUS_OK)
        return STATUS_NO_MEMORY;
    mosaic_add_features(&mosaic);
    struct block_colours colours;
    prepare_colours(&colours, &dots->scene);
    for (int row = 0; row < dots->body.height; row++)
        draw_mosaic_row(dots, &mosaic, &colours, row);
    mosaic_free(&mosaic);
    return STATUS_OK;
}

enum status dot_cells_render(struct dot_cells *dots, const struct scene *scene)
{
    const struct viewport *viewport = &scene->viewport;
    const struct rect window = {0, 0, viewport->columns, viewport->rows};
    dots->scene = *scene;
    dots->body = rect_overlap(viewport_body(viewport), window);
    free(dots->shown);
    dots->shown = calloc((size_t)window.width * (size_t)window.height + 1, sizeof *dots->shown);
    enum status status = STATUS_NO_MEMORY;
    if (dots->shown)
        status = grid_reset(&dots->grid, window.width, window.height,
                            theme_style(&scene->theme, ROLE_TEXT));
    if (status == STATUS_OK && dot_cells_are_apart(dots))
        draw_tiles(dots);
    else if (status == STATUS_OK)
        status = draw_mosaic(dots);
    if (status != STATUS_OK)
        dot_cells_free(dots);
    return status;
}

void dot_cells_free(struct dot_cells *dots)
{
    grid_free(&dots->grid);
    free(dots->shown);
    dots->shown = NULL;
    dots->body = (struct rect){0};
}

struct rect dot_cells_find(const struct dot_cells *dots, struct dot dot)
{
    const struct rect tile = viewport_tile(&dots->scene.viewport, dot);
    if (dot_cells_are_apart(dots))
        return tile;
    for (int row = tile.y - STRAY_ROWS; row <= tile.y + STRAY_ROWS; row++) {
        struct rect found = {0, row, 0, 1};
        for (int column = tile.x - STRAY_COLUMNS; column <= tile.x + STRAY_COLUMNS; column++) {
            const struct sample *sample = dot_cells_shown(dots, column, row);
            if (!sample || !dot_equal(sample->dot, dot))
                continue;
            if (found.width == 0)
                found.x = column;
            found.width = column - found.x + 1;
        }
        if (found.width > 0)
            return found;
    }
    return tile;
}
