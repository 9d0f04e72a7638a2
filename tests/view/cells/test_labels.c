/* Axes, annotations, highlights and the legend. */
#include <stdlib.h>
#include <string.h>

#include "gfx/ascii.h"
#include "support/drawn.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"
#include "view/cells/legend.h"
#include "view/cells/mosaic.h"
#include "view/cells/quadrants.h"
#include "view/model/annotations.h"

static void require_text(const struct grid *grid, const char *wanted)
{
    require(strstr(text_of_grid(grid), wanted), "no '%s' in\n%s", wanted, text_of_grid(grid));
}

TEST(level_20_fills_the_smallest_screen_with_its_axes)
{
    struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, 20}, 49, 22);
    scene.mode = MODE_LINES;
    const struct highlights highlights = {{0, 20}, .targets = {{9, 11}}, .target_count = 1};
    struct drawn drawn = draw_scene(scene, &highlights);
    require_text(&drawn.grid, "                       [·]\n");
    require_text(&drawn.grid, "                 5 · · · · · · 15\n");
    require_text(&drawn.grid, " · · · · · ○ ● · ●(P)\n");
    require_text(&drawn.grid, "j ↙   10 · · · · · · ◆ ·▐P▌● ● 10   ↖ k\n");
    require_text(&drawn.grid, "\ni → 0         5         10        15        20\n");
    drawn_free(&drawn);
}

TEST(the_name_of_the_axis_follows_the_last_tick_on_the_first_screen)
{
    struct drawn drawn = draw_scene(fitted_scene((struct slice){SLICE_LEVEL, 10}, 49, 22), NULL);
    require_text(&drawn.grid, " 8       10 i→\n");
    drawn_free(&drawn);
}

/* The first place where a number stands in the text of a row, and its value. */
static bool number_at(const struct grid *grid, int *column, int row, int64_t *value)
{
    char digits[24] = "";
    size_t length = 0;
    for (; *column < grid->width; ++*column) {
        const uint32_t glyph = grid_cell(grid, *column, row)->glyph;
        if (glyph >= '0' && glyph <= '9')
            digits[length++] = (char)glyph;
        else if (length > 0)
            break;
    }
    *value = strtoll(digits, NULL, 10);
    return length > 0;
}

static int row_of(const struct viewport *viewport, int64_t y)
{
    const struct rect tile = viewport_tile(viewport, (struct dot){0, y});
    return tile.y + tile.height / 2;
}

TEST(ticks_stand_in_their_rows_and_cover_no_dot)
{
    struct random random = {5};
    int ticks = 0;
    for (int round = 0; round < 400; round++) {
        struct drawn drawn = draw_scene(random_scene(&random), NULL);
        const struct viewport *viewport = &drawn.scene.viewport;
        pane_fill(pane_of(&drawn.grid), pane_of(&drawn.grid).area, ' ', (struct style){0});
        cell_picture_draw_labels(drawn.picture, pane_of(&drawn.grid));
        const int base = min_int(row_of(viewport, 0), viewport->rows - 2);
        for (int row = 0; row <= base; row++) {
            int64_t value;
            struct dot dot;
            for (int end = 0; number_at(&drawn.grid, &end, row, &value); ticks++) {
                const bool is_j = viewport->slice.kind == SLICE_LEVEL &&
                                  row_of(viewport, viewport->slice.index - value) == row;
                require(is_j || row_of(viewport, value) == row, "round %d, row %d", round, row);
                require(!cell_picture_dot_at(drawn.picture, end - 1, row, &dot), "round %d", round);
            }
        }
        drawn_free(&drawn);
    }
    ck_assert_int_gt(ticks, 1000);
}

TEST_EACH(a_periodic_row_is_picked_out_at_every_zoom, THEME_KINDS)
{
    const struct dot circle = {72, 120};
    struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, 242}, 79, 30);
    scene.theme = theme_kinds[turn];
    do {
        const int64_t far =
            scene.viewport.scale >= SCALE_GLYPHS ? 2 : 6 * viewport_stride(&scene.viewport);
        const struct highlights highlights = {.pointer = {circle.x + far, circle.y},
                                              .has_circle = true,
                                              .circle = circle,
                                              .phases = {{circle.x - far, circle.y}},
                                              .phase_count = 1};
        scene.sheet = scene.sheet ? scene.sheet : solved_sheet(scene.viewport.slice);
        struct drawn drawn = draw_scene(scene, &highlights);
        require_text(&drawn.grid, "╭─");
        require_text(&drawn.grid, "◌");
        require_text(&drawn.grid, scene.viewport.scale == SCALE_LARGE_TILES ? "┏" : "[");
        const struct rect tile = viewport_tile(&scene.viewport, circle);
        bool has_p = false;
        for (int x = tile.x - 1; x <= tile.x + tile.width; x++)
            has_p |= drawn_glyph(&drawn, x, tile.y + tile.height / 2) == 'P';
        ck_assert(has_p);
        drawn_free(&drawn);
        scene.sheet = NULL;
    } while (viewport_zoom(&scene.viewport, 1, circle));
}

