#include "view/plots/bar_text.h"

#include <stdio.h>

#include "base/format.h"
#include "gfx/cell_easel.h"
#include "view/cells/bar_picture.h"

enum { LEAST_SQUARES = 16, GAP = 2, KEY_COLUMNS = 3 };

static struct cell key_cell(const struct solved_bar *solved, const struct theme *theme,
                            const struct bar_key *key)
{
    static const uint32_t glyphs[] = {
        [KEY_PASS] = '0', [KEY_EATEN] = U'□', [KEY_POISON] = U'✖', [KEY_GAP] = U'⋯'};
    if (key->kind == KEY_BITE)
        return (struct cell){bar_picture_mark(&solved->bar, key->bite),
                             theme_patch(theme, ROLE_ACCENT)};
    const enum role role = key->kind == KEY_POISON ? ROLE_POISON
                           : key->kind == KEY_GAP  ? ROLE_CHOCOLATE
                                                   : ROLE_ACCENT;
    return (struct cell){glyphs[key->kind], theme_style(theme, role)};
}

static int name_columns(const struct bar *bar)
{
    return snprintf(NULL, 0, "row %d", bar_height(bar)) + GAP;
}

static int length_columns(const struct bar *bar)
{
    int columns = 0;
    for (int row = 0; row < bar_height(bar); row++)
        columns = max_int(columns, text_columns(format_brief(bar->length[row]).text));
    return columns + GAP;
}

/* Returns the lines that it takes, also where they fall outside the pane. */
static int draw(const struct solved_bar *solved, const struct theme *theme, struct pane pane)
{
    const struct drawing drawing = {cell_easel(&pane), *theme, .em = CELL_HEIGHT};
    const struct bar *bar = &solved->bar;
    struct box room = {0, 0, pane.area.width, 0};
    if (!solved->trimmings.no_title) {
        words_draw_title(&drawing, caption_title(solved).text, caption_outcome(solved).text, &room);
        room.top += CELL_HEIGHT;
    }
    const int height = bar_height(bar), top = (int)(room.top / CELL_HEIGHT);
    const int left = name_columns(bar), width = pane.area.width - left - length_columns(bar);
    const struct bitten_bar bitten = solved_bar_bitten(solved);
    const int taken = bar_picture_draw_bitten(
        &bitten, theme,
        pane_within(pane, (struct rect){left, top + height + 1 - bar_picture_rows(bar), width,
                                        bar_picture_rows(bar)}));
    for (int row = 1; row <= height; row++) {
        const struct style style = theme_style(theme, ROLE_LABEL);
        pane_printf(pane, 0, top + height - row, style, "row %d", row);
        pane_printf(pane, left + taken, top + height - row, style, "%*s", length_columns(bar),
                    format_brief(bar->length[row - 1]).text);
    }
    room.left = KEY_COLUMNS;
    room.top += (height + (solved->trimmings.no_legend ? 1 : 2)) * CELL_HEIGHT;
    struct bar_key key;
    for (size_t at = 0; caption_key(solved, bar->length[0] > width, at, &key); at++) {
        const struct cell cell = key_cell(solved, theme, &key);
        pane_put(pane, 0, (int)(room.top / CELL_HEIGHT), cell.glyph, cell.style);
        words_draw(&drawing, key.caption.text, 1, ROLE_TEXT, &room);
    }
    return (int)(room.top / CELL_HEIGHT);
}

enum status bar_text_draw(const struct solved_bar *solved, const struct theme *theme, int width,
                          struct grid *grid)
{
    const struct style style = theme_style(theme, ROLE_TEXT);
    width =
        max_int(width, name_columns(&solved->bar) + LEAST_SQUARES + length_columns(&solved->bar));
    /* Once to count the lines. */
    enum status status = grid_reset(grid, width, 1, style);
    if (status == STATUS_OK)
        status = grid_reset(grid, width, draw(solved, theme, pane_of(grid)), style);
    if (status == STATUS_OK)
        draw(solved, theme, pane_of(grid));
    return status;
}
