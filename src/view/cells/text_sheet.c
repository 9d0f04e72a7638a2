#include "view/cells/text_sheet.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "gfx/ascii.h"
#include "gfx/pane.h"
#include "view/cells/glyph.h"
#include "view/model/annotations.h"

enum { MAX_NOTES = 3, NOTE_SIZE = 160 };

/* The lines under the picture. */
struct notes {
    char lines[MAX_NOTES][NOTE_SIZE];
    int count;
};

/* Dot (x, y) stands in row y, counted upward, and in column 2 x, plus y on a level sheet. */
struct crop {
    int64_t left, right, bottom, top;
};

static int64_t column_of(struct slice slice, struct dot dot)
{
    return 2 * dot.x + (slice.kind == SLICE_LEVEL ? dot.y : 0);
}

static struct crop crop_of(const struct view_spec *view)
{
    const struct slice slice = view->slice;
    if (view->span == 0)
        return (struct crop){0, 2 * slice_extent(slice), 0, slice_extent(slice)};
    const int64_t last = slice.kind == SLICE_LEVEL ? slice.index : NUMBER_MAX;
    const struct dot center = slice_dot(slice, view->center);
    const int64_t before = (view->span - 1) / 2;
    const int64_t after = view->span / 2;
    const int64_t column = column_of(slice, center);
    return (struct crop){max_i64(column - 2 * before, 0), min_i64(column + 2 * after, 2 * last),
                         max_i64(center.y - before, 0), min_i64(center.y + after, last)};
}

enum status text_sheet_admit(const struct view_spec *view, struct cause *cause)
{
    const struct slice slice = view->slice;
    if (view->span == 0 && slice.index > TEXT_SHEET_MAX_LEVEL)
        return failure(cause, STATUS_LIMIT,
                       "a text sheet goes up to %s %d, not %" PRId64
                       ": crop it with --span and --center, or write a figure with -o sheet.png",
                       slice_name(slice.kind), TEXT_SHEET_MAX_LEVEL, slice.index);
    const bool small = slice.kind == SLICE_LEVEL && slice.index <= TEXT_SHEET_MAX_LEVEL;
    if (view->span > TEXT_SHEET_MAX_LEVEL + 1 && !small)
        return failure(cause, STATUS_LIMIT,
                       "a text sheet spans up to %d dots, not %" PRId64
                       ": lower --span, or write a figure with -o sheet.png",
                       TEXT_SHEET_MAX_LEVEL + 1, view->span);
    return STATUS_OK;
}

