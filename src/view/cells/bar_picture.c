#include "view/cells/bar_picture.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/format.h"
#include "base/integer.h"

enum { LEAST_ROWS = BAR_PICTURE_ROWS - 1 };

/* Each part of the bar first gets room for a label this wide, and for the ends of its brace. From
 * WIDE_PANE on, that is room for any exact label. */
enum { LABEL_COLUMNS = 6, BRACE_COLUMNS = 2, WIDE_PANE = 44 };

enum { BIG_PITCH = 4, BIG_LINES = 2, FEWEST_BIG = 12 };

int bar_picture_rows(const struct bar *bar)
{
    return max_int(bar_height(bar), LEAST_ROWS) + 1;
}

uint32_t bar_picture_mark(const struct bar *bar, struct square bite)
{
    return bar_height(bar) > LEAST_ROWS ? U'◆' : '0' + bar_move_type(bar, bite);
}

/* "k 63", or if that is wider than `room` the best that is not: "k63", "k≈1e17", "k". */
static struct short_text part_label(const struct bar_part *part, int room)
{
    const int64_t length = part->length;
    const char *name = part->name, *space = *name ? " " : "";
    struct short_text label;
    if (snprintf(label.text, sizeof label.text, "%s%s%s", name, space, format_brief(length).text) <=
            room ||
        snprintf(label.text, sizeof label.text, "%s%" PRId64, name, length) <= room)
        return label;
    int zeros = 0;
    int64_t power = 1;
    for (; (length + power / 2) / power >= 10; power *= 10)
        zeros++;
    snprintf(label.text, sizeof label.text, "%s%s%de%d", name, length % power ? "≈" : space,
             (int)((length + power / 2) / power), zeros);
    if (text_columns(label.text) > room)
        snprintf(label.text, sizeof label.text, "%s", name);
    return label;
}

static struct cell square_cell(const struct bitten_bar *bitten, const struct theme *theme,
                               struct square square, bool is_gap)
{
    const bool eaten = bitten_bar_eats(bitten, square);
    const struct style style = theme_style(theme, eaten ? ROLE_ACCENT : ROLE_CHOCOLATE);
    if (is_gap)
        return (struct cell){U'⋯', style};
    const size_t bite = bitten_bar_bite_at(bitten, square);
    if (bite < bitten->bite_count)
        return (struct cell){
            bar_picture_mark(&bitten->bar, square),
            theme_patch(theme, bitten_bar_selects(bitten, bite) ? ROLE_ACCENT : ROLE_LABEL)};
    if (square.row == 1 && square.column == 1)
        return (struct cell){U'✖', theme_strong(theme, ROLE_POISON)};
    return (struct cell){eaten ? U'□' : U'■', style};
}

/* The cell's square at three columns by a line and a half. */
static void draw_big_square(const struct theme *theme, struct cell cell, struct pane pane)
{
    const struct rect whole = {0, 0, BIG_PITCH - 1, BIG_LINES};
    if (cell.glyph == U'⋯') {
        pane_put(pane, 1, 1, cell.glyph, cell.style);
    } else if (cell.glyph == U'□') {
        pane_frame(pane, whole, cell.style);
    } else {
        const int16_t page = theme_colour(theme, ROLE_PAGE);
        const struct style patch = cell.style.background == page
                                       ? theme_patch_of(theme, cell.style.foreground)
                                       : cell.style;
        pane_fill(pane, whole, ' ', patch);
        pane_text(pane, 0, 0, (struct style){patch.background, .background = page}, "▄▄▄");
        pane_put(pane, 1, 1, cell.glyph == U'■' ? ' ' : cell.glyph, style_bold(patch));
    }
}

/* Never at the price of abridging a bar that small squares would show whole. */
static bool has_big_squares(const struct bar *bar, const struct theme *theme, struct rect area)
{
    const int places = (area.width + 1) / BIG_PITCH;
    return theme->depth == COLOURS_256 && !theme->ascii &&
           area.height > BIG_LINES * (bar_picture_rows(bar) - 1) &&
           (bar->length[0] <= places || (bar->length[0] > area.width && places >= FEWEST_BIG));
}

/* └── k 20 ──┘, or as much of that as fits. */
static void draw_brace(const struct theme *theme, const char *label, int x, int width,
                       struct pane line)
{
    const struct style style = theme_style(theme, ROLE_FRAME);
    const int spare = width - text_columns(label);
    const int start = x + max_int(spare / 2, 0);
    if (spare >= BRACE_COLUMNS) {
        pane_fill(line, (struct rect){x, 0, width, 1}, U'─', style);
        pane_put(line, x, 0, U'└', style);
        pane_put(line, x + width - 1, 0, U'┘', style);
    }
    if (spare >= BRACE_COLUMNS + 2)
        pane_fill(line, (struct rect){start - 1, 0, width - spare + 2, 1}, ' ', style);
    pane_text(line, start, 0, theme_style(theme, ROLE_LABEL), label);
}

static void draw_lengths(const struct bar_parts *parts, const struct abridged *columns, int pitch,
                         const struct theme *theme, struct pane line)
{
    for (int at = 0, x = 0; at < parts->count; at++) {
        const struct bar_part *part = &parts->list[at];
        const int end = abridged_places_to(columns, part->first - 1 + part->length) * pitch;
        const int width = end - x - (pitch > 1);
        const int room = at == parts->count - 1 ? line.area.width - x : width;
        if (width > 0)
            draw_brace(theme, part_label(part, room).text, x, width, line);
        x = end;
    }
}

int bar_picture_draw_bitten(const struct bitten_bar *bitten, const struct theme *theme,
                            struct pane pane)
{
    const struct bar *bar = &bitten->bar;
    const int width = pane.area.width;
    const bool is_big = has_big_squares(bar, theme, pane.area);
    const int lines =
        min_int((bar_picture_rows(bar) - 1) * (is_big ? BIG_LINES : 1), pane.area.height);
    if (bar_height(bar) == 0)
        return pane_text(pane, 0, lines - 1, theme_style(theme, ROLE_LABEL), "nothing is left");

    const int pitch = is_big ? BIG_PITCH : bar->length[0] <= (width + 1) / 2 ? 2 : 1;
    struct bar_parts parts = bar_parts_of(bar);
    for (struct bar_part *part = parts.list; part < parts.list + parts.count; part++) {
        const int label =
            text_columns(part_label(part, width < WIDE_PANE ? LABEL_COLUMNS : width).text);
        part->wish = (label + BRACE_COLUMNS + 2 * (pitch - 1)) / pitch;
    }
    const struct abridged columns = abridged_columns(bitten, &parts, (width + (pitch > 1)) / pitch);
    const struct abridged rows = abridged_rows(bitten, lines);
    for (int y = 0; y < rows.places; y++) {
        const struct abridged_place row = abridged_at(&rows, y);
        for (int x = 0; x < abridged_places_to(&columns, bar->length[row.index - 1]); x++) {
            const struct abridged_place column = abridged_at(&columns, x);
            const struct cell cell =
                square_cell(bitten, theme, (struct square){(int)row.index, column.index},
                            row.is_gap || column.is_gap);
            const struct rect big = {x * pitch, lines - BIG_LINES * (y + 1), pitch, BIG_LINES};
            if (is_big)
                draw_big_square(theme, cell, pane_within(pane, big));
            else
                pane_put(pane, x * pitch, lines - 1 - y, cell.glyph, cell.style);
        }
    }
    struct pane line = pane;
    line.area.y += lines;
    draw_lengths(&parts, &columns, pitch, theme, line);
    return columns.places * pitch - (pitch > 1);
}