TEST(the_pointer_does_not_cover_the_boxed_p_dot_next_to_it)
{
    const struct dot circle = {70, 120};
    struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, 243}, 49, 22);
    struct drawn drawn = draw_scene(scene, NULL);
    const struct dot pointer = cell_picture_step(drawn.picture, circle, 1, 0);
    drawn_highlight(&drawn, &(struct highlights){pointer, .has_circle = true, .circle = circle});
    require_text(&drawn.grid, "│P│]");
    drawn_free(&drawn);
}

TEST(zoomed_in_k_takes_the_gutter_and_tiles_show_l)
{
    const struct view_spec spec = {
        .slice = {SLICE_LEVEL, 242}, .span = 12, .center = {72, 50, 120}};
    struct scene scene = fitted_scene(spec.slice, 49, 22);
    scene.viewport = viewport_of(&spec, 49, 22);
    struct drawn drawn = draw_scene(scene, NULL);
    require_text(&drawn.grid, "k ↑");
    require_text(&drawn.grid, "\n120 ");
    require_text(&drawn.grid, "241  P  172 239 240 238 175");
    require_text(&drawn.grid, "\ni →");
    drawn_free(&drawn);
}

static const struct {
    struct slice slice;
    const char *labels;
} annotated[] = {
    {{SLICE_LEVEL, 0}, ""},           {{SLICE_LEVEL, 20}, "ABC12345"},
    {{SLICE_LEVEL, 26}, "ABCD1234"},  {{SLICE_LEVEL, 112}, "ABC12345"},
    {{SLICE_LEVEL, 142}, "ABCD1234"}, {{SLICE_K, 5}, "1245"},
    {{SLICE_K, 20}, "12345"},
};

TEST_EACH(annotations_are_found_from_the_facts, COUNT_OF(annotated))
{
    const struct slice slice = annotated[turn].slice;
    struct sheet *sheet = solved_sheet(slice);
    const struct dot_range whole = {{0, 0}, {slice_extent(slice), slice_extent(slice)}};
    struct annotation found[ANNOTATION_MAX];
    const size_t count = annotations_find(sheet, MODE_BASIC, whole, found);
    char labels[ANNOTATION_MAX + 1] = "";
    for (size_t at = 0; at < count; at++) {
        static struct rules_moves moves;
        rules_winning_moves(slice_position(slice, found[at].dot), &moves);
        ck_assert(found[at].is_corner ? moves.count == 0
                                      : (moves.wins & MOVE_BIT(found[at].move)) != 0);
        labels[at] = *found[at].symbol;
    }
    ck_assert_str_eq(labels, annotated[turn].labels);
    sheet_free(sheet);
}

TEST(a_fitted_sheet_has_room_for_all_its_captions)
{
    static const char *const captions[] = {"A",      "B",      "C",      "D",
                                           "move 1", "move 2", "move 3", "move 4"};
    static const int64_t levels[] = {26, 142, 3000};
    for (int round = 0; round < 6; round++) {
        const struct slice slice = {SLICE_LEVEL, levels[round / 2]};
        struct scene scene = fitted_scene(slice, round % 2 ? 159 : 49, round % 2 ? 48 : 22);
        scene.annotate = true;
        struct drawn drawn = draw_scene(scene, NULL);
        for (size_t at = 0; at < COUNT_OF(captions); at++)
            require_text(&drawn.grid, captions[at]);
        drawn_free(&drawn);
    }
}

