/* The endless square lattice of one k. A dot (x, y) has j = x and i = y. */
#include "sheet/engines/k_sheet.h"

#include <string.h>

#include "base/integer.h"
#include "base/number.h"
#include "game/guides.h"
#include "sheet/engines/lower_rows.h"
#include "sheet/engines/outline.h"
#include "solver/answers/table.h"

/* In place of the i or j of a P dot that is not there. */
enum { ABSENT = -1 };

/* The P dots that the previous sheets have in one column. It is filled on demand. */
struct trail_column {
    bool known;
    int32_t i[TRAIL_LENGTH]; /* by age - 1 */
};

struct k_sheet {
    struct sheet_part base;
    struct settled_row row;
    int64_t hexagon_i, donut_j;

    /* The P dots as far as the irregular ones reach; past that, the pattern tells. */
    int64_t irregular_reach;
    int32_t *i_by_j;
    int32_t *j_by_sum; /* by i + j, which stands for the level */

    struct lower_rows *lower; /* for move 4 */
    bool *stopped;            /* for move 5, by level < 2 k: a lower row has a P dot with j = 0 */

    /* The previous rows, by age - 1; before k = 0 they are empty. From `trail_column_count` on
     * all follow their patterns, whose values run from `far_trail_low` to `far_trail_high`. */
    struct settled_row trail_rows[TRAIL_LENGTH];
    int64_t trail_column_count;
    struct trail_column *trail_columns;
    int64_t far_trail_low, far_trail_high;
};

/* For j >= row->from_j. */
static int32_t pattern_i(const struct settled_row *row, int64_t j)
{
    return row->period == 0 ? ABSENT : row_pattern_i(row, j);
}

static int32_t look_up_i(const struct table *table, const struct settled_row *row, int64_t j)
{
    if (j >= row->from_j)
        return pattern_i(row, j);
    const int64_t q = row->k + j;
    return (int32_t)(table_level_of(table, q + row->k + 1, q, row->k) - q);
}

static int32_t p_dot_i(const struct k_sheet *sheet, int64_t j)
{
    return j < sheet->irregular_reach ? sheet->i_by_j[j] : pattern_i(&sheet->row, j);
}

static bool index_p_dots(struct k_sheet *sheet)
{
    /* Every P-position has i <= k + 1: see lower_rows.c. */
    const int64_t reach = sheet->irregular_reach = sheet->row.from_j + sheet->row.k + 1;
    sheet->i_by_j = arena_keep(&sheet->base.arena, (size_t)reach * sizeof *sheet->i_by_j);
    sheet->j_by_sum = arena_keep(&sheet->base.arena, (size_t)reach * sizeof *sheet->j_by_sum);
    if (!sheet->i_by_j || !sheet->j_by_sum)
        return false;
    for (int64_t sum = 0; sum < reach; sum++)
        sheet->j_by_sum[sum] = ABSENT;
    for (int32_t j = 0; j < reach; j++) {
        const int32_t i = sheet->i_by_j[j] = look_up_i(sheet->base.state, &sheet->row, j);
        if (i != ABSENT && i + j < reach)
            sheet->j_by_sum[i + j] = j;
    }
    return true;
}

static bool index_stops(struct k_sheet *sheet)
{
    const int64_t k = sheet->row.k;
    sheet->stopped = arena_keep(&sheet->base.arena, (size_t)(2 * k + 1) * sizeof *sheet->stopped);
    if (!sheet->stopped)
        return false;
    /* No level of this sheet is below k, and row r has its j = 0 by level 2 r + 1. */
    for (int64_t r = k / 2; r < k; r++)
        sheet->stopped[table_level_of(sheet->base.state, 2 * r + 1, r, r)] = true;
    return true;
}

static bool prepare_trail(struct k_sheet *sheet)
{
    sheet->far_trail_low = INT64_MAX;
    sheet->far_trail_high = ABSENT;
    for (int age = 1; age <= min_i64(TRAIL_LENGTH, sheet->row.k); age++) {
        struct settled_row *row = &sheet->trail_rows[age - 1];
        table_row(sheet->base.state, sheet->row.k - age, row);
        sheet->trail_column_count = max_i64(sheet->trail_column_count, row->from_j);
        for (int32_t phase = 0; phase < row->period; phase++) {
            sheet->far_trail_low = min_i64(sheet->far_trail_low, row->pattern[phase]);
            sheet->far_trail_high = max_i64(sheet->far_trail_high, row->pattern[phase]);
        }
    }
    sheet->trail_columns = arena_keep(&sheet->base.arena, ((size_t)sheet->trail_column_count + 1) *
                                                              sizeof *sheet->trail_columns);
    return sheet->trail_columns != NULL;
}

static bool open_sheet(struct sheet_part *base)
{
    struct k_sheet *sheet = (struct k_sheet *)base;
    const int64_t k = base->subject.slice.index, side = slice_extent(base->subject.slice) + 1;
    table_row(base->state, k, &sheet->row);
    /* A row has a P dot in every column up to its cap. */
    base->last_p_lane = sheet->row.period == 0 ? sheet->row.from_j - 1 : NUMBER_MAX;
    base->p_count = min_i64(base->last_p_lane + 1, side);

    base->scale = outline_scale(base->subject.slice);
    for (enum feature feature = 0; feature < FEATURE_COUNT; feature++)
        base->has_feature[feature] = feature != FEATURE_CHANGED;
    sheet->hexagon_i = guide_hexagon_i(k);
    sheet->donut_j = guide_donut_j(k);
    sheet->lower = lower_rows_new(base->state, k, &base->arena, &base->caches);
    return sheet->lower && index_p_dots(sheet) && index_stops(sheet) && prepare_trail(sheet);
}

