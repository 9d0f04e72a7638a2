#include "view/cells/legend.h"

#include <stdio.h>
#include <string.h>

#include "view/cells/glyph.h"
#include "view/cells/quadrants.h"
#include "view/model/axis.h"

enum { SWATCH_COLUMNS = 3, TEXT_X = SWATCH_COLUMNS + 1, SECOND_ENTRY_X = 14, CYCLE_SQUARES = 8 };

/* More squares than this show no more colours. */
enum { MOST_SQUARES = 22 };

/* Each is tried in turn, until the entries fit. */
enum packing { ONE_TO_A_ROW, TWO_TO_A_ROW, TWO_IN_BRIEF, TIGHT };

struct legend {
    const struct scene *scene;
    bool in_pixels;
    enum packing packing;
    int columns, rows;
    int count;
    struct legend_entry entries[LEGEND_MAX_ENTRIES];
    struct rect places[LEGEND_MAX_ENTRIES];
};

struct words {
    char text[96];
};

struct cell legend_mark_cell(const struct scene *scene, struct mark mark)
{
    return glyph_of_mark(&scene->theme, mark, 1);
}

static bool shows_half_blocks(const struct legend *legend)
{
    const struct scene *scene = legend->scene;
    return !legend->in_pixels && scene->viewport.scale < SCALE_GLYPHS &&
           theme_has_half_blocks(&scene->theme);
}

/* Whether P dots are tiles with a number in place of their letter. */
static bool numbers_p_dots(const struct legend *legend)
{
    const struct scene *scene = legend->scene;
    return mode_has_numbers(scene->mode) && scene->viewport.scale >= SCALE_TILES;
}

/* Words */

static struct words words_of(const struct legend *legend, const struct legend_entry *entry)
{
    const bool is_brief = legend->packing >= (entry == legend->entries ? TIGHT : TWO_IN_BRIEF);
    const char *text = is_brief && entry->brief ? entry->brief : entry->text;
    const bool lacks_letter =
        entry->mark.shape == MARK_P &&
        (legend->in_pixels || shows_half_blocks(legend) || numbers_p_dots(legend));
    struct words words;
    if (entry->mark.role == ROLE_CHOSEN) {
        const struct range_text range = range_text(entry->mark.shade.chosen);
        const bool fits =
            TEXT_X + text_columns(text) + 1 + text_columns(range.text) <= legend->columns;
        snprintf(words.text, sizeof words.text, "%s%s%s", fits ? text : "", fits ? " " : "",
                 range.text);
    } else {
        snprintf(words.text, sizeof words.text, "%s%s",
                 lacks_letter && !strchr(text, 'P') ? "P: " : "", text);
    }
    return words;
}

/* Layout */

static int text_x(const struct legend *legend)
{
    return legend->packing == TIGHT ? 2 : TEXT_X;
}

static int indent_of(const struct legend *legend, const struct legend_entry *entry)
{
    return entry->mark.role == ROLE_BLANK && legend->packing == TIGHT ? 0 : text_x(legend);
}

/* Where there is room, a scale has its colours under its name, or under what that means. */
static int rows_of(const struct legend *legend, const struct legend_entry *entry)
{
    if (entry->mark.role != ROLE_SHADE)
        return 1;
    if (entry->mark.shade.is_number)
        return 1 + (legend->packing <= TWO_TO_A_ROW);
    return 1 + (entry->formula && legend->packing == ONE_TO_A_ROW &&
                theme_has_patches(&legend->scene->theme));
}

static int width_of(const struct legend *legend, const struct legend_entry *entry)
{
    const bool is_alone = legend->packing == TWO_TO_A_ROW && entry->mark.role == ROLE_UNMARKED;
    if (entry->mark.role == ROLE_SHADE || is_alone || legend->packing == ONE_TO_A_ROW)
        return legend->columns;
    return indent_of(legend, entry) + text_columns(words_of(legend, entry).text);
}

