/* The triangle of one level n. A dot (x, y) has row r = y and column q = n - x. */
#include "sheet/engines/level_sheet.h"

#include "base/integer.h"
#include "game/guides.h"
#include "sheet/engines/outline.h"
#include "solver/answers/table.h"

/* Beyond any level that a table can hold. */
enum { ABSENT = INT32_MAX };

/* What all the dots of a row share. A frame touches few rows, so it is filled on demand. */
struct row_facts {
    bool known;
    int32_t cap, hexagon_i, donut_j;
};

struct level_sheet {
    struct sheet_part base;
    int32_t *pick;  /* by row: the column of its P dot */
    int32_t *owner; /* by column: the row of its P dot */
    int32_t stop;   /* the row whose P dot has j = 0 */
    struct row_facts *rows;
};

static int32_t narrow(int64_t value)
{
    return (int32_t)min_i64(value, ABSENT);
}

static bool p_dot(const struct sheet_part *base, int64_t row, struct dot *dot)
{
    const struct level_sheet *sheet = (const struct level_sheet *)base;
    if (row < 0 || row > base->last_p_lane || sheet->pick[row] == ABSENT)
        return false;
    *dot = (struct dot){base->subject.slice.index - sheet->pick[row], row};
    return true;
}

static void find_picks(struct level_sheet *sheet)
{
    const int32_t n = narrow(sheet->base.subject.slice.index);
    for (int32_t index = 0; index <= n; index++)
        sheet->pick[index] = sheet->owner[index] = ABSENT;
    sheet->stop = ABSENT;
    sheet->base.last_p_lane = -1;

    /* Above a P dot with j = 0 move 5 wins, so the level ends there. */
    for (int32_t r = 0; r < n && sheet->stop == ABSENT; r++) {
        const int32_t q = narrow(table_pick(sheet->base.state, n, r));
        if (q == ABSENT)
            continue;
        sheet->pick[r] = q;
        sheet->owner[q] = r;
        sheet->base.p_count++;
        sheet->base.last_p_lane = r;
        if (q == r)
            sheet->stop = r;
    }
}

static bool open_sheet(struct sheet_part *base)
{
    struct level_sheet *sheet = (struct level_sheet *)base;
    const int64_t n = base->subject.slice.index;
    const size_t length = (size_t)n + 1;
    sheet->pick = arena_keep(&base->arena, length * sizeof *sheet->pick);
    sheet->owner = arena_keep(&base->arena, length * sizeof *sheet->owner);
    sheet->rows = arena_keep(&base->arena, length * sizeof *sheet->rows);
    if (!sheet->pick || !sheet->owner || !sheet->rows)
        return false;
    base->scale = outline_scale(base->subject.slice);
    for (enum feature feature = 0; feature < FEATURE_COUNT; feature++)
        base->has_feature[feature] = feature != FEATURE_CHANGED;
    find_picks(sheet);
    outline_find_landmarks(base);
    return true;
}

static const struct row_facts *facts_of_row(struct level_sheet *sheet, int64_t r)
{
    struct row_facts *row = &sheet->rows[r];
    if (!row->known)
        *row = (struct row_facts){
            .known = true,
            .cap = narrow(table_cap(sheet->base.state, sheet->base.subject.slice.index, r)),
            .hexagon_i = narrow(guide_hexagon_i(r)),
            .donut_j = narrow(guide_donut_j(r)),
        };
    return row;
}

static struct facts facts_of_dot(struct level_sheet *sheet, struct dot dot)
{
    const int64_t n = sheet->base.subject.slice.index, q = n - dot.x, r = dot.y;
    const struct row_facts *row = facts_of_row(sheet, r);
    const int64_t l = row->cap < q ? TABLE_NONE : table_level_of(sheet->base.state, n, q, r);
    return (struct facts){
        .l = l == TABLE_NONE ? 0 : l,
        .value = l == TABLE_NONE ? VALUE_NONE : l,
        .wins = (move_bit_if(l < n, MOVE_1) | move_bit_if(sheet->pick[r] < q, MOVE_2) |
                 move_bit_if(row->cap < q, MOVE_3) | move_bit_if(sheet->owner[q] < r, MOVE_4) |
                 move_bit_if(sheet->stop < r, MOVE_5)),
        .trail_age = l < n && n - l <= TRAIL_LENGTH ? (uint8_t)(n - l) : 0,
        .is_p = l == n,
        .hexagon = dot.x == row->hexagon_i,
        .donut = q - r == row->donut_j,
    };
}

static void facts_of_dots(struct sheet_part *base, const struct dot *dots, size_t count,
                          struct facts *facts)
{
    for (size_t at = 0; at < count; at++)
        facts[at] = facts_of_dot((struct level_sheet *)base, dots[at]);
}

static void visit_trail(const struct sheet_part *sheet, int64_t r, struct dot_range range,
                        struct visitor visitor)
{
    const int64_t n = sheet->subject.slice.index;
    for (int64_t level = max_i64(n - TRAIL_LENGTH, r + 1); level < n; level++) {
        const int64_t q = table_pick(sheet->state, level, r);
        if (q != TABLE_NONE)
            visit_if_within(visitor, range, (struct dot){n - q, r});
    }
}

static void visit_guide(const struct sheet_part *sheet, enum feature feature, int64_t r,
                        struct dot_range range, struct visitor visitor)
{
    const int64_t width = sheet->subject.slice.index - r;
    const int64_t from_edge = feature == FEATURE_HEXAGON ? guide_hexagon_i(r) : guide_donut_j(r);
    if (from_edge == GUIDE_NONE || from_edge > width)
        return;
    const int64_t i = feature == FEATURE_HEXAGON ? from_edge : width - from_edge;
    visit_if_within(visitor, range, (struct dot){i, r});
}

static void visit_feature(struct sheet_part *sheet, enum feature feature, struct dot_range range,
                          struct visitor visitor)
{
    for (int64_t r = range.low.y; r <= range.high.y; r++) {
        struct dot dot;
        if (feature == FEATURE_P && p_dot(sheet, r, &dot))
            visit_if_within(visitor, range, dot);
        else if (feature == FEATURE_TRAIL)
            visit_trail(sheet, r, range, visitor);
        else if (feature != FEATURE_P)
            visit_guide(sheet, feature, r, range, visitor);
    }
}

const struct sheet_kind level_sheet_kind = {
    .size = sizeof(struct level_sheet),
    .open = open_sheet,
    .facts = facts_of_dots,
    .visit = visit_feature,
    .stripes = outline_stripes,
};
