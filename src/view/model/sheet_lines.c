#include "view/model/sheet_lines.h"

#include "game/guides.h"

/* A place on a sheet, which need not be a dot. */
struct sheet_place {
    double i, j;
};

struct tracing {
    const struct focus *focus;
    const struct projection *projection;
    struct sheet_line *lines;
    size_t count;
};

static struct point locate(const struct projection *projection, struct sheet_place place)
{
    const struct position anchor = slice_position(projection->slice, projection->anchor);
    const double i = place.i - (double)anchor.i, j = place.j - (double)anchor.j;
    return projection_place(projection, slice_is_triangle(projection->slice)
                                            ? (struct offset){i, -i - j}
                                            : (struct offset){j, i});
}

static struct box crop_box(const struct focus *focus)
{
    const bool has_i = !number_range_is_empty(focus->i), has_j = !number_range_is_empty(focus->j);
    return (struct box){(double)focus->i.first - 0.5, (double)focus->j.first - 0.5,
                        has_i ? (double)focus->i.end - 0.5 : INFINITY,
                        has_j ? (double)focus->j.end - 0.5 : INFINITY};
}

static void add_line(struct tracing *tracing, enum line_kind kind, struct sheet_place from,
                     struct sheet_place to)
{
    struct point first = {from.i, from.j}, last = {to.i, to.j};
    if (!box_clip_line(crop_box(tracing->focus), &first, &last))
        return;
    first = locate(tracing->projection, (struct sheet_place){first.x, first.y});
    last = locate(tracing->projection, (struct sheet_place){last.x, last.y});
    if (box_clip_line(tracing->projection->window, &first, &last))
        tracing->lines[tracing->count++] = (struct sheet_line){kind, first, last};
}

static struct sheet_place on_line(enum guide_line line, double j, double k)
{
    return (struct sheet_place){guide_line_i(line, j, k), j};
}

static void add_three_lines(struct tracing *tracing, enum line_kind kind, double k)
{
    const double meet = guide_lines_meet(k);
    /* Twice as far as the window reaches, whatever is lost in rounding. */
    const double far = 2 * fmax((double)projection_range(tracing->projection).high.x + 1, meet);
    add_line(tracing, kind, on_line(GUIDE_SHALLOW, 0, k), on_line(GUIDE_SHALLOW, meet, k));
    add_line(tracing, kind, on_line(GUIDE_STEEP, 0, k), on_line(GUIDE_STEEP, meet, k));
    add_line(tracing, kind, on_line(GUIDE_FLAT, meet, k), on_line(GUIDE_FLAT, far, k));
}

/* Where a finished k has its last P dot, move 3 wins all the columns after it. */
static void add_k_boundary(struct tracing *tracing, struct sheet *sheet)
{
    const struct slice slice = sheet_slice(sheet);
    const int64_t extent = slice_extent(slice);
    if (!(sheet_facts_at(sheet, (struct dot){extent, extent}).wins & MOVE_BIT(MOVE_3)))
        return;
    const double j = guide_lines_meet((double)slice.index);
    const double far = 2 * ((double)projection_range(tracing->projection).high.y + 1);
    add_line(tracing, LINE_BOUNDARY, (struct sheet_place){0, j}, (struct sheet_place){far, j});
}

/* Move 3 wins to the left of the line from D through B to the bar of one row, and move 1 reaches
 * into B-C-D. A level that has no D has the side C-D only as a boundary, and there move 5 wins all
 * that is above C. */
static void add_level_lines(struct tracing *tracing, const struct sheet *sheet)
{
    const struct slice slice = sheet_slice(sheet);
    struct sheet_place corners[LANDMARK_COUNT] = {{0, 0}};
    bool has[LANDMARK_COUNT];
    const struct sheet_place *last = NULL;
    for (enum landmark at = LANDMARK_A; at < LANDMARK_COUNT; at++) {
        struct dot dot;
        has[at] = sheet_landmark(sheet, at, &dot);
        if (!has[at])
            continue;
        corners[at] = (struct sheet_place){(double)dot.x, (double)slice_position(slice, dot).j};
        if (last)
            add_line(tracing, LINE_PATH, *last, corners[at]);
        last = &corners[at];
    }
    if (!has[LANDMARK_B] || !has[LANDMARK_C])
        return;
    const struct sheet_place c = corners[LANDMARK_C];
    if (!has[LANDMARK_D]) {
        corners[LANDMARK_D] = (struct sheet_place){0, (1 - M_SQRT1_2) * (double)slice.index};
        add_line(tracing, LINE_BOUNDARY, c, corners[LANDMARK_D]);
        add_line(tracing, LINE_BOUNDARY, c, (struct sheet_place){0, c.i + c.j});
    }
    add_line(tracing, LINE_BOUNDARY, corners[LANDMARK_D],
             (struct sheet_place){(double)slice.index, 0});
}

size_t sheet_lines_find(struct sheet *sheet, enum mode mode, bool annotate,
                        const struct focus *focus, const struct projection *projection,
                        struct sheet_line lines[SHEET_MAX_LINES])
{
    struct tracing tracing = {focus, projection, lines, 0};
    const struct slice slice = sheet_slice(sheet);
    const bool has_guides = mode_info(mode)->guides;
    if (slice_is_triangle(slice) && annotate)
        add_level_lines(&tracing, sheet);
    if (!slice_is_triangle(slice) && (has_guides || annotate))
        add_three_lines(&tracing, has_guides ? LINE_GUIDE : LINE_PATH, (double)slice.index);
    if (!slice_is_triangle(slice) && annotate)
        add_k_boundary(&tracing, sheet);
    return tracing.count;
}
