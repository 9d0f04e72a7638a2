#include "view/cells/text_sheet.h"

#include <inttypes.h>
#include <stdio.h>

#include "gfx/ascii.h"

#include "view/cells/glyph.h"
#include "view/model/annotations.h"
#include "view/model/projection.h"

enum { NOTE_COLUMNS = 160 };

enum status text_sheet_admit(const struct view_spec *view, struct cause *cause)
{
    const struct slice slice = view->slice;
    if (view->span == 0 && slice.index > TEXT_SHEET_MAX_LEVEL)
        return failure(cause, STATUS_LIMIT,
                       "a text sheet goes up to %s %d, not %" PRId64
                       ": crop it with --span and --center, or write a figure with -o sheet.png",
                       slice_name(slice.kind), TEXT_SHEET_MAX_LEVEL, slice.index);
    const bool small = slice_last(slice) <= TEXT_SHEET_MAX_LEVEL;
    if (view->span > TEXT_SHEET_MAX_LEVEL + 1 && !small)
        return failure(cause, STATUS_LIMIT,
                       "a text sheet spans up to %d dots, not %" PRId64
                       ": lower --span, or write a figure with -o sheet.png",
                       TEXT_SHEET_MAX_LEVEL + 1, view->span);
    return STATUS_OK;
}

/* Dots are two columns apart. The window runs through the middles of its outermost cells. */
static struct projection projection_of(const struct view_spec *view)
{
    const struct slice slice = view->slice;
    const struct dot centre = view->span ? slice_dot(slice, view->center) : (struct dot){0, 0};
    const double before = view->span ? floor((double)(view->span - 1) / 2) : 0;
    const double after = (double)(view->span ? view->span / 2 : slice_extent(slice));
    struct projection projection = {slice, centre, .across = 2, .up = 1};
    const struct point corner = projection_locate(&projection, (struct dot){0, 0});
    const double right = projection_locate(&projection, (struct dot){slice_last(slice), 0}).x;
    const double top = projection_locate(&projection, (struct dot){0, slice_last(slice)}).y;
    projection.window = (struct box){fmax(-2 * before, corner.x), fmax(-after, top),
                                     fmin(2 * after, right), fmin(before, corner.y)};
    return projection;
}

/* On the terminal's own background; without colour, in no style at all. */
static struct cell unpainted(const struct theme *theme, struct cell cell)
{
    cell.style.background = COLOUR_DEFAULT;
    cell.style.bold &= theme->depth != COLOURS_NONE;
    return cell;
}

static struct cell text_cell(const struct theme *theme, struct mark mark)
{
    if (mark.shape == MARK_P)
        return unpainted(theme, (struct cell){U'◉', theme_strong(theme, mark.role)});
    return unpainted(theme, glyph_of_mark(theme, mark, 1));
}

struct text_sheet {
    const struct theme *theme;
    struct projection projection;
    struct box frame; /* the window, and any bracket that sticks out of it */
    struct grid line;
    line_taker *take;
    void *context;
};

static const struct style plain = {.foreground = COLOUR_DEFAULT, .background = COLOUR_DEFAULT};

static struct cell *cell_at(const struct text_sheet *text, struct point place)
{
    return grid_cell(&text->line, (int)(place.x - text->frame.left), 0);
}

/* One character in the gap beside a dot, if that is in row `y` and still free. */
static void fill_gap(const struct text_sheet *text, int64_t y, struct dot dot, int side, char glyph)
{
    struct point place = projection_locate(&text->projection, dot);
    place.x += side;
    if (dot.y == y && box_contains(text->frame, place) && cell_at(text, place)->glyph == ' ')
        *cell_at(text, place) = unpainted(
            text->theme, (struct cell){(uint32_t)glyph, theme_strong(text->theme, ROLE_VALUE)});
}

/* Hands over the line, with any words written on it, and clears it. */
static bool end_line(struct text_sheet *text, const char *words)
{
    const struct pane pane = pane_of(&text->line);
    pane_text(pane, 0, 0, plain, words);
    if (text->theme->ascii)
        grid_fold_to_ascii(&text->line);
    const bool goes_on = text->take(text->context, &text->line);
    pane_fill(pane, pane.area, ' ', plain);
    return goes_on;
}

/* `outside` is the position that the picture should have shown, or NULL. */
static void write_notes(struct text_sheet *text, const struct annotation *found, size_t count,
                        const struct position *outside)
{
    if (count > 0 || outside)
        end_line(text, "");
    if (count > 0 && found[0].is_corner)
        end_line(text, "Letters mark the ends and corners of the line of P dots.");
    if (count > 0 && !found[count - 1].is_corner)
        end_line(text, "A digit follows a dot in the region won by the move of that number.");
    if (outside) {
        char note[NOTE_COLUMNS];
        snprintf(note, sizeof note, "%s is outside this picture: see --span and --center.",
                 notation_position(*outside).text);
        end_line(text, note);
    }
}

enum status text_sheet_draw(const struct view_spec *view, bool show_pointer,
                            const struct theme *theme, struct sheet *sheet, line_taker *take,
                            void *context, struct cause *cause)
{
    const struct projection projection = projection_of(view);
    const struct box window = projection.window;
    struct text_sheet text = {theme, projection, window, .take = take, .context = context};
    const struct dot pointer = slice_dot(view->slice, view->at);
    const struct point place = projection_locate(&projection, pointer);
    const bool bracketed = show_pointer && box_contains(window, place);
    if (bracketed) {
        text.frame.left = fmin(window.left, place.x - 1);
        text.frame.right = fmax(window.right, place.x + 1);
    }
    if (grid_reset(&text.line, max_int((int)box_width(text.frame) + 1, NOTE_COLUMNS), 1, plain) !=
        STATUS_OK)
        return failure_no_memory(cause);

    const int64_t top = projection_y_at(&projection, window.top),
                  bottom = projection_y_at(&projection, window.bottom);
    const struct dot_range range = {{projection_row(&projection, top).low.x, bottom},
                                    {projection_x_at(&projection, window.right - 1, bottom), top}};
    struct annotation found[ANNOTATION_MAX];
    const size_t count = view->annotate ? annotations_find(sheet, view->mode, range, found) : 0;
    bool goes_on = true;
    for (int64_t y = top; goes_on && y >= bottom; y--) {
        const struct dot_range row = projection_row(&projection, y);
        for (struct dot dot = {row.low.x, y}; dot.x <= row.high.x; dot.x++) {
            struct facts facts;
            sheet_facts(sheet, &dot, 1, &facts);
            *cell_at(&text, projection_locate(&projection, dot)) =
                text_cell(theme, mode_mark(view->mode, sheet, &facts));
        }
        for (int side = -1; side <= 1 && bracketed; side += 2)
            fill_gap(&text, y, pointer, side, side < 0 ? '[' : ']');
        for (const struct annotation *note = found; note < found + count; note++)
            fill_gap(&text, y, note->dot, note->side, *note->symbol);
        goes_on = end_line(&text, "");
    }
    if (goes_on)
        write_notes(&text, found, count, show_pointer && !bracketed ? &view->at : NULL);
    grid_free(&text.line);
    return STATUS_OK;
}