/* The far columns share the last slot, so the result is good until the next call. */
static const int32_t *trail_of_column(struct k_sheet *sheet, int64_t j)
{
    struct trail_column *column = &sheet->trail_columns[min_i64(j, sheet->trail_column_count)];
    if (!column->known) {
        for (int at = 0; at < TRAIL_LENGTH; at++)
            column->i[at] = look_up_i(sheet->base.state, &sheet->trail_rows[at], j);
        column->known = j < sheet->trail_column_count;
    }
    return column->i;
}

static uint8_t trail_age(struct k_sheet *sheet, struct dot dot)
{
    const bool far = dot.x >= sheet->trail_column_count;
    if (far ? dot.y < sheet->far_trail_low || dot.y > sheet->far_trail_high : dot.y > sheet->row.k)
        return 0;
    const int32_t *trail = trail_of_column(sheet, dot.x);
    /* Nearly every dot is on no trail, which a loop without branches finds fastest. */
    int hits = 0;
    for (int at = 0; at < TRAIL_LENGTH; at++)
        hits += trail[at] == (int32_t)dot.y;
    for (int at = 0; hits > 0; at++)
        if (trail[at] == dot.y)
            return (uint8_t)(at + 1);
    return 0;
}

/* Is there a P dot to the left, on the same level? */
static bool move_2_wins(const struct k_sheet *sheet, struct dot dot)
{
    const int64_t sum = dot.x + dot.y;
    if (sum < sheet->irregular_reach)
        return sheet->j_by_sum[sum] != ABSENT && sheet->j_by_sum[sum] < dot.x;
    for (int32_t phase = 0; phase < sheet->row.period; phase++) {
        const int32_t i = sheet->row.pattern[phase];
        if (i > dot.y && pattern_i(&sheet->row, sum - i) == i)
            return true;
    }
    return false;
}

static struct facts facts_of_dot(struct k_sheet *sheet, struct dot dot)
{
    const int64_t k = sheet->row.k, q = k + dot.x, n = q + dot.y;
    const int32_t p_i = p_dot_i(sheet, dot.x);
    const bool has_l = p_i != ABSENT && p_i <= dot.y;
    return (struct facts){
        .l = has_l ? q + p_i : 0,
        .value = has_l ? q + p_i : VALUE_NONE,
        .wins = (move_bit_if(has_l && p_i < dot.y, MOVE_1) |
                 move_bit_if(move_2_wins(sheet, dot), MOVE_2) | move_bit_if(p_i == ABSENT, MOVE_3) |
                 move_bit_if(lower_rows_hold(sheet->lower, q, dot.y), MOVE_4) |
                 move_bit_if(n < 2 * k && sheet->stopped[n], MOVE_5)),
        .trail_age = trail_age(sheet, dot),
        .is_p = p_i == dot.y,
        .hexagon = dot.y == sheet->hexagon_i,
        .donut = dot.x == sheet->donut_j,
    };
}

static void facts_of_dots(struct sheet_part *base, const struct dot *dots, size_t count,
                          struct facts *facts)
{
    for (size_t at = 0; at < count; at++)
        facts[at] = facts_of_dot((struct k_sheet *)base, dots[at]);
}

static void visit_trail(struct k_sheet *sheet, struct dot_range range, struct visitor visitor)
{
    for (int64_t j = range.low.x; j <= range.high.x; j++) {
        /* The visitor may ask for facts, and so fill the far slot anew. */
        int32_t trail[TRAIL_LENGTH];
        memcpy(trail, trail_of_column(sheet, j), sizeof trail);
        for (int at = 0; at < TRAIL_LENGTH; at++) {
            int younger = 0;
            while (trail[younger] != trail[at])
                younger++;
            if (younger == at)
                visit_if_within(visitor, range, (struct dot){j, trail[at]});
        }
    }
}

/* Here each guide is a straight line across the sheet. */
static void visit_feature(struct sheet_part *base, enum feature feature, struct dot_range range,
                          struct visitor visitor)
{
    struct k_sheet *sheet = (struct k_sheet *)base;
    const int64_t i = sheet->hexagon_i, j = sheet->donut_j;
    if (feature == FEATURE_P)
        for (int64_t x = range.low.x; x <= range.high.x; x++)
            visit_if_within(visitor, range, (struct dot){x, p_dot_i(sheet, x)});
    if (feature == FEATURE_TRAIL)
        visit_trail(sheet, range, visitor);
    if (feature == FEATURE_HEXAGON && i >= range.low.y && i <= range.high.y)
        for (int64_t x = range.low.x; x <= range.high.x; x++)
            visitor.visit(visitor.context, (struct dot){x, i});
    if (feature == FEATURE_DONUT && j >= range.low.x && j <= range.high.x)
        for (int64_t y = range.low.y; y <= range.high.y; y++)
            visitor.visit(visitor.context, (struct dot){j, y});
}

const struct sheet_kind k_sheet_kind = {
    .size = sizeof(struct k_sheet),
    .open = open_sheet,
    .facts = facts_of_dots,
    .visit = visit_feature,
    .stripes = outline_stripes,
};
