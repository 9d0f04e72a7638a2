/* What the cells of a picture show, and the pointer among them. */
#include <math.h>
#include <stdlib.h>

#include "base/number.h"
#include "support/drawn.h"
#include "support/solved.h"
#include "support/test.h"
#include "view/cells/glyph.h"
#include "view/cells/quadrants.h"

static bool shows_colour(const struct cell *cell, int16_t colour)
{
    return cell->style.background == colour ||
           (cell->glyph != ' ' && cell->style.foreground == colour);
}

static void check_cell(const struct drawn *drawn, int column, int row, struct dot dot, int round)
{
    const struct scene *scene = &drawn->scene;
    const struct cell *cell = grid_cell(&drawn->grid, column, row);
    require(slice_has(scene->viewport.slice, dot), "round %d", round);
    const struct mark mark = sample_of(scene, dot).mark;
    const int64_t stride = viewport_stride(&scene->viewport);
    const struct cell glyph = glyph_of_mark(&scene->theme, mark, stride);
    const struct rect tile = viewport_tile(&scene->viewport, dot);
    bool right;
    /* The point of a line takes the place of one half block. */
    if (mark.role == ROLE_BLANK || (cell->glyph == U'•' && scene->mode == MODE_LINES))
        return;
    if (scene_has_specks(scene)) {
        if (column != tile.x || row != tile.y)
            return;
        right = shows_colour(cell, speck_colour(&scene->theme, mark));
    } else if (scene->viewport.scale < SCALE_GLYPHS) {
        require(abs(tile.x - column) <= 3 && abs(tile.y - row) <= 1, "round %d: far", round);
        struct dot left;
        const bool repeats =
            cell_picture_dot_at(drawn->picture, column - 1, row, &left) && dot_equal(left, dot);
        right = cell->glyph == (repeats && scene->viewport.scale > 1 ? ' ' : glyph.glyph);
        if (theme_has_half_blocks(&scene->theme))
            right = shows_colour(cell, glyph_block_colour(&scene->theme, mark, stride)) &&
                    (mark.shape == MARK_P || cell->glyph == U'·' ||
                     !shows_colour(cell, theme_colour(&scene->theme, ROLE_VALUE)));
    } else if (column != tile.x + tile.width / 2 || row != tile.y + tile.height / 2) {
        return;
    } else if (tile.width > 1 && (mark.shape == MARK_DOT || mark.shape == MARK_TRAIL) &&
               theme_has_patches(&scene->theme)) {
        right = cell->style.background == glyph.style.foreground;
    } else if (tile.width > 1 && mark.shade.is_number) {
        right = (cell->glyph >= '0' && cell->glyph <= '9') || cell->glyph == glyph.glyph;
    } else {
        right = cell->glyph == glyph.glyph && cell->style.foreground == glyph.style.foreground;
    }
    require(right, "round %d, cell %d,%d in mode %s at scale %g", round, column, row,
            mode_info(scene->mode)->name, scene->viewport.scale);
}

TEST(what_a_cell_shows_is_true_of_the_dot_that_it_names)
{
    struct random random = {1};
    for (int round = 0; round < 600; round++) {
        struct drawn drawn = draw_scene(random_scene(&random), NULL);
        int named = 0;
        for (int row = 0; row < drawn.grid.height; row++) {
            for (int column = 0; column < drawn.grid.width; column++) {
                struct dot dot;
                if (cell_picture_dot_at(drawn.picture, column, row, &dot)) {
                    check_cell(&drawn, column, row, dot, round);
                    named++;
                }
            }
        }
        require(named > 0, "round %d shows nothing", round);
        drawn_free(&drawn);
    }
}

/* The cells between the pointer's brackets, which may be just outside the window. */
static struct rect pointer_at(struct drawn *drawn, struct dot dot)
{
    drawn_highlight(drawn, &(struct highlights){.pointer = dot});
    struct rect found = {-1, -1, 0, 0};
    int end = drawn->grid.width;
    for (int row = 0; row < drawn->grid.height; row++) {
        for (int column = 0; column < drawn->grid.width; column++) {
            const uint32_t glyph = drawn_glyph(drawn, column, row);
            if (glyph == '[')
                found.x = column;
            if (glyph == ']')
                end = column;
            if (glyph == '[' || glyph == ']')
                found.y = row;
        }
    }
    return (struct rect){found.x + 1, found.y, end - found.x - 1, found.y >= 0};
}

