#include "view/text_sheet.h"

#include <inttypes.h>

#include "base/number.h"
#include "gfx/ascii.h"
#include "view/annotation.h"
#include "view/glyph.h"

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
    const int64_t cells = (crop.right - crop.left + 1) * (crop.top - crop.bottom + 1);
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

/* Of the first dot in row `y` of the crop. */
static int64_t first_x(struct slice slice, struct crop crop, int64_t y)
{
    return max_i64((crop.left - column_of(slice, (struct dot){0, y}) + 1) / 2, 0);
}

static void draw_dots(const struct view_spec *view, const struct theme *theme, struct sheet *sheet,
                      struct crop crop, struct grid *grid)
{
    const struct slice slice = view->slice;
    for (int64_t y = crop.bottom; y <= crop.top; y++) {
        struct dot dot = {first_x(slice, crop, y), y};
        for (; column_of(slice, dot) <= crop.right && slice_has(slice, dot); dot.x++) {
            struct facts facts;
            sheet_facts(sheet, &dot, 1, &facts);
            *grid_cell(grid, (int)(column_of(slice, dot) - crop.left), (int)(crop.top - y)) =
                text_cell(theme, mode_mark(view->mode, slice, &facts));
        }
    }
}

/* Each is one character in the gap beside its dot: a corner's letter, or a move's number. */
static void draw_annotations(const struct view_spec *view, const struct theme *theme,
                             struct sheet *sheet, struct crop crop, struct grid *grid)
{
    const struct slice slice = view->slice;
    const struct dot_range range = {
        {first_x(slice, crop, crop.top), crop.bottom},
        {(crop.right - column_of(slice, (struct dot){0, crop.bottom})) / 2, crop.top}};
    struct annotation found[ANNOTATION_MAX];
    const size_t count = annotations_find(sheet, view->mode, range, found);
    for (const struct annotation *one = found; one < found + count; one++) {
        const bool corner = one->kind == ANNOTATION_CORNER;
        const int64_t column = column_of(slice, one->dot) + (corner ? one->side : 1);
        if (column < crop.left || column > crop.right || one->dot.y < crop.bottom ||
            one->dot.y > crop.top)
            continue;
        struct cell *gap = grid_cell(grid, (int)(column - crop.left), (int)(crop.top - one->dot.y));
        if (gap->glyph == ' ')
            *gap = unpainted(theme, (struct cell){corner ? (uint32_t)*one->label : '0' + one->move,
                                                  theme_strong(theme, ROLE_VALUE)});
    }
}

enum status text_sheet_draw(const struct view_spec *view, const struct theme *theme,
                            struct sheet *sheet, struct grid *grid, struct cause *cause)
{
    const enum status status = text_sheet_admit(view, cause);
    if (status != STATUS_OK)
        return status;
    const struct crop crop = crop_of(view);
    const struct style plain = {.foreground = COLOUR_DEFAULT, .background = COLOUR_DEFAULT};
    if (grid_reset(grid, (int)(crop.right - crop.left + 1), (int)(crop.top - crop.bottom + 1),
                   plain) != STATUS_OK)
        return failure_no_memory(cause);
    draw_dots(view, theme, sheet, crop, grid);
    if (view->annotate)
        draw_annotations(view, theme, sheet, crop, grid);
    if (theme->ascii)
        grid_fold_to_ascii(grid);
    return STATUS_OK;
}
