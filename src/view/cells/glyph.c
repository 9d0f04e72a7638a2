#include "view/cells/glyph.h"

#include <inttypes.h>
#include <stdio.h>

static uint32_t shape_glyph(struct mark mark)
{
    switch (mark.shape) {
    case MARK_DOT:
        return mark.role == ROLE_RED ? U'▲' : mark.role == ROLE_BOTH ? U'■' : U'●';
    case MARK_TRAIL:
        return mark.shade.value <= TRAIL_YOUNG ? U'●' : U'•';
    case MARK_DONUT:
        return U'○';
    case MARK_HEXAGON:
        return U'◆';
    case MARK_P:
        return 'P';
    case MARK_NONE:
        break;
    }
    return U'·';
}

static int16_t mark_colour(const struct theme *theme, struct mark mark, int64_t stride)
{
    if (mark.role == ROLE_SHADE)
        return theme_shade_colour(theme, mark.shade, stride);
    return theme_colour(theme, mark.role);
}

struct cell glyph_of_mark(const struct theme *theme, struct mark mark, int64_t stride)
{
    struct style style =
        mark.shape == MARK_P ? theme_patch(theme, mark.role) : theme_style(theme, ROLE_TEXT);
    if (mark.shape != MARK_P)
        style.foreground = mark_colour(theme, mark, stride);
    /* Of 8 colours, bold picks another: grey for black, and in Solarized grey for most. */
    style.bold = mark.shape >= MARK_DONUT && theme->depth != COLOURS_8;
    return (struct cell){shape_glyph(mark), style};
}

int16_t glyph_block_colour(const struct theme *theme, struct mark mark, int64_t stride)
{
    if (mark.shape == MARK_NONE || mark.shape == MARK_P)
        return theme_colour(theme, mark.shape == MARK_P ? ROLE_VALUE : ROLE_GROUND);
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
    if (mark.shape == MARK_P && theme->depth == COLOURS_256 && !theme->ascii) {
        draw_p_side(theme, mark, x - 1, y, U'▐', pane);
        draw_p_side(theme, mark, x + 1, y, U'▌', pane);
    }
}

/* Writes L, or an age, unless that would cut the number short. */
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
    if (tile.width == 1) {
        draw_glyph(theme, mark, tile.x, tile.y, pane);
        return;
    }
    struct cell face = glyph_of_mark(theme, mark, 1);
    const bool filled = mark.shape == MARK_DOT || mark.shape == MARK_TRAIL;
    if (filled && theme_has_patches(theme))
        face = (struct cell){' ', theme_patch_of(theme, face.style.foreground)};
    else if (mark.shape != MARK_P)
        face.style.background = theme_colour(theme, ROLE_GROUND);

    pane_fill(pane, tile, ' ', face.style);
    pane_put(pane, tile.x + tile.width / 2, tile.y + tile.height / 2, face.glyph, face.style);
    /* Without a patch behind it, a number would look like a tick. */
    if (mark.role == ROLE_SHADE && theme_has_patches(theme))
        label_tile(mark.shade.value, face.style, tile, pane);
}
