#include "game/slice.h"

#include "base/integer.h"
#include "base/number.h"

enum { K_SHEET_MARGIN = 20 };

int64_t slice_last(struct slice slice)
{
    return slice.kind == SLICE_LEVEL ? slice.index : NUMBER_MAX;
}

bool slice_has(struct slice slice, struct dot dot)
{
    return dot_equal(slice_clamp(slice, dot), dot);
}

struct dot slice_clamp(struct slice slice, struct dot dot)
{
    if (slice.kind == SLICE_K)
        return (struct dot){clamp_i64(dot.x, 0, NUMBER_MAX), clamp_i64(dot.y, 0, NUMBER_MAX)};
    const int64_t k = clamp_i64(dot.y, 0, slice.index);
    return (struct dot){clamp_i64(dot.x, 0, slice.index - k), k};
}

int64_t slice_extent(struct slice slice)
{
    return slice.kind == SLICE_LEVEL ? slice.index : slice.index + K_SHEET_MARGIN;
}

const char *slice_name(enum slice_kind kind)
{
    return kind == SLICE_LEVEL ? "level" : "k";
}