static bool pick_cell(const struct drawn *drawn, struct random *random, int *column, int *row,
                      struct dot *dot)
{
    *column = random_below(random, drawn->grid.width);
    *row = random_below(random, drawn->grid.height);
    return cell_picture_dot_at(drawn->picture, *column, *row, dot);
}

TEST(the_pointer_lands_on_the_cell_under_the_mouse)
{
    struct random random = {2};
    for (int round = 0; round < 400; round++) {
        struct drawn drawn = draw_scene(random_scene(&random), NULL);
        const double scale = drawn.scene.viewport.scale;
        for (int attempt = 0; attempt < 40 && scale <= SCALE_GLYPHS; attempt++) {
            int column, row;
            struct dot dot;
            if (!pick_cell(&drawn, &random, &column, &row, &dot))
                continue;
            /* The gap beside a glyph belongs to it. */
            if (scene_has_specks(&drawn.scene) &&
                !rect_contains(viewport_tile(&drawn.scene.viewport, dot), column, row))
                continue;
            if (scale == SCALE_GLYPHS)
                column += viewport_tile(&drawn.scene.viewport, dot).x == column + 1;
            const struct rect pointer = pointer_at(&drawn, dot);
            require(rect_contains(pointer, column, row) && pointer.width <= 4,
                    "round %d, cell %d,%d at scale %g", round, column, row, scale);
        }
        drawn_free(&drawn);
    }
}

static void check_step(struct drawn *drawn, struct dot from, int right, int up, int round)
{
    const struct dot to = cell_picture_step(drawn->picture, from, right, up);
    require(slice_has(drawn->scene.viewport.slice, to), "round %d", round);
    const struct rect before = pointer_at(drawn, from);
    struct dot beyond;
    const int column = right > 0 ? before.x + before.width : before.x + right;
    if (drawn->scene.viewport.scale >= SCALE_GLYPHS || scene_has_specks(&drawn->scene) ||
        !cell_picture_dot_at(drawn->picture, column, before.y - up, &beyond))
        return;
    const struct rect after = pointer_at(drawn, to);
    require(after.y == before.y - up &&
                (up ? abs(after.x - before.x) <= 3 : (after.x - before.x) * right > 0),
            "round %d: from %d,%d to %d,%d", round, before.x, before.y, after.x, after.y);
}

TEST(an_arrow_moves_the_pointer_by_one_cell_of_a_mosaic)
{
    struct random random = {3};
    for (int round = 0; round < 300; round++) {
        struct drawn drawn = draw_scene(random_scene(&random), NULL);
        for (int attempt = 0; attempt < 24; attempt++) {
            int column, row;
            struct dot dot;
            const int way = attempt % 2 ? 1 : -1;
            if (pick_cell(&drawn, &random, &column, &row, &dot))
                check_step(&drawn, dot, attempt & 2 ? way : 0, attempt & 2 ? 0 : way, round);
        }
        drawn_free(&drawn);
    }
}

static const int64_t walked_levels[] = {4, 10, 20, 30, 41, 142, 2000};

TEST_EACH(down_and_up_keep_to_a_vertical_line_from_the_apex, COUNT_OF(walked_levels))
{
    const int64_t n = walked_levels[turn];
    struct drawn drawn = draw_scene(fitted_scene((struct slice){SLICE_LEVEL, n}, 49, 22), NULL);
    const struct viewport *viewport = &drawn.scene.viewport;
    struct dot dot = {0, n};
    const double x = viewport_locate(viewport, dot).x;
    for (int up = -1; up <= 1; up += 2) {
        for (int step = 0; step < 41; step++) {
            dot = cell_picture_step(drawn.picture, dot, 0, up);
            ck_assert_double_le(fabs(viewport_locate(viewport, dot).x - x),
                                fmax(viewport->scale / 2, 2));
        }
        ck_assert_int_eq(dot.y, up > 0 ? n : 0);
    }
    drawn_free(&drawn);
}

TEST(arrows_lead_out_of_the_window_at_any_zoom)
{
    const struct slice slice = {SLICE_K, 120};
    struct scene scene = fitted_scene(slice, 30, 12);
    struct dot dot = {NUMBER_MAX - 10000, 72};
    struct cell_picture *picture = cell_picture_new();
    do {
        viewport_follow(&scene.viewport, dot);
        for (int step = 0; step < 40; step++) {
            require_ok(cell_picture_render(picture, &scene));
            const struct dot next = cell_picture_step(picture, dot, 1, 0);
            ck_assert(next.x > dot.x && next.x - dot.x <= 3 * viewport_stride(&scene.viewport));
            viewport_follow(&scene.viewport, dot = next);
        }
    } while (viewport_zoom(&scene.viewport, 1, dot));
    cell_picture_free(picture);
    sheet_free(scene.sheet);
}

