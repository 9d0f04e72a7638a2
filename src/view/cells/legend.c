#include "view/cells/legend.h"

#include "gfx/cell_easel.h"
#include "view/cells/glyph.h"
#include "view/model/axis.h"

enum { SWATCH_COLUMNS = 3, TEXT_X = SWATCH_COLUMNS + 1, SECOND_ENTRY_X = 14, CYCLE_SQUARES = 8 };

struct cell legend_mark_cell(const struct scene *scene, struct mark mark)
{
    return glyph_of_mark(&scene->theme, mark, 1);
}

static bool shows_half_blocks(const struct scene *scene)
{
    return scene->viewport.scale < SCALE_GLYPHS && theme_has_half_blocks(&scene->theme);
}

static void draw_square(const struct scene *scene, struct mark mark, int x, struct pane line)
{
    struct style style = theme_style(&scene->theme, ROLE_TEXT);
    style.foreground = glyph_block_colour(&scene->theme, mark, 1);
    pane_put(line, x, 0, U'■', style);
}

static void draw_swatch(const struct scene *scene, struct mark mark, struct pane line)
{
    const struct theme *theme = &scene->theme;
    const struct rect wide = {0, 0, SWATCH_COLUMNS, 1};
    const bool tiles = scene->viewport.scale >= SCALE_TILES;
    const bool blocks = shows_half_blocks(scene);
    if (blocks && mark.shape == MARK_NONE && theme->depth == COLOURS_256)
        pane_fill(line, wide, ' ', theme_patch(theme, ROLE_GROUND));
    else if ((blocks && mark.shape != MARK_NONE) ||
             (tiles && mark.shape == MARK_DOT && theme_has_patches(theme)))
        draw_square(scene, mark, 1, line);
    else
        glyph_draw_tile(theme, mark, tiles ? wide : (struct rect){1, 0, 1, 1}, line);
}

static void draw_entry(const struct scene *scene, struct legend_entry entry, struct pane line)
{
    const struct style style = theme_style(&scene->theme, ROLE_TEXT);
    draw_swatch(scene, entry.mark, line);
    int x = TEXT_X;
    if (entry.mark.shape == MARK_P && shows_half_blocks(scene))
        x = pane_text(line, x, 0, style, "P: ");
    pane_text(line, x, 0, style, entry.text);
}

/* Without colour, a scale has only its glyphs. */
static void draw_plain_scale(const struct scene *scene, struct legend_entry entry, struct pane line)
{
    const struct style style = theme_style(&scene->theme, ROLE_TEXT);
    if (entry.mark.shape == MARK_TRAIL)
        pane_printf(line, 1, 0, style, "●  age 1–%d   •  %d–%d", TRAIL_YOUNG, TRAIL_YOUNG + 1,
                    TRAIL_LENGTH);
    else
        pane_text(line, 1, 0, style, "●  has an L");
}

static void draw_scale(const struct scene *scene, struct legend_entry entry, struct pane line)
{
    const struct style text = theme_style(&scene->theme, ROLE_TEXT);
    const struct style number = theme_style(&scene->theme, ROLE_LABEL);
    const struct shade shade = entry.mark.shade;
    int x =
        max_int(pane_text(line, text_columns(entry.text) == 1, 0, text, entry.text) + 1, TEXT_X);
    if (scene->theme.palette == PALETTE_CYCLE) {
        for (int at = 0; at < CYCLE_SQUARES; at++) {
            entry.mark.shade.value = at;
            draw_square(scene, entry.mark, x++, line);
        }
        pane_text(line, x + 1, 0, text, "in turn");
        return;
    }
    const struct short_text high = tick_label(shade.high);
    const char *more = entry.open_ended ? "+" : "";
    x = pane_text(line, x, 0, number, tick_label(shade.low).text) + 1;
    const double length = (double)(shade.high - shade.low);
    const int squares = (int)fmin(
        LEGEND_COLUMNS - x - text_columns(high.text) - text_columns(more) - 1, fabs(length) + 1);
    for (int at = 0; at < squares; at++) {
        entry.mark.shade.value = shade.low + llround(length * at / max_int(squares - 1, 1));
        draw_square(scene, entry.mark, x++, line);
    }
    pane_printf(line, x + 1, 0, number, "%s%s", high.text, more);
}

void legend_draw(const struct scene *scene, struct pane pane)
{
    struct legend_entry entries[LEGEND_MAX_ENTRIES];
    const int count = (int)mode_legend(scene->mode, scene->sheet, entries);
    for (int at = 0; at < count; at++) {
        /* The two guides share the last row. */
        const int x = at < LEGEND_ROWS ? 0 : SECOND_ENTRY_X;
        const struct pane line = pane_within(
            pane, (struct rect){x, min_int(at, LEGEND_ROWS - 1), LEGEND_COLUMNS - x, 1});
        if (entries[at].mark.role != ROLE_SHADE)
            draw_entry(scene, entries[at], line);
        else if (theme_has_patches(&scene->theme))
            draw_scale(scene, entries[at], line);
        else
            draw_plain_scale(scene, entries[at], line);
    }
}

void legend_draw_for_pixels(const struct scene *scene, struct pane pane)
{
    struct scene in_glyphs = *scene;
    in_glyphs.viewport.scale = SCALE_GLYPHS;
    legend_draw(&in_glyphs, pane);

    struct legend_entry entries[LEGEND_MAX_ENTRIES];
    const int count = (int)mode_legend(scene->mode, scene->sheet, entries);
    for (int at = 0; at < count; at++) {
        const struct mark mark = entries[at].mark;
        if (mark.shape == MARK_P) {
            pane_text(pane, 0, at, theme_style(&scene->theme, ROLE_VALUE), " ◉ ");
            pane_printf(pane, TEXT_X, at, theme_style(&scene->theme, ROLE_TEXT), "P: %s",
                        entries[at].text);
        } else if (mark.shape == MARK_DOT && mark.role != ROLE_SHADE) {
            easel_dot(cell_easel(&pane),
                      (struct shape){SHAPE_DISC, cell_centre(1, at),
                                     .ink = theme_ink(&scene->theme, mark.role)});
        }
    }
}