/* Returns the rows taken. Packed tightly, an entry takes the first row that has room for it. */
static int lay_out(struct legend *legend)
{
    int free_from[2 * LEGEND_MAX_ENTRIES] = {0}, rows = 0;
    for (int at = 0; at < legend->count; at++) {
        const struct legend_entry *entry = &legend->entries[at];
        struct rect place = {0, legend->packing == TIGHT ? 0 : max_int(rows - 1, 0),
                             width_of(legend, entry), rows_of(legend, entry)};
        while (place.y < rows && free_from[place.y] + place.width > legend->columns)
            place.y++;
        place.x = free_from[place.y];
        legend->places[at] = place;
        for (int y = place.y; y < place.y + place.height; y++)
            free_from[y] =
                max_int(place.x + place.width + 1, legend->packing == TIGHT ? 0 : SECOND_ENTRY_X);
        rows = max_int(rows, place.y + place.height);
    }
    return rows;
}

static struct legend legend_of(const struct scene *scene, int columns, int rows)
{
    struct legend legend = {scene, .columns = columns, .rows = rows};
    legend.count = (int)focus_legend(&scene->focus, scene->mode, scene->sheet,
                                     viewport_range(&scene->viewport), legend.entries);
    return legend;
}

int legend_rows(const struct scene *scene)
{
    struct legend legend = legend_of(scene, LEGEND_COLUMNS, 0);
    return lay_out(&legend);
}

/* Drawing */

static void draw_in_colour(const struct scene *scene, struct mark mark, uint32_t glyph, int x,
                           int y, struct pane pane)
{
    struct style style = theme_style(&scene->theme, ROLE_TEXT);
    style.foreground = glyph_block_colour(&scene->theme, mark, 1);
    pane_put(pane, x, y, glyph, style);
}

static void draw_pixel_swatch(const struct scene *scene, struct mark mark, int x, struct pane line)
{
    struct cell cell = glyph_of_mark(&scene->theme, mark, 1);
    if (mark.shape == MARK_P || mark_is_declared(mark))
        cell = (struct cell){mark.shape == MARK_P            ? U'◉'
                             : mark.shape == MARK_DECLARED_P ? U'◈'
                                                             : U'◇',
                             theme_style(&scene->theme, mark.role)};
    pane_put(line, x, 0, mark.shape == MARK_DOT ? U'●' : cell.glyph, cell.style);
}

static void draw_swatch(const struct legend *legend, struct mark mark, struct pane line)
{
    const struct scene *scene = legend->scene;
    const struct theme *theme = &scene->theme;
    const struct rect wide = {0, 0, text_x(legend) - 1, 1};
    const int middle = wide.width / 2;
    const bool tiles = scene->viewport.scale >= SCALE_TILES;
    const bool blocks = shows_half_blocks(legend) && mark.shape <= MARK_P;
    line = pane_within(line, wide);
    if (legend->in_pixels)
        draw_pixel_swatch(scene, mark, middle, line);
    else if (mark.shape == MARK_P && numbers_p_dots(legend))
        pane_fill(line, wide, ' ', theme_patch(theme, mark.role));
    else if (mark.shape == MARK_LINE)
        pane_fill(line, wide, U'·', theme_strong(theme, mark.role));
    else if (scene_has_specks(scene) && mark.role == ROLE_UNMARKED)
        pane_put(line, middle, 0, U'▖', theme_style(theme, ROLE_FAINT));
    else if (blocks && mark.role == ROLE_UNMARKED && theme->depth == COLOURS_256)
        pane_fill(line, wide, ' ', theme_patch(theme, ROLE_GROUND));
    else if ((blocks && mark.shape != MARK_NONE) ||
             (tiles && mark.shape == MARK_DOT && theme_has_patches(theme)))
        draw_in_colour(scene, mark, U'■', middle, 0, line);
    else
        glyph_draw_tile(theme, mark, tiles ? wide : (struct rect){middle, 0, 1, 1}, line);
}

static void draw_entry(const struct legend *legend, const struct legend_entry *entry,
                       struct pane line)
{
    const struct theme *theme = &legend->scene->theme;
    draw_swatch(legend, entry->mark, line);
    const int x = 2 + pane_text(line, indent_of(legend, entry), 0, theme_style(theme, ROLE_TEXT),
                                words_of(legend, entry).text);
    if (entry->formula && legend->packing == ONE_TO_A_ROW && !theme->ascii &&
        x + text_columns(entry->formula) <= legend->columns)
        pane_text(line, x, 0, theme_style(theme, ROLE_LABEL), entry->formula);
}