TEST(any_window_and_any_span_can_be_drawn)
{
    static const int64_t spans[] = {0, 1, 30, 100000, NUMBER_MAX};
    static const struct slice slices[] = {
        {SLICE_LEVEL, 0}, {SLICE_LEVEL, 3}, {SLICE_LEVEL, 142}, {SLICE_K, 0}, {SLICE_K, 120}};
    struct random random = {4};
    for (int round = 0; round < 1000; round++) {
        struct view_spec spec = view_spec_of(slices[round % 5]);
        spec.span = spans[round / 5 % 5];
        if (spec.slice.kind == SLICE_K && random_below(&random, 2))
            spec.center.i = spec.center.j = NUMBER_MAX;
        const int columns = 1 + random_below(&random, 14);
        struct scene scene = {.sheet = solved_sheet(spec.slice), .annotate = true};
        scene.viewport = viewport_of(&spec, columns, 1 + random_below(&random, 6));
        scene.mode = (enum mode)random_below(&random, MODE_COUNT);
        scene.theme = theme_kinds[random_below(&random, THEME_KINDS)];
        const struct dot dot = slice_dot(spec.slice, spec.center);
        struct drawn drawn = draw_scene(scene, &(struct highlights){.pointer = dot});
        struct dot shown;
        require(!cell_picture_dot_at(drawn.picture, -1, 0, &shown) &&
                    !cell_picture_dot_at(drawn.picture, columns, 0, &shown) &&
                    slice_has(spec.slice, cell_picture_step(drawn.picture, dot, 1, 0)) &&
                    slice_has(spec.slice, cell_picture_step(drawn.picture, dot, 0, -1)),
                "round %d", round);
        drawn_free(&drawn);
    }
}

static int quarters_in(uint32_t glyph)
{
    static const uint32_t *const by_count[] = {U"▘▝▖▗", U"▀▄▌▐▞▚", U"▛▜▙▟"};
    for (int count = 0; count < 3; count++)
        for (const uint32_t *known = by_count[count]; *known; known++)
            if (*known == glyph)
                return count + 1;
    return 0;
}

/* In mode p, a P dot has two quarters of a cell, and may displace one other dot. */
TEST(from_level_21_to_40_each_dot_is_a_speck_on_the_smallest_screen)
{
    for (int level = 21; level <= 40; level++) {
        struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, level}, 49, 22);
        scene.mode = MODE_P;
        const int64_t dots = sheet_dot_count(scene.sheet), p_dots = sheet_p_count(scene.sheet);
        struct drawn drawn = draw_scene(scene, NULL);
        int quarters = 0, white = 0;
        for (int at = 0; at < 49 * 22; at++) {
            const struct cell cell = drawn.grid.cells[at];
            const bool is_white = cell.style.foreground == theme_colour(&scene.theme, ROLE_VALUE);
            *(is_white ? &white : &quarters) += quarters_in(cell.glyph);
            white += 4 * (cell.glyph == U'█');
            require(is_white || (cell.glyph != U'▌' && cell.glyph != U'▐' && cell.glyph != U'▀' &&
                                 cell.glyph != U'▄'),
                    "dots touch at level %d", level);
        }
        ck_assert_int_eq(white, 2 * p_dots);
        ck_assert(quarters <= dots - p_dots && quarters >= dots - 2 * p_dots);
        drawn_free(&drawn);
    }
}

TEST_EACH(a_declared_dot_shows_at_every_zoom, THEME_KINDS)
{
    struct subject subject = {.slice = {SLICE_LEVEL, 200}};
    const struct dot dot = {101, 33};
    require_ok(game_declare(&subject.game,
                            (struct declaration){slice_position(subject.slice, dot), false}, NULL));
    struct scene scene = fitted_scene(subject.slice, 49, 22);
    sheet_free(scene.sheet);
    scene.theme = theme_kinds[turn];
    do {
        scene.sheet = solved_subject(&subject);
        struct drawn drawn = draw_scene(scene, NULL);
        const struct rect tile = viewport_tile(&scene.viewport, dot);
        ck_assert_uint_eq(drawn_glyph(&drawn, tile.x + tile.width / 2, tile.y + tile.height / 2),
                          scene.theme.depth == COLOURS_NONE ? 'n' : 'N');
        drawn_free(&drawn);
    } while (viewport_zoom(&scene.viewport, 1, dot));
}
