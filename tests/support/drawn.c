#include "support/drawn.h"

#include "io/write/grid_text.h"
#include "support/solved.h"
#include "support/test.h"

const struct theme theme_kinds[THEME_KINDS] = {
    {.depth = COLOURS_256},
    {.depth = COLOURS_256, .light = true},
    {.depth = COLOURS_256, .ascii = true, .palette = PALETTE_CYCLE},
    {.depth = COLOURS_8},
    {.depth = COLOURS_8, .light = true},
    {.depth = COLOURS_8, .palette = PALETTE_GREY},
    {.depth = COLOURS_NONE},
    {.depth = COLOURS_NONE, .ascii = true},
};

struct scene fitted_scene(struct slice slice, int columns, int rows)
{
    const struct view_spec spec = view_spec_of(slice);
    return (struct scene){.sheet = solved_sheet(slice),
                          .viewport = viewport_of(&spec, columns, rows),
                          .theme = theme_kinds[0]};
}

struct scene random_scene(struct random *random)
{
    static const int sizes[] = {12, 45, 150, 2000};
    const enum slice_kind kind = random_below(random, 3) ? SLICE_LEVEL : SLICE_K;
    const struct slice slice = {kind, random_below(random, sizes[random_below(random, 4)])};
    const int columns = 20 + random_below(random, 45);
    struct scene scene = fitted_scene(slice, columns, 8 + random_below(random, 18));
    scene.mode = (enum mode)random_below(random, MODE_COUNT);
    scene.theme = theme_kinds[random_below(random, 2) ? 0 : random_below(random, THEME_KINDS)];
    if (random_below(random, 2)) {
        const int64_t x = random_between(random, 0, slice.index);
        const struct dot about = {x, random_between(random, 0, slice.index)};
        viewport_zoom_to_place(&scene.viewport, random_below(random, 101) / 100.0,
                               slice_clamp(slice, about));
    }
    if (random_below(random, 2)) {
        const int right = random_below(random, 31) - 15;
        viewport_pan(&scene.viewport, right, random_below(random, 15) - 7);
    }
    return scene;
}

struct drawn draw_scene(struct scene scene, const struct highlights *highlights)
{
    struct drawn drawn = {.scene = scene, .layer = layer_new()};
    require(drawn.layer && layer_render(drawn.layer, &scene) == STATUS_OK, "out of memory");
    drawn_highlight(&drawn, highlights);
    return drawn;
}

void drawn_highlight(struct drawn *drawn, const struct highlights *highlights)
{
    const struct viewport *viewport = &drawn->scene.viewport;
    require(grid_reset(&drawn->grid, viewport->columns, viewport->rows, (struct style){0}) ==
                STATUS_OK,
            "out of memory");
    layer_draw(drawn->layer, highlights, pane_of(&drawn->grid));
}

uint32_t drawn_glyph(const struct drawn *drawn, int column, int row)
{
    const struct rect window = {0, 0, drawn->grid.width, drawn->grid.height};
    return rect_contains(window, column, row) ? grid_cell(&drawn->grid, column, row)->glyph : 0;
}

void drawn_free(struct drawn *drawn)
{
    layer_free(drawn->layer);
    sheet_free(drawn->scene.sheet);
    grid_free(&drawn->grid);
    *drawn = (struct drawn){0};
}

const char *text_of_grid(const struct grid *grid)
{
    static struct buffer text;
    buffer_clear(&text);
    for (int y = 0; y < grid->height; y++)
        grid_text_line(grid, y, false, &text);
    return buffer_text(&text);
}
