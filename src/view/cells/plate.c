#include "view/cells/plate.h"

#include <math.h>
#include <stdlib.h>

#include "gfx/colour.h"
#include "view/cells/glyph.h"
#include "view/cells/stamps.h"

/* How far from its true cell a mosaic may show a dot. */
enum { STRAY_COLUMNS = 3, STRAY_ROWS = 1 };

enum { COLOUR_COUNT = 256 };

static struct sample *shown_at(const struct plate *plate, int column, int row)
{
    return &plate->shown[(size_t)row * (size_t)plate->grid.width + (size_t)column];
}

const struct sample *plate_shown(const struct plate *plate, int column, int row)
{
    if (!rect_contains(plate->body, column, row))
        return NULL;
    const struct sample *sample = shown_at(plate, column, row);
    return sample->on_sheet ? sample : NULL;
}

bool plate_sees(const struct plate *plate, struct rect cells)
{
    const struct rect seen = rect_overlap(cells, plate->body);
    return seen.width > 0 && seen.height > 0;
}

static void draw_tile(struct plate *plate, struct dot dot)
{
    const struct rect tile = viewport_tile(&plate->scene.viewport, dot);
    if (!plate_sees(plate, tile))
        return;
    const struct sample sample = sample_of(&plate->scene, dot);
    struct pane pane = pane_of(&plate->grid);
    pane.clip = plate->body;
    glyph_draw_tile(&plate->scene.theme, sample.mark, tile, pane);
    const struct rect seen = rect_overlap(tile, plate->body);
    for (int row = seen.y; row < seen.y + seen.height; row++)
        for (int column = seen.x; column < seen.x + seen.width; column++)
            *shown_at(plate, column, row) = sample;
}

static void draw_tiles(struct plate *plate)
{
    const struct viewport *viewport = &plate->scene.viewport;
    const struct dot_range range = viewport_range(viewport);
    for (int64_t y = range.low.y; y <= range.high.y; y++)
        for (int64_t x = range.low.x; x <= range.high.x; x++)
            if (slice_has(viewport->slice, (struct dot){x, y}))
                draw_tile(plate, (struct dot){x, y});
}

/* What turns the pieces of a mosaic into cells. */
struct inker {
    const struct theme *theme;
    int64_t stride;
    int16_t page;
    double contrast[COLOUR_COUNT]; /* in lightness, with the page */
};

static void prepare_inker(struct inker *inker, const struct scene *scene)
{
    *inker = (struct inker){.theme = &scene->theme,
                            .stride = viewport_stride(&scene->viewport),
                            .page = theme_colour(&scene->theme, ROLE_PAGE)};
    const double page = colour_lightness(theme_rgb(&scene->theme, ROLE_PAGE));
    for (int colour = 0; colour < COLOUR_COUNT; colour++)
        inker->contrast[colour] = fabs(colour_lightness(colour_rgb((int16_t)colour)) - page);
}

static int16_t ink_of(const struct inker *inker, const struct sample *sample)
{
    if (!sample->on_sheet)
        return inker->page;
    return glyph_block_colour(inker->theme, sample->mark, inker->stride);
}

/* Fonts leave hairlines round a block, where the background shows. So equal halves are a space, and
 * otherwise the background is the colour that is more like the page. */
static struct cell half_blocks(const struct inker *inker, int16_t upper, int16_t lower)
{
    if (upper == lower)
        return (struct cell){' ', {.foreground = upper, .background = upper}};
    if (inker->contrast[upper] > inker->contrast[lower])
        return (struct cell){U'▀', {.foreground = upper, .background = lower}};
    return (struct cell){U'▄', {.foreground = lower, .background = upper}};
}

/* The quarter that a row's end cell lacks follows the slope of the triangle; 0 elsewhere. */
static uint32_t edge_glyph(const struct mosaic *mosaic, struct run outline, int column)
{
    if (mosaic->scene->viewport.slice.kind != SLICE_LEVEL || outline.first == outline.last)
        return 0;
    return column == outline.first ? U'▟' : column == outline.last ? U'▙' : 0;
}

/* Of a cell's two pieces, which are one and the same without half blocks. */
static const struct sample *foremost(const struct sample *upper, const struct sample *lower)
{
    return upper->on_sheet && upper->mark.shape >= lower->mark.shape ? upper : lower;
}

