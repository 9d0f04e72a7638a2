#include "view/cells/glyph.h"

#include <inttypes.h>
#include <stdio.h>

/* Where colour cannot tell numbers apart, heavier glyphs stand for higher ones. */
static uint32_t number_glyph(const struct theme *theme, struct mark mark)
{
    static const uint32_t weights[] = U":+x#@";
    if (!number_range_is_empty(mark.shade.chosen))
        return mark_is_chosen(mark) || theme->depth == COLOURS_256 ? U'●' : U'·';
    return theme_has_patches(theme) ? U'●' : weights[shade_step(mark.shade, COUNT_OF(weights) - 1)];
}

static uint32_t dot_glyph(const struct theme *theme, struct mark mark)
{
    if (mark.shade.is_number)
        return number_glyph(theme, mark);
    if (mark.role == ROLE_ROW_3 || mark.role == ROLE_OTHER)
        return mark.role == ROLE_ROW_3 ? U'▼' : U'◆';
    return mark.role == ROLE_RED ? U'▲' : mark.role == ROLE_BOTH ? U'■' : U'●';
}

static uint32_t shape_glyph(const struct theme *theme, struct mark mark)
{
    const bool has_colour = theme->depth != COLOURS_NONE;
    switch (mark.shape) {
    case MARK_DOT:
        return dot_glyph(theme, mark);
    case MARK_TRAIL:
        return mark.shade.value <= TRAIL_YOUNG ? U'●' : U'•';
    case MARK_DONUT:
        return U'○';
    case MARK_HEXAGON:
        return U'◆';
    case MARK_P:
        return mark.role == ROLE_NEW_P && !has_colour ? '+' : 'P';
    case MARK_DECLARED_N:
        return has_colour ? 'N' : 'n';
    case MARK_DECLARED_P:
        return has_colour ? 'P' : 'p';
    case MARK_LINE:
        return U'─';
    case MARK_NONE:
        break;
    }
    return mark.role == ROLE_BLANK ? ' ' : U'·';
}

static bool is_on_patch(struct mark mark)
{
    return mark.shape == MARK_P || mark_is_declared(mark);
}

struct cell glyph_of_mark(const struct theme *theme, struct mark mark, int64_t stride)
{
    struct style style =
        is_on_patch(mark) ? theme_patch(theme, mark.role) : theme_style(theme, ROLE_TEXT);
    /* Of 8 colours, none is dim but the page's. */
    if (!is_on_patch(mark) && mark_colour(theme, mark, stride) != style.background)
        style.foreground = mark_colour(theme, mark, stride);
    /* Of 8 colours, bold picks another: grey for black, and in Solarized grey for most. */
    style.bold = mark.shape >= MARK_DONUT && theme->depth != COLOURS_8;
    return (struct cell){shape_glyph(theme, mark), style};
}

int16_t glyph_block_colour(const struct theme *theme, struct mark mark, int64_t stride)
{
    if (mark.shape == MARK_NONE && mark.role != ROLE_BLANK)
        return theme_colour(theme, ROLE_GROUND);
    if (mark.shape == MARK_P && mark.role != ROLE_NEW_P)
        return theme_colour(theme, ROLE_VALUE);
    return mark_colour(theme, mark, stride);
}

/* Two P dots side by side share the cell between them. */
static void draw_p_side(const struct theme *theme, struct mark mark, int x, int y, uint32_t half,
                        struct pane pane)
{
    const struct cell *cell = pane_cell(pane, x, y);
    if (cell && (cell->glyph == U'▌' || cell->glyph == U'▐'))
        pane_put(pane, x, y, ' ', theme_patch(theme, mark.role));
    else
        pane_put(pane, x, y, half, theme_style(theme, mark.role));
}

static void draw_glyph(const struct theme *theme, struct mark mark, int x, int y, struct pane pane)
{
    const struct cell cell = glyph_of_mark(theme, mark, 1);
    pane_put(pane, x, y, cell.glyph, cell.style);
    if (is_on_patch(mark) && theme->depth == COLOURS_256 && !theme->ascii) {
        draw_p_side(theme, mark, x - 1, y, U'▐', pane);
        draw_p_side(theme, mark, x + 1, y, U'▌', pane);
    }
}

/* Writes the value, or an age, unless that would cut the number short. */
static void label_tile(int64_t value, struct style style, struct rect tile, struct pane pane)
{
    char text[24];
    const int length = snprintf(text, sizeof text, "%" PRId64, value);
    const int x = tile.x + (tile.width - length + 1) / 2;
    const int y = tile.y + tile.height / 2;
    if (length <= tile.width && pane_cell(pane, x, y) && pane_cell(pane, x + length - 1, y))
        pane_text(pane, x, y, style, text);
}

void glyph_draw_tile(const struct theme *theme, struct mark mark, struct rect tile,
                     struct pane pane)
{
    if (mark.role == ROLE_BLANK)
        return;
    if (tile.width == 1) {
        draw_glyph(theme, mark, tile.x, tile.y, pane);
        return;
    }
    struct cell face = glyph_of_mark(theme, mark, 1);
    const bool filled = mark.shape == MARK_DOT || mark.shape == MARK_TRAIL;
    if (filled && theme_has_patches(theme))
        face = (struct cell){' ', theme_patch_of(theme, mark_colour(theme, mark, 1))};
    else if (!is_on_patch(mark))
        face.style.background = theme_colour(theme, ROLE_GROUND);

    pane_fill(pane, tile, ' ', face.style);
    pane_put(pane, tile.x + tile.width / 2, tile.y + tile.height / 2, face.glyph, face.style);
    if (!theme_has_patches(theme) && mark_is_chosen(mark))
        face.style.bold = true;
    /* Without a patch behind it, a number among glyphs would look like a tick. */
    if (mark.shade.is_number || (mark_has_label(mark) && theme_has_patches(theme)))
        label_tile(mark.shade.value, face.style, tile, pane);
}
