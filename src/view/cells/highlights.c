#include "view/cells/highlights.h"

#include "gfx/cell_easel.h"
#include "view/cells/cell_lines.h"
#include "view/cells/glyph.h"

/* Left and right: one row high, and in pieces for a tall tile. */
struct brackets {
    const uint32_t *low, *top, *middle, *bottom;
};

static const struct brackets square_brackets = {U"[]", U"┏┓", U"┃┃", U"┗┛"};
static const struct brackets round_brackets = {U"()", U"╭╮", U"││", U"╰╯"};

static void draw_brackets(struct rect cells, const struct brackets *brackets, struct style style,
                          struct pane pane)
{
    for (int row = 0; row < cells.height; row++) {
        const uint32_t *pair = cells.height == 1        ? brackets->low
                               : row == 0               ? brackets->top
                               : row < cells.height - 1 ? brackets->middle
                                                        : brackets->bottom;
        pane_put(pane, cells.x - 1, cells.y + row, pair[0], style);
        pane_put(pane, cells.x + cells.width, cells.y + row, pair[1], style);
    }
}

/* A mosaic may have left this P dot out. */
static void show_p(const struct dot_cells *dots, struct rect cells, struct pane pane)
{
    if (dots->scene.viewport.scale >= SCALE_GLYPHS)
        return;
    const struct cell p = glyph_of_mark(&dots->scene.theme, feature_mark(FEATURE_P), 1);
    pane_fill(pane, cells, ' ', p.style);
    pane_put(pane, cells.x, cells.y, p.glyph, p.style);
}

static void draw_phase(const struct dot_cells *dots, struct rect cells, struct easel easel)
{
    const struct theme *theme = &dots->scene.theme;
    struct ink ink = {.style = theme_strong(theme, ROLE_VALUE)};
    if (dots->scene.viewport.scale >= SCALE_TILES)
        ink.style.background = theme_colour(theme, ROLE_GROUND);
    easel_box(easel, cell_box(cells), (struct stroke){.ink = ink});
    easel_dot(easel,
              (struct shape){SHAPE_DASHED_RING,
                             cell_centre(cells.x + cells.width / 2, cells.y + cells.height / 2),
                             .ink = ink});
}

void highlights_draw(const struct highlights *highlights, const struct dot_cells *dots,
                     struct pane pane)
{
    const struct theme *theme = &dots->scene.theme;
    const struct rect pointer = dot_cells_find(dots, highlights->pointer);
    /* Without colour, the points of a path would be taken for dots. */
    for (size_t at = 0;
         at < highlights->target_count && at < HIGHLIGHT_MAX_PATHS && theme->depth != COLOURS_NONE;
         at++)
        cell_lines_draw_path(dots, highlights->pointer, highlights->targets[at], pane);
    for (size_t at = 0; at < highlights->phase_count; at++) {
        const struct rect phase = dot_cells_find(dots, highlights->phases[at]);
        if (dot_cells_in_sight(dots, phase) && !rect_equal(phase, pointer))
            draw_phase(dots, phase, cell_easel(&pane));
    }

    const struct rect circle = dot_cells_find(dots, highlights->circle);
    const bool circled = highlights->has_circle && dot_cells_in_sight(dots, circle);
    const struct rect around = {circle.x - 1, circle.y - 1, circle.width + 2, circle.height + 2};
    if (circled)
        easel_box(cell_easel(&pane), cell_box(around),
                  (struct stroke){theme_ink(theme, ROLE_TEXT), .width = 1});

    for (size_t at = 0; at < highlights->target_count; at++) {
        const struct rect target = dot_cells_find(dots, highlights->targets[at]);
        if (dot_cells_in_sight(dots, target)) {
            show_p(dots, target, pane);
            draw_brackets(target, &round_brackets, theme_strong(theme, ROLE_ACCENT), pane);
        }
    }
    if (dot_cells_in_sight(dots, pointer))
        draw_brackets(pointer, &square_brackets,
                      highlights->pinned ? theme_patch(theme, ROLE_LABEL)
                                         : theme_strong(theme, ROLE_VALUE),
                      pane);
    /* This comes last, or the pointer's brackets would often cover it. */
    if (circled)
        show_p(dots, circle, pane);
}