TEST(captions_hide_no_line_glyph_or_label)
{
    struct random random = {6};
    for (int round = 0; round < 300; round++) {
        struct scene scene = random_scene(&random);
        struct drawn plain = draw_scene(scene, NULL);
        scene.sheet = sheet_for_mode(scene.viewport.slice, scene.mode);
        scene.annotate = true;
        struct drawn captioned = draw_scene(scene, NULL);
        for (int cell = 0; cell < plain.grid.width * plain.grid.height; cell++) {
            const int column = cell % plain.grid.width;
            const int row = cell / plain.grid.width;
            struct dot dot;
            if (drawn_glyph(&plain, column, row) == drawn_glyph(&captioned, column, row) ||
                !cell_picture_dot_at(plain.picture, column, row, &dot))
                continue;
            const bool on_tile = rect_contains(viewport_tile(&scene.viewport, dot), column, row);
            require(scene.viewport.scale < SCALE_GLYPHS
                        ? sample_of(&scene, dot).mark.shape <= MARK_DOT ||
                              (scene_has_specks(&scene) && !on_tile)
                        : !on_tile || row != row_of(&scene.viewport, dot.y),
                    "round %d", round);
        }
        drawn_free(&plain);
        drawn_free(&captioned);
    }
}

static void check_legend(const struct scene *scene)
{
    struct grid grid = {0};
    require_ok(grid_reset(&grid, LEGEND_COLUMNS, LEGEND_ROWS, (struct style){0}));
    legend_draw(scene, pane_of(&grid));
    struct legend_entry entries[LEGEND_MAX_ENTRIES];
    const size_t count = focus_legend(&scene->focus, scene->mode, scene->sheet,
                                      viewport_range(&scene->viewport), entries);
    for (size_t at = 0; at < count; at++)
        if (!entries[at].brief || !strstr(text_of_grid(&grid), entries[at].brief))
            require_text(&grid, entries[at].text);
    grid_fold_to_ascii(&grid);
    require(!strchr(text_of_grid(&grid), '?'), "%s", text_of_grid(&grid));
    grid_free(&grid);
}

TEST_EACH(every_legend_fits_and_folds_to_ascii, THEME_KINDS)
{
    static const int64_t levels[] = {0, 10, 20, 10001};
    for (size_t at = 0; at < COUNT_OF(levels); at++) {
        const struct view_spec spec = view_spec_of((struct slice){SLICE_LEVEL, levels[at]});
        struct scene scene = {solved_sheet(spec.slice), .viewport = viewport_of(&spec, 49, 22),
                              .theme = theme_kinds[turn]};
        for (scene.mode = 0; scene.mode < MODE_COUNT; scene.mode++)
            check_legend(&scene);
        sheet_free(scene.sheet);
    }
}

TEST_EACH(the_legends_of_variants_and_more_rows_fit_too, THEME_KINDS)
{
    struct subject subjects[] = {{.slice = {SLICE_LEVEL, 9}, .below = {2, {4, 2}}},
                                 {{.pass = PASS_UNUSED}, .slice = {SLICE_LEVEL, 30}},
                                 {{.pass = PASS_UNUSED}, .slice = {SLICE_K, 20}}};
    for (size_t at = 0; at < COUNT_OF(subjects); at++) {
        if (at > 0)
            require_ok(
                game_declare(&subjects[at].game, (struct declaration){{5, 5, 20}, true}, NULL));
        const struct view_spec spec = view_spec_of(subjects[at].slice);
        struct scene scene = {solved_subject(&subjects[at]), .viewport = viewport_of(&spec, 69, 22),
                              .theme = theme_kinds[turn]};
        for (scene.mode = 0; scene.mode < MODE_COUNT; scene.mode++)
            if (mode_suits(scene.mode, &subjects[at]))
                check_legend(&scene);
        sheet_free(scene.sheet);
    }
}

TEST(in_ascii_without_colour_the_marks_of_a_mode_all_differ)
{
    const struct scene scene = {solved_sheet((struct slice){SLICE_LEVEL, 20}),
                                .theme = {COLOURS_NONE, .ascii = true}};
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        struct legend_entry entries[LEGEND_MAX_ENTRIES];
        struct cell cells[LEGEND_MAX_ENTRIES];
        const int count = (int)mode_legend(mode, scene.sheet, entries);
        for (int at = 0; at < count; at++)
            cells[at] = legend_mark_cell(&scene, entries[at].mark);
        grid_fold_to_ascii(&(struct grid){count, 1, cells});
        for (int at = 0; at < count; at++)
            for (int other = 0; other < at; other++)
                ck_assert_uint_ne(cells[at].glyph, cells[other].glyph);
    }
    sheet_free(scene.sheet);
}
