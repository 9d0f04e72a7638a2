#include "view/cells/text_sheet.h"

#include <inttypes.h>
#include <stdio.h>

#include "gfx/ascii.h"
#include "view/cells/glyph.h"
#include "view/model/annotations.h"
#include "view/model/axis.h"
#include "view/model/focus.h"
#include "view/model/projection.h"
#include "view/model/subject_title.h"

enum { NOTE_COLUMNS = 160 };

/* A picture of more dots across has a glyph for each number. */
enum { MOST_NUMBERS_ACROSS = 41 };

/* The dots across or up a picture with no span, whichever are more. */
static int64_t side_of(const struct view_spec *view)
{
    const struct focus focus = focus_of(view);
    const struct position_bounds bounds = focus_bounds(&focus, view->slice);
    return 1 + max_i64(bounds.high.k - bounds.low.k,
                       max_i64(bounds.high.i - bounds.low.i, bounds.high.j - bounds.low.j));
}

enum status text_sheet_admit(const struct view_spec *view, struct cause *cause)
{
    const struct slice slice = view->slice;
    const struct focus focus = focus_of(view);
    if (focus_crops(&focus) && side_of(view) > TEXT_SHEET_MAX_LEVEL + 1)
        return failure(cause, STATUS_LIMIT,
                       "a text sheet spans up to %d dots, not %" PRId64
                       ": narrow --i and --j, or write a figure with -o sheet.png",
                       TEXT_SHEET_MAX_LEVEL + 1, side_of(view));
    if (view->span == 0 && !focus_crops(&focus) && slice.index > TEXT_SHEET_MAX_LEVEL)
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

/* The window runs through the middles of the outermost dots. */
static struct projection projection_of_whole(const struct view_spec *view, int pitch)
{
    const struct slice slice = view->slice;
    const struct focus focus = focus_of(view);
    const struct position_bounds bounds = focus_bounds(&focus, slice);
    const int64_t is = bounds.high.i - bounds.low.i, js = bounds.high.j - bounds.low.j;
    /* The dot of least i and j is at the top of a triangle, and at the bottom left of a square. */
    const struct dot anchor =
        slice_dot(slice, (struct position){bounds.low.i, bounds.low.j, bounds.high.k});
    struct box window = {0, -(double)is, (double)(js * pitch), 0};
    if (slice_is_triangle(slice))
        window = (struct box){-(double)(js * pitch) / 2, 0, (double)(is * pitch) / 2,
                              (double)(bounds.high.k - bounds.low.k)};
    return (struct projection){slice, anchor, {0, 0}, pitch, 1, window};
}

/* Dots are `pitch` columns apart, which is even. */
static struct projection projection_of(const struct view_spec *view, int pitch)
{
    if (view->span == 0)
        return projection_of_whole(view, pitch);
    const struct slice slice = view->slice;
    const double before = floor((double)(view->span - 1) / 2),
                 after = floor((double)view->span / 2);
    struct projection projection = {slice, slice_dot(slice, view->center), .across = pitch,
                                    .up = 1};
    const struct point corner = projection_locate(&projection, (struct dot){0, 0});
    const double right = projection_locate(&projection, (struct dot){slice_last(slice), 0}).x;
    const double top = projection_locate(&projection, (struct dot){0, slice_last(slice)}).y;
    projection.window = (struct box){fmax(-pitch * before, corner.x), fmax(-after, top),
                                     fmin(pitch * after, right), fmin(before, corner.y)};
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
    struct cell cell = glyph_of_mark(theme, mark, 1);
    if (mark.shape >= MARK_P)
        cell.style = theme_strong(theme, mark.role);
    return unpainted(
        theme,
        (struct cell){mark.shape == MARK_P && cell.glyph == 'P' ? U'◉' : cell.glyph, cell.style});
}

struct text_sheet {
    const struct theme *theme;
    int digits; /* the columns of a dot, which are more than 1 only where it is a number */
    bool has_numbers;
    struct projection projection;
    struct box frame; /* the window, and any digit or bracket that sticks out of it */
    struct grid line;
    line_taker *take;
    void *context;
};

static const struct style plain = {.foreground = COLOUR_DEFAULT, .background = COLOUR_DEFAULT};

static struct cell *cell_at(const struct text_sheet *text, struct point place)
{
    return grid_cell(&text->line, (int)(place.x - text->frame.left), 0);
}

/* A number ends at its dot's place. With a highlight, the others are left out. */
static void write_dot(struct text_sheet *text, struct dot dot, struct mark mark)
{
    const struct point place = projection_locate(&text->projection, dot);
    const struct cell cell = *cell_at(text, place) = text_cell(text->theme, mark);
    if (!text->has_numbers || !mark.shade.is_number)
        return;
    const struct short_text number = tick_label(mark.shade.value);
    if (number_range_is_empty(mark.shade.chosen) || mark_is_chosen(mark))
        pane_text(pane_of(&text->line),
                  (int)(place.x - text->frame.left) + 1 - text_columns(number.text), 0, cell.style,
                  number.text);
    else
        cell_at(text, place)->glyph = U'·';
}

/* One character in the gap beside a dot, if that is in row `y` and still free. */
static void fill_gap(const struct text_sheet *text, int64_t y, struct dot dot, int side, char glyph)
{
    struct point place = projection_locate(&text->projection, dot);
    place.x += side < 0 ? -text->digits : 1;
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

static void write_entry(struct text_sheet *text, const struct legend_entry *entry)
{
    const struct shade shade = entry->mark.shade;
    const char *name = entry->in_print ? entry->in_print : entry->text;
    const struct pane pane = pane_of(&text->line);
    if (entry->mark.role == ROLE_SHADE && entry->mark.shade.is_number) {
        enum { STEPS = 10 };
        int x = pane_printf(pane, 0, 0, plain, "%s %s ", name, tick_label(shade.low).text);
        struct mark mark = entry->mark;
        for (int step = 0; step < STEPS; step++) {
            mark.shade.value = shade.low + (mark_cycles(mark, text->theme)
                                                ? step
                                                : (shade.high - shade.low) * step / (STEPS - 1));
            *grid_cell(&text->line, x++, 0) = text_cell(text->theme, mark);
        }
        pane_printf(pane, x, 0, plain, " %s%s",
                    mark_cycles(mark, text->theme) ? "and round again"
                                                   : tick_label(shade.high).text,
                    entry->open_ended ? "+" : "");
    } else {
        *grid_cell(&text->line, 0, 0) = text_cell(text->theme, entry->mark);
        pane_printf(
            pane, 2, 0, plain, "%s%s %s",
            entry->mark.role == ROLE_SHADE && entry->mark.shape == MARK_DOT ? "has an " : "",
            text->theme->ascii ? entry->text : name,
            entry->mark.role == ROLE_CHOSEN ? range_text(entry->mark.shade.chosen).text : "");
    }
    end_line(text, "");
}

/* Tells why a sheet of more rows is nearly all of one glyph, if it is. */
static void write_common_bite(struct text_sheet *text, const struct sheet *sheet)
{
    struct square bite;
    if (!sheet_common_bite(sheet, &bite))
        return;
    char note[NOTE_COLUMNS];
    snprintf(note, sizeof note, "One bite wins most dots: row %d, square %" PRId64, bite.row,
             bite.column);
    end_line(text, note);
}

/* The usual sheets are bare. The others say what they are of, and what their glyphs mean. */
static void write_key(struct text_sheet *text, const struct view_spec *view,
                      const struct sheet *sheet, struct dot_range range)
{
    const struct subject_title title = subject_title(sheet_subject(sheet));
    const struct focus focus = focus_of(view);
    struct legend_entry entries[LEGEND_MAX_ENTRIES];
    const size_t count = focus_legend(&focus, view->mode, sheet, range, entries);
    const bool needs_key = *title.below || *title.game || mode_info(view->mode)->by_row ||
                           (mode_has_numbers(view->mode) && !text->has_numbers) ||
                           entries[count - 1].mark.role == ROLE_BLANK;
    if (!needs_key)
        return;
    end_line(text, "");
    end_line(text, title.whole);
    write_common_bite(text, sheet);
    for (size_t at = 0; at < count; at++)
        if (entries[at].mark.shape != MARK_LINE &&
            (entries[at].mark.shape != MARK_P || !text->has_numbers) &&
            (entries[at].mark.role != ROLE_SHADE ||
             (!text->has_numbers && number_range_is_empty(entries[at].mark.shade.chosen))))
            write_entry(text, &entries[at]);
}

/* `outside` is the position that the picture should have shown, or NULL. */
static void write_notes(struct text_sheet *text, const struct annotation *found, size_t count,
                        const struct position *outside, bool is_cropped)
{
    if (count > 0 || outside)
        end_line(text, "");
    if (count > 0 && found[0].is_corner)
        end_line(text, "Letters mark the ends and corners of the line of P dots.");
    if (count > 0 && !found[count - 1].is_corner)
        end_line(text, "A digit follows a dot in the region won by the move of that number.");
    if (outside) {
        char note[NOTE_COLUMNS];
        snprintf(note, sizeof note, "%s is outside this picture: see %s.",
                 notation_position(*outside).text,
                 is_cropped ? "--i and --j" : "--span and --center");
        end_line(text, note);
    }
}

/* The columns of the longest number in the picture. */
static int most_digits(const struct view_spec *view, struct sheet *sheet)
{
    const struct projection projection = projection_of(view, 2);
    const struct dot_range range = projection_range(&projection);
    int64_t most = 0;
    for (int64_t y = range.low.y; y <= range.high.y; y++) {
        const struct dot_range row = projection_row(&projection, y);
        for (struct dot dot = {row.low.x, y}; dot.x <= row.high.x; dot.x++)
            most = max_i64(most, sheet_facts_at(sheet, dot).value);
    }
    return tick_columns(most);
}

enum status text_sheet_draw(const struct view_spec *view, bool show_pointer,
                            const struct theme *theme, struct sheet *sheet, line_taker *take,
                            void *context, struct cause *cause)
{
    const struct focus focus = focus_of(view);
    const bool has_numbers = mode_has_numbers(view->mode) &&
                             (view->span ? view->span : side_of(view)) <= MOST_NUMBERS_ACROSS;
    const int digits = has_numbers ? most_digits(view, sheet) : 1;
    const struct projection projection = projection_of(view, digits / 2 * 2 + 2);
    const struct box window = projection.window;
    struct text_sheet text = {theme,  digits,       has_numbers,       projection,
                              window, .take = take, .context = context};
    text.frame.left -= digits - 1;
    const struct dot pointer = slice_dot(view->slice, view->at);
    const struct point place = projection_locate(&projection, pointer);
    const bool bracketed =
        show_pointer && box_contains(window, place) && focus_keeps(&focus, view->slice, pointer);
    if (bracketed) {
        text.frame.left = fmin(text.frame.left, place.x - digits);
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
        for (struct dot dot = {row.low.x, y}; dot.x <= row.high.x; dot.x++)
            if (box_contains(window, projection_locate(&projection, dot)))
                write_dot(&text, dot, focus_mark_at(&focus, view->mode, sheet, dot));
        for (int side = -1; side <= 1 && bracketed; side += 2)
            fill_gap(&text, y, pointer, side, side < 0 ? '[' : ']');
        for (const struct annotation *note = found; note < found + count; note++)
            if (focus_keeps(&focus, view->slice, note->dot))
                fill_gap(&text, y, note->dot, note->side, *note->symbol);
        goes_on = end_line(&text, "");
    }
    if (goes_on)
        write_key(&text, view, sheet, range);
    if (goes_on)
        write_notes(&text, found, count, show_pointer && !bracketed ? &view->at : NULL,
                    focus_crops(&focus));
    grid_free(&text.line);
    return STATUS_OK;
}