/* Without colour, L and the trail have only their glyphs. */
static void draw_plain_scale(const struct scene *scene, struct mark mark, struct pane line)
{
    const struct style style = theme_style(&scene->theme, ROLE_TEXT);
    if (mark.shape == MARK_TRAIL)
        pane_printf(line, 1, 0, style, "●  age 1–%d   •  %d–%d", TRAIL_YOUNG, TRAIL_YOUNG + 1,
                    TRAIL_LENGTH);
    else
        pane_text(line, 1, 0, style, "●  has an L");
}

static void draw_square(const struct scene *scene, struct mark mark, int x, int y, struct pane pane)
{
    const struct cell cell = glyph_of_mark(&scene->theme, mark, 1);
    if (theme_has_patches(&scene->theme))
        draw_in_colour(scene, mark, U'■', x, y, pane);
    else
        pane_put(pane, x, y, cell.glyph, cell.style);
}

static void draw_scale(const struct legend *legend, struct legend_entry entry, struct pane pane)
{
    const struct scene *scene = legend->scene;
    const struct style text = theme_style(&scene->theme, ROLE_TEXT);
    const struct style number = theme_style(&scene->theme, ROLE_LABEL);
    const struct shade shade = entry.mark.shade;
    const int y = pane.area.height - 1;
    int x =
        max_int(pane_text(pane, text_columns(entry.text) == 1, 0, text, entry.text) + 1, TEXT_X);
    if (y > 0 && entry.formula)
        pane_text(pane, x, 0, text, entry.formula);
    else if (y > 0)
        x = 0;
    if (mark_cycles(entry.mark, &scene->theme) ||
        (entry.mark.shape == MARK_TRAIL && scene->theme.palette == PALETTE_CYCLE)) {
        const int squares = min_int(CYCLE_SQUARES, legend->columns - x - text_columns(" in turn"));
        for (entry.mark.shade.value = 0; entry.mark.shade.value < squares; entry.mark.shade.value++)
            draw_square(scene, entry.mark, x++, y, pane);
        pane_text(pane, x + 1, y, text, "in turn");
        return;
    }
    const struct short_text high = tick_label(shade.high);
    const char *more = entry.open_ended ? "+" : "";
    x = pane_text(pane, x, y, number, tick_label(shade.low).text) + 1;
    const double length = (double)(shade.high - shade.low);
    const int room = legend->columns - x - text_columns(high.text) - text_columns(more) - 1;
    const int squares = (int)fmin(min_int(room, MOST_SQUARES), fabs(length) + 1);
    for (int at = 0; at < squares; at++) {
        entry.mark.shade.value = shade.low + llround(length * at / max_int(squares - 1, 1));
        draw_square(scene, entry.mark, x++, y, pane);
    }
    pane_printf(pane, x + 1, y, number, "%s%s", high.text, more);
}

static void draw_legend(const struct scene *scene, bool in_pixels, struct pane pane)
{
    struct legend legend = legend_of(scene, pane.area.width, pane.area.height);
    legend.in_pixels = in_pixels;
    while (lay_out(&legend) > legend.rows && legend.packing != TIGHT)
        legend.packing++;
    for (int at = 0; at < legend.count; at++) {
        const struct legend_entry *entry = &legend.entries[at];
        struct rect place = legend.places[at];
        place.width = legend.columns - place.x;
        const struct pane line = pane_within(pane, place);
        if (entry->mark.role != ROLE_SHADE)
            draw_entry(&legend, entry, line);
        else if (theme_has_patches(&scene->theme) || entry->mark.shade.is_number)
            draw_scale(&legend, *entry, line);
        else
            draw_plain_scale(scene, entry->mark, line);
    }
}

void legend_draw(const struct scene *scene, struct pane pane)
{
    draw_legend(scene, false, pane);
}

void legend_draw_for_pixels(const struct scene *scene, struct pane pane)
{
    draw_legend(scene, true, pane);
}
