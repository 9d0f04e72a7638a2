#include "sheet/sheet.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/number.h"
#include "sheet/model/sheet_kind.h"

static const struct sheet_kind *kind_of(struct slice slice)
{
    return slice.kind == SLICE_LEVEL ? &level_sheet_kind : &k_sheet_kind;
}

enum status sheet_open(const struct table *table, struct slice slice, struct sheet **sheet,
                       struct cause *cause)
{
    *sheet = NULL;
    struct sheet *opened = calloc(1, kind_of(slice)->size);
    if (!opened)
        return failure_no_memory(cause);
    opened->table = table;
    opened->slice = slice;
    if (!kind_of(slice)->open(opened)) {
        sheet_free(opened);
        return failure_no_memory(cause);
    }
    *sheet = opened;
    return STATUS_OK;
}

void sheet_free(struct sheet *sheet)
{
    if (sheet)
        kind_of(sheet->slice)->close(sheet);
    free(sheet);
}

struct slice sheet_slice(const struct sheet *sheet)
{
    return sheet->slice;
}

void sheet_facts(struct sheet *sheet, const struct dot *dots, size_t count, struct facts *facts)
{
    kind_of(sheet->slice)->facts(sheet, dots, count, facts);
}

static void visit_p_dots(const struct sheet *sheet, struct dot_range range, struct visitor visitor)
{
    const struct sheet_kind *kind = kind_of(sheet->slice);
    const int64_t last = min_i64(kind->by_lane(range.high).x, sheet->last_p_lane);
    for (int64_t lane = kind->by_lane(range.low).x; lane <= last; lane++) {
        struct dot dot;
        if (kind->p_dot(sheet, lane, &dot))
            visit_if_within(visitor, range, dot);
    }
}

void sheet_visit(struct sheet *sheet, enum feature feature, struct dot_range range,
                 dot_visitor *visit, void *context)
{
    const int64_t edge = sheet->slice.kind == SLICE_LEVEL ? sheet->slice.index : NUMBER_MAX;
    range.low = (struct dot){max_i64(range.low.x, 0), max_i64(range.low.y, 0)};
    range.high = (struct dot){min_i64(range.high.x, edge), min_i64(range.high.y, edge)};
    if (range.low.x > range.high.x || range.low.y > range.high.y)
        return;

    const struct visitor visitor = {visit, context};
    if (feature == FEATURE_P)
        visit_p_dots(sheet, range, visitor);
    else
        kind_of(sheet->slice)->visit(sheet, feature, range, visitor);
}

int64_t sheet_p_count(const struct sheet *sheet)
{
    return sheet->p_count;
}

int64_t sheet_dot_count(const struct sheet *sheet)
{
    return sheet->dot_count;
}

/* The first P dot from `lane` on, going by `step`. */
static bool first_p_dot(const struct sheet *sheet, int64_t lane, int step, struct dot *found)
{
    if (step < 0)
        lane = min_i64(lane, sheet->last_p_lane);
    for (; lane >= 0 && lane <= sheet->last_p_lane; lane += step)
        if (kind_of(sheet->slice)->p_dot(sheet, lane, found))
            return true;
    return false;
}

bool sheet_next_p(struct sheet *sheet, struct dot from, int step, struct dot *found)
{
    const struct sheet_kind *kind = kind_of(sheet->slice);
    const int64_t lane = kind->by_lane(from).x, place = kind->by_lane(from).y;
    struct dot own;
    const bool own_lies_ahead =
        kind->p_dot(sheet, lane, &own) && (kind->by_lane(own).y - place) * step > 0;
    return first_p_dot(sheet, own_lies_ahead ? lane : lane + step, step, found) ||
           first_p_dot(sheet, step > 0 ? 0 : slice_extent(sheet->slice), step, found);
}

bool sheet_landmark(const struct sheet *sheet, enum landmark landmark, struct dot *found)
{
    if (sheet->has_landmark[landmark])
        *found = sheet->landmarks[landmark];
    return sheet->has_landmark[landmark];
}