static struct cell block_cell(const struct inker *inker, const struct sample *upper,
                              const struct sample *lower, uint32_t edge)
{
    const struct sample *shown = foremost(upper, lower);
    const int16_t ink = ink_of(inker, shown);
    /* Eight colours have none for the ground, so there the sheet is made out by its dots. */
    if (ink == inker->page)
        return glyph_of_mark(inker->theme, shown->mark, inker->stride);
    if (edge && upper->on_sheet && lower->on_sheet && shown->mark.shape <= MARK_DOT)
        return (struct cell){edge, {.foreground = ink, .background = inker->page}};
    return half_blocks(inker, ink_of(inker, upper), ink_of(inker, lower));
}

static void draw_mosaic_row(struct plate *plate, const struct mosaic *mosaic,
                            const struct inker *inker, int row)
{
    const struct run outline = mosaic_outline(mosaic, row);
    const int line = row * mosaic->lines_per_row;
    for (int column = plate->body.x; column < mosaic->columns; column++) {
        const struct sample *upper = mosaic_at(mosaic, column, line);
        const struct sample *lower = mosaic_at(mosaic, column, line + mosaic->lines_per_row - 1);
        const struct sample *shown = foremost(upper, lower);
        if (!shown->on_sheet)
            continue;
        *shown_at(plate, column, row) = *shown;

        /* A stretched dot gets one glyph, as two would be read as two dots. */
        const struct sample *left = plate_shown(plate, column - 1, row);
        const bool repeats =
            plate->scene.viewport.scale > 1 && left && dot_equal(left->dot, shown->dot);
        struct cell *cell = grid_cell(&plate->grid, column, row);
        if (mosaic->lines_per_row == 2)
            *cell = block_cell(inker, upper, lower, edge_glyph(mosaic, outline, column));
        else if (!repeats)
            *cell = glyph_of_mark(inker->theme, shown->mark, inker->stride);
    }
}

static enum status draw_mosaic(struct plate *plate)
{
    struct mosaic mosaic;
    if (mosaic_sample(&plate->scene, &mosaic) != STATUS_OK)
        return STATUS_NO_MEMORY;
    stamps_apply(&mosaic);
    struct inker inker;
    prepare_inker(&inker, &plate->scene);
    for (int row = 0; row < plate->body.height; row++)
        draw_mosaic_row(plate, &mosaic, &inker, row);
    mosaic_free(&mosaic);
    return STATUS_OK;
}

enum status plate_render(struct plate *plate, const struct scene *scene)
{
    const struct viewport *viewport = &scene->viewport;
    const struct rect window = {0, 0, viewport->columns, viewport->rows};
    plate->scene = *scene;
    plate->body = rect_overlap(viewport_body(viewport), window);
    free(plate->shown);
    plate->shown = calloc((size_t)window.width * (size_t)window.height + 1, sizeof *plate->shown);
    enum status status = STATUS_NO_MEMORY;
    if (plate->shown)
        status = grid_reset(&plate->grid, window.width, window.height,
                            theme_style(&scene->theme, ROLE_TEXT));
    if (status == STATUS_OK && viewport->scale >= SCALE_GLYPHS)
        draw_tiles(plate);
    else if (status == STATUS_OK)
        status = draw_mosaic(plate);
    if (status != STATUS_OK)
        plate_free(plate);
    return status;
}

void plate_free(struct plate *plate)
{
    grid_free(&plate->grid);
    free(plate->shown);
    plate->shown = NULL;
    plate->body = (struct rect){0};
}

struct rect plate_cells_of(const struct plate *plate, struct dot dot)
{
    const struct rect tile = viewport_tile(&plate->scene.viewport, dot);
    if (plate->scene.viewport.scale >= SCALE_GLYPHS)
        return tile;
    for (int row = tile.y - STRAY_ROWS; row <= tile.y + STRAY_ROWS; row++) {
        struct rect found = {0, row, 0, 1};
        for (int column = tile.x - STRAY_COLUMNS; column <= tile.x + STRAY_COLUMNS; column++) {
            const struct sample *sample = plate_shown(plate, column, row);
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
