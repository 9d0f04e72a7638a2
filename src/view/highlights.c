#include "view/highlights.h"

#include "view/glyph.h"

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
static void show_p(const struct plate *plate, struct rect cells, struct pane pane)
{
    if (plate->scene.viewport.scale >= SCALE_GLYPHS)
        return;
    const struct mark mark = {.shape = MARK_P, .role = ROLE_VALUE};
    const struct cell p = glyph_of_mark(&plate->scene.theme, mark, 1);
    pane_fill(pane, cells, ' ', p.style);
    pane_put(pane, cells.x, cells.y, p.glyph, p.style);
}

static void draw_periodic_row(const struct highlights *highlights, const struct plate *plate,
                              struct pane pane)
{
    const struct theme *theme = &plate->scene.theme;
    struct style ghost = theme_strong(theme, ROLE_ACCENT);
    if (plate->scene.viewport.scale >= SCALE_TILES)
        ghost.background = theme_colour(theme, ROLE_GROUND);
    for (size_t at = 0; at < highlights->phase_count; at++) {
        const struct rect cells = plate_cells_of(plate, highlights->phases[at]);
        if (!plate_sees(plate, cells) || dot_equal(highlights->phases[at], highlights->pointer))
            continue;
        pane_fill(pane, cells, ' ', ghost);
        pane_put(pane, cells.x + cells.width / 2, cells.y + cells.height / 2, U'◌', ghost);
    }
    const struct rect cells = plate_cells_of(plate, highlights->circle);
    if (highlights->has_circle && plate_sees(plate, cells)) {
        show_p(plate, cells, pane);
        pane_frame(pane, (struct rect){cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2},
                   theme_style(theme, ROLE_ACCENT));
    }
}

void highlights_draw(const struct highlights *highlights, const struct plate *plate,
                     struct pane pane)
{
    const struct theme *theme = &plate->scene.theme;
    draw_periodic_row(highlights, plate, pane);
    for (size_t at = 0; at < highlights->target_count; at++) {
        const struct rect cells = plate_cells_of(plate, highlights->targets[at]);
        if (plate_sees(plate, cells)) {
            show_p(plate, cells, pane);
            draw_brackets(cells, &round_brackets, theme_strong(theme, ROLE_ACCENT), pane);
        }
    }
    const struct rect cells = plate_cells_of(plate, highlights->pointer);
    if (plate_sees(plate, cells))
        draw_brackets(cells, &square_brackets,
                      highlights->pinned ? theme_patch(theme, ROLE_LABEL)
                                         : theme_strong(theme, ROLE_VALUE),
                      pane);
}
