#include "view/cells/highlights.h"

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
static void show_p(const struct plate *plate, struct rect cells, struct pane pane)
{
    if (plate->scene.viewport.scale >= SCALE_GLYPHS)
        return;
    const struct mark mark = {.shape = MARK_P, .role = ROLE_VALUE};
    const struct cell p = glyph_of_mark(&plate->scene.theme, mark, 1);
    pane_fill(pane, cells, ' ', p.style);
    pane_put(pane, cells.x, cells.y, p.glyph, p.style);
}

static void draw_phase(const struct plate *plate, struct rect cells, struct pane pane)
{
    const struct theme *theme = &plate->scene.theme;
    struct style style = theme_strong(theme, ROLE_ACCENT);
    if (plate->scene.viewport.scale >= SCALE_TILES)
        style.background = theme_colour(theme, ROLE_GROUND);
    pane_fill(pane, cells, ' ', style);
    pane_put(pane, cells.x + cells.width / 2, cells.y + cells.height / 2, U'◌', style);
}

void highlights_draw(const struct highlights *highlights, const struct plate *plate,
                     struct pane pane)
{
    const struct theme *theme = &plate->scene.theme;
    const struct rect pointer = plate_cells_of(plate, highlights->pointer);
    for (size_t at = 0; at < highlights->phase_count; at++) {
        const struct rect phase = plate_cells_of(plate, highlights->phases[at]);
        if (plate_sees(plate, phase) && !rect_equal(phase, pointer))
            draw_phase(plate, phase, pane);
    }

    const struct rect circle = plate_cells_of(plate, highlights->circle);
    const bool circled = highlights->has_circle && plate_sees(plate, circle);
    if (circled)
        pane_frame(pane,
                   (struct rect){circle.x - 1, circle.y - 1, circle.width + 2, circle.height + 2},
                   theme_style(theme, ROLE_ACCENT));

    for (size_t at = 0; at < highlights->target_count; at++) {
        const struct rect target = plate_cells_of(plate, highlights->targets[at]);
        if (plate_sees(plate, target)) {
            show_p(plate, target, pane);
            draw_brackets(target, &round_brackets, theme_strong(theme, ROLE_ACCENT), pane);
        }
    }
    if (plate_sees(plate, pointer))
        draw_brackets(pointer, &square_brackets,
                      highlights->pinned ? theme_patch(theme, ROLE_LABEL)
                                         : theme_strong(theme, ROLE_VALUE),
                      pane);
    /* Last, as it hops to and fro so near the pointer that a bracket would often cover it. */
    if (circled)
        show_p(plate, circle, pane);
}
