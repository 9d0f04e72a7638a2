#include "support/drawn.h"

#include "io/write/grid_text.h"
#include "support/solved.h"
#include "support/test.h"
#include "view/model/axis.h"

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

struct sheet *sheet_for_mode(struct slice slice, enum mode mode)
{
    const struct game game = {.pass = mode == MODE_CHANGED ? PASS_UNUSED : PASS_NONE};
    return solved_subject(&(struct subject){game, slice, .quantity = mode_info(mode)->quantity});
}

void scene_set_mode(struct scene *scene, enum mode mode)
{
    sheet_free(scene->sheet);
    scene->sheet = sheet_for_mode(scene->viewport.slice, mode);
    scene->mode = mode;
}

struct scene random_scene(struct random *random)
{
    static const int sizes[] = {12, 45, 150, 2000};
    const enum slice_kind kind = random_below(random, 3) ? SLICE_LEVEL : SLICE_K;
    const enum mode mode = (enum mode)random_below(random, MODE_COUNT);
    /* Modes that need a further solver keep to sheets that are quickly solved. */
    const int choices = !mode_has_numbers(mode) && mode != MODE_CHANGED ? 4
                        : kind == SLICE_LEVEL                           ? 3
                                                                        : 2;
    const struct slice slice = {kind, random_below(random, sizes[random_below(random, choices)])};
    const int columns = 20 + random_below(random, 45);
    struct scene scene = fitted_scene(slice, columns, 8 + random_below(random, 18));
    scene_set_mode(&scene, mode);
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
    struct drawn drawn = {.scene = scene, .picture = cell_picture_new()};
    require(drawn.picture && cell_picture_render(drawn.picture, &scene) == STATUS_OK,
            "out of memory");
    drawn_highlight(&drawn, highlights);
    return drawn;
}

void drawn_highlight(struct drawn *drawn, const struct highlights *highlights)
{
    const struct viewport *viewport = &drawn->scene.viewport;
    require(grid_reset(&drawn->grid, viewport->columns, viewport->rows, (struct style){0}) ==
                STATUS_OK,
            "out of memory");
    cell_picture_draw(drawn->picture, highlights, pane_of(&drawn->grid));
}

uint32_t drawn_glyph(const struct drawn *drawn, int column, int row)
{
    const struct rect window = {0, 0, drawn->grid.width, drawn->grid.height};
    return rect_contains(window, column, row) ? grid_cell(&drawn->grid, column, row)->glyph : 0;
}

void drawn_free(struct drawn *drawn)
{
    cell_picture_free(drawn->picture);
    sheet_free(drawn->scene.sheet);
    grid_free(&drawn->grid);
    *drawn = (struct drawn){0};
}

const char *text_of_grid(const struct grid *grid)
{
    static struct buffer text;
    buffer_clear(&text);
    struct grid line = {0};
    require_ok(grid_reset(&line, grid->width, 1, (struct style){.foreground = COLOUR_DEFAULT}));
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++)
            line.cells[x].glyph = grid_cell(grid, x, y)->glyph;
        grid_text_line(&line, 0, &text);
    }
    grid_free(&line);
    return buffer_text(&text);
}

static const struct point chart_points[CHART_POINTS] = {{-1500, -0.5}, {0, 0}, {1000, 0.25}};

void draw_chart(struct drawing *drawing, struct box box, struct point places[CHART_POINTS])
{
    box.left += axis_width(drawing, 10000);
    box.bottom -= axis_height(drawing);
    const struct point corner = {box.left, box.bottom};
    const struct axis x = {"n", corner, {box.right, box.bottom}, {0, 1}, -2000, .end = 1400};
    const struct axis y = {"d", corner, {box.left, box.top}, {-1, 0}, -0.6, 0.6, .decimals = 1};
    easel_line(drawing->easel, x.from, x.to, drawing_stroke(drawing, ROLE_LABEL));
    easel_line(drawing->easel, y.from, y.to, drawing_stroke(drawing, ROLE_LABEL));
    axis_draw(drawing, &x);
    axis_draw(drawing, &y);
    for (int at = 0; at < CHART_POINTS; at++) {
        places[at] = (struct point){axis_locate(&x, chart_points[at].x).x,
                                    axis_locate(&y, chart_points[at].y).y};
        easel_dot(drawing->easel, (struct shape){SHAPE_DISC, places[at], 0.3 * drawing->em,
                                                 .ink = theme_ink(&drawing->theme, ROLE_BLUE)});
    }
}