uint64_t text_sheet_bytes(const struct view_spec *view)
{
    const struct crop crop = crop_of(view);
    /* With room for brackets at the edges, and for the notes. */
    const int64_t columns = max_i64(crop.right - crop.left + 1 + 2, NOTE_SIZE);
    const int64_t cells = columns * (crop.top - crop.bottom + 1 + 1 + MAX_NOTES);
    return (uint64_t)cells * sizeof(struct cell);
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

static bool crop_has(struct crop crop, int64_t column, int64_t y)
{
    return column >= crop.left && column <= crop.right && y >= crop.bottom && y <= crop.top;
}

/* `frame` is the part of the sheet that the grid shows, from its top left corner. */
static struct cell *cell_at(struct grid *grid, struct crop frame, int64_t column, int64_t y)
{
    return grid_cell(grid, (int)(column - frame.left), (int)(frame.top - y));
}

/* Of the first dot in row `y` of the crop. */
static int64_t first_x(struct slice slice, struct crop crop, int64_t y)
{
    return max_i64((crop.left - column_of(slice, (struct dot){0, y}) + 1) / 2, 0);
}

static void draw_dots(const struct view_spec *view, const struct theme *theme, struct sheet *sheet,
                      struct crop crop, struct crop frame, struct grid *grid)
{
    const struct slice slice = view->slice;
    for (int64_t y = crop.bottom; y <= crop.top; y++) {
        struct dot dot = {first_x(slice, crop, y), y};
        for (; column_of(slice, dot) <= crop.right && slice_has(slice, dot); dot.x++) {
            struct facts facts;
            sheet_facts(sheet, &dot, 1, &facts);
            *cell_at(grid, frame, column_of(slice, dot), y) =
                text_cell(theme, mode_mark(view->mode, sheet, &facts));
        }
    }
}

static size_t find_annotations(const struct view_spec *view, struct sheet *sheet, struct crop crop,
                               struct annotation found[ANNOTATION_MAX])
{
    const struct slice slice = view->slice;
    const struct dot_range range = {
        {first_x(slice, crop, crop.top), crop.bottom},
        {(crop.right - column_of(slice, (struct dot){0, crop.bottom})) / 2, crop.top}};
    return view->annotate ? annotations_find(sheet, view->mode, range, found) : 0;
}

/* One character in the gap beside a dot, unless that is taken. */
static void fill_gap(const struct theme *theme, uint32_t glyph, int64_t column, int64_t y,
                     struct crop frame, struct grid *grid)
{
    if (crop_has(frame, column, y) && cell_at(grid, frame, column, y)->glyph == ' ')
        *cell_at(grid, frame, column, y) =
            unpainted(theme, (struct cell){glyph, theme_strong(theme, ROLE_VALUE)});
}

static void draw_annotation(struct slice slice, const struct theme *theme,
                            const struct annotation *one, struct crop frame, struct grid *grid)
{
    const bool corner = one->kind == ANNOTATION_CORNER;
    fill_gap(theme, corner ? (uint32_t)*one->label : '0' + one->move,
             column_of(slice, one->dot) + (corner ? one->side : 1), one->dot.y, frame, grid);
}

/* Corners come first among the annotations. */
static void note_key(const struct annotation *found, size_t count, struct notes *notes)
{
    if (count > 0 && found[0].kind == ANNOTATION_CORNER)
        snprintf(notes->lines[notes->count++], NOTE_SIZE,
                 "Letters mark the ends and corners of the line of P dots.");
    if (count > 0 && found[count - 1].kind == ANNOTATION_REGION)
        snprintf(notes->lines[notes->count++], NOTE_SIZE,
                 "A digit follows a dot in the region won by the move of that number.");
}

/* Makes the grid, blank but for the notes, which follow the frame after an empty line. */
static enum status start_grid(struct crop frame, const struct notes *notes, struct grid *grid)
{
    const struct style plain = {.foreground = COLOUR_DEFAULT, .background = COLOUR_DEFAULT};
    const int rows = (int)(frame.top - frame.bottom + 1) + (notes->count > 0);
    int columns = (int)(frame.right - frame.left + 1);
    for (int at = 0; at < notes->count; at++)
        columns = max_int(columns, text_columns(notes->lines[at]));
    const enum status status = grid_reset(grid, columns, rows + notes->count, plain);
    for (int at = 0; status == STATUS_OK && at < notes->count; at++)
        pane_text(pane_of(grid), 0, rows + at, plain, notes->lines[at]);
    return status;
}

enum status text_sheet_draw(const struct view_spec *view, bool show_pointer,
                            const struct theme *theme, struct sheet *sheet, struct grid *grid,
                            struct cause *cause)
{
    const enum status status = text_sheet_admit(view, cause);
    if (status != STATUS_OK)
        return status;
    const struct crop crop = crop_of(view);
    struct annotation found[ANNOTATION_MAX];
    const size_t count = find_annotations(view, sheet, crop, found);
    struct notes notes = {0};
    note_key(found, count, &notes);

    const struct dot pointer = slice_dot(view->slice, view->at);
    const int64_t column = column_of(view->slice, pointer);
    const bool has_brackets = show_pointer && crop_has(crop, column, pointer.y);
    struct crop frame = crop;
    if (has_brackets) {
        frame.left = min_i64(crop.left, column - 1);
        frame.right = max_i64(crop.right, column + 1);
    } else if (show_pointer) {
        snprintf(notes.lines[notes.count++], NOTE_SIZE,
                 "%s is outside this picture: see --span and --center.",
                 notation_position(view->at).text);
    }

    if (start_grid(frame, &notes, grid) != STATUS_OK)
        return failure_no_memory(cause);
    draw_dots(view, theme, sheet, crop, frame, grid);
    if (has_brackets) {
        fill_gap(theme, '[', column - 1, pointer.y, frame, grid);
        fill_gap(theme, ']', column + 1, pointer.y, frame, grid);
    }
    for (size_t at = 0; at < count; at++)
        draw_annotation(view->slice, theme, &found[at], frame, grid);
    if (theme->ascii)
        grid_fold_to_ascii(grid);
    return STATUS_OK;
}
