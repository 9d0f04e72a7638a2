/* The triangle of one level n. A dot (x, y) has row r = y and column q = n - x. */
#include <math.h>
#include <stdlib.h>

#include "base/integer.h"
#include "game/guides.h"
#include "sheet/model/sheet_kind.h"

/* Beyond any level that a table can hold. */
enum { ABSENT = INT32_MAX };

/* What all the dots of a row share. A frame touches few rows, so it is filled on demand. */
struct row_facts {
    bool known;
    int32_t cap, hexagon_i, donut_j;
};

struct level_sheet {
    struct sheet base;
    int32_t *pick;  /* by row: the column of its P dot */
    int32_t *owner; /* by column: the row of its P dot */
    int32_t stop;   /* the row whose P dot has j = 0 */
    struct row_facts *rows;
};

static int32_t narrow(int64_t value)
{
    return (int32_t)min_i64(value, ABSENT);
}

static bool p_dot(const struct sheet *base, int64_t row, struct dot *dot)
{
    const struct level_sheet *sheet = (const struct level_sheet *)base;
    if (row < 0 || row > base->last_p_lane || sheet->pick[row] == ABSENT)
        return false;
    *dot = (struct dot){base->slice.index - sheet->pick[row], row};
    return true;
}

static void find_picks(struct level_sheet *sheet)
{
    const int32_t n = narrow(sheet->base.slice.index);
    for (int32_t index = 0; index <= n; index++)
        sheet->pick[index] = sheet->owner[index] = ABSENT;
    sheet->stop = ABSENT;
    sheet->base.last_p_lane = -1;

    /* Above a P dot with j = 0 move 5 wins, so the level ends there. */
    for (int32_t r = 0; r < n && sheet->stop == ABSENT; r++) {
        const int32_t q = narrow(table_pick(sheet->base.table, n, r));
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

/* The squared distance from where the line of the endless rows meets the lower line. */
static double distance_from_bend(int64_t n, struct dot dot)
{
    const double across = (double)dot.x - (1 - M_SQRT1_2) * (double)n;
    const double up = (double)dot.y - (double)n / 2;
    return across * across + up * up;
}

static void find_landmarks(struct sheet *sheet)
{
    const int64_t n = sheet->slice.index;
    struct dot a;
    if (!p_dot(sheet, 0, &a))
        return;
    struct dot b = a, c = a, d = a;
    for (int64_t row = 1; row <= sheet->last_p_lane; row++) {
        struct dot dot;
        if (!p_dot(sheet, row, &dot))
            continue;
        if (distance_from_bend(n, dot) < distance_from_bend(n, b))
            b = dot;
        if (dot.x > c.x)
            c = dot;
        if (dot.x == 0)
            d = dot;
    }

    /* On tiny levels corners fall together, and each dot keeps one name. */
    const struct dot corners[LANDMARK_COUNT] = {a, b, c, d};
    const bool distinct[LANDMARK_COUNT] = {true, b.y > a.y && b.y<c.y, c.y> a.y, d.y > c.y};
    for (int corner = 0; corner < LANDMARK_COUNT; corner++) {
        sheet->landmarks[corner] = corners[corner];
        sheet->has_landmark[corner] = distinct[corner];
    }
}

static bool open_sheet(struct sheet *base)
{
    struct level_sheet *sheet = (struct level_sheet *)base;
    const int64_t n = base->slice.index;
    const size_t length = (size_t)n + 1;
    sheet->pick = malloc(length * sizeof *sheet->pick);
    sheet->owner = malloc(length * sizeof *sheet->owner);
    sheet->rows = calloc(length, sizeof *sheet->rows);
    if (!sheet->pick || !sheet->owner || !sheet->rows)
        return false;
    base->dot_count = (n + 1) * (n + 2) / 2;
    find_picks(sheet);
    find_landmarks(base);
    return true;
}

static void close_sheet(struct sheet *base)
{
    struct level_sheet *sheet = (struct level_sheet *)base;
    free(sheet->pick);
    free(sheet->owner);
    free(sheet->rows);
}

static const struct row_facts *facts_of_row(struct level_sheet *sheet, int64_t r)
{
    struct row_facts *row = &sheet->rows[r];
    if (!row->known)
        *row = (struct row_facts){
            .known = true,
            .cap = narrow(table_cap(sheet->base.table, sheet->base.slice.index, r)),
            .hexagon_i = narrow(guide_hexagon_i(r)),
            .donut_j = narrow(guide_donut_j(r)),
        };
    return row;
}

static struct facts facts_of_dot(struct level_sheet *sheet, struct dot dot)
{
    const int64_t n = sheet->base.slice.index, q = n - dot.x, r = dot.y;
    const struct row_facts *row = facts_of_row(sheet, r);
    const int64_t l = row->cap < q ? TABLE_NONE : table_level_of(sheet->base.table, n, q, r);
    return (struct facts){
        .l = l == TABLE_NONE ? 0 : l,
        .wins =
            (uint8_t)(move_bit_if(l < n, MOVE_1) | move_bit_if(sheet->pick[r] < q, MOVE_2) |
                      move_bit_if(row->cap < q, MOVE_3) | move_bit_if(sheet->owner[q] < r, MOVE_4) |
                      move_bit_if(sheet->stop < r, MOVE_5)),
        .trail_age = l < n && n - l <= TRAIL_LENGTH ? (uint8_t)(n - l) : 0,
        .is_p = l == n,
        .hexagon = dot.x == row->hexagon_i,
        .donut = q - r == row->donut_j,
    };
}

static void facts_of_dots(struct sheet *base, const struct dot *dots, size_t count,
                          struct facts *facts)
{
    for (size_t at = 0; at < count; at++)
        facts[at] = facts_of_dot((struct level_sheet *)base, dots[at]);
}

static void visit_trail(const struct sheet *sheet, int64_t r, struct dot_range range,
                        struct visitor visitor)
{
    const int64_t n = sheet->slice.index;
    for (int64_t level = max_i64(n - TRAIL_LENGTH, r + 1); level < n; level++) {
        const int64_t q = table_pick(sheet->table, level, r);
        if (q != TABLE_NONE)
            visit_if_within(visitor, range, (struct dot){n - q, r});
    }
}

static void visit_guide(const struct sheet *sheet, enum feature feature, int64_t r,
                        struct dot_range range, struct visitor visitor)
{
    const int64_t width = sheet->slice.index - r;
    const int64_t from_edge = feature == FEATURE_HEXAGON ? guide_hexagon_i(r) : guide_donut_j(r);
    if (from_edge == GUIDE_NONE || from_edge > width)
        return;
    const int64_t i = feature == FEATURE_HEXAGON ? from_edge : width - from_edge;
    visit_if_within(visitor, range, (struct dot){i, r});
}

static void visit_feature(struct sheet *sheet, enum feature feature, struct dot_range range,
                          struct visitor visitor)
{
    for (int64_t r = range.low.y; r <= range.high.y; r++) {
        if (feature == FEATURE_TRAIL)
            visit_trail(sheet, r, range, visitor);
        else
            visit_guide(sheet, feature, r, range, visitor);
    }
}

static struct dot by_lane(struct dot dot)
{
    return (struct dot){dot.y, dot.x};
}

const struct sheet_kind level_sheet_kind = {
    .size = sizeof(struct level_sheet),
    .open = open_sheet,
    .close = close_sheet,
    .facts = facts_of_dots,
    .by_lane = by_lane,
    .p_dot = p_dot,
    .visit = visit_feature,
};
