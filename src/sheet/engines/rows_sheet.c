/* The triangle of level p over a fourth row s. A dot (x, y) has q = p - x and r = s + y.
 *
 * Opening reads every P bar that one bite can leave of some dot. Each wins a dot, a line of them or
 * all above a line, so a dot's facts take a few comparisons. */
#include "sheet/engines/rows_sheet.h"

#include "base/integer.h"
#include "solver/rows/shelf.h"

/* Beyond any level whose sheet fits in memory. */
enum { ABSENT = INT32_MAX };

struct dot_cell {
    uint32_t l : 31; /* or 0 */
    bool is_won_below : 1;
};

/* Of the dots that share r. */
struct lane_facts {
    int32_t cap;                     /* the c with (c, c, r) P */
    int32_t picks[TRAIL_LENGTH + 1]; /* by age: the q that was P that many levels ago */
};

/* Of the dots that share q. */
struct column_facts {
    int32_t owner; /* the r of its P dot */
    unsigned wins; /* the moves that win them all */
};

struct rows_sheet {
    struct sheet_part base;
    int64_t p, s;
    struct dot_cell *cells;
    struct lane_facts *lanes;     /* by y */
    struct column_facts *columns; /* by x */
    int32_t stop;                 /* the t with (p, t, t) P */
    int32_t cap;                  /* the t with (t, t, t) P */
    unsigned wins;                /* the moves that win every dot */
    struct square bite_below;     /* in the rows below, while its P bars are read */
};

double rows_sheet_bytes(int64_t index)
{
    const double side = (double)index + 1;
    return side * (side + 1) / 2 * sizeof(struct dot_cell) +
           side * (sizeof(struct lane_facts) + sizeof(struct column_facts));
}

static struct dot dot_of_rows(const struct rows_sheet *sheet, int64_t q, int64_t r)
{
    return (struct dot){sheet->p - q, r - sheet->s};
}

static struct dot_cell *cell_at(const struct rows_sheet *sheet, struct dot dot)
{
    const int64_t side = sheet->base.subject.slice.index + 1;
    return &sheet->cells[dot.y * side - dot.y * (dot.y - 1) / 2 + dot.x];
}

/* A P bar with the sheet's own rows below. */
static void enter_own(void *context, int64_t level, int64_t q, int64_t r)
{
    struct rows_sheet *sheet = context;
    const struct dot dot = dot_of_rows(sheet, q, r);
    struct lane_facts *lane = &sheet->lanes[dot.y];
    *cell_at(sheet, dot) = (struct dot_cell){.l = (uint32_t)level & ABSENT};
    if (level == q)
        lane->cap = (int32_t)level;
    if (level == r)
        sheet->cap = (int32_t)level;
    if (sheet->p - level <= TRAIL_LENGTH)
        lane->picks[sheet->p - level] = (int32_t)q;
    if (level < sheet->p)
        return;
    sheet->columns[dot.x].owner = (int32_t)r;
    if (q == r)
        sheet->stop = (int32_t)r;
    sheet->base.p_count++;
    sheet->base.last_p_lane = max_i64(sheet->base.last_p_lane, dot.y);
}

/* A P bar of the sheet's level, with what `bite_below` leaves of the rows below. A bite in row 2 or
 * 3 leaves the same of them as one in row 4 of that column. */
static void enter_bitten(void *context, int64_t level, int64_t q, int64_t r)
{
    (void)level;
    struct rows_sheet *sheet = context;
    const struct dot dot = dot_of_rows(sheet, q, r);
    if (dot.y >= 0)
        cell_at(sheet, dot)->is_won_below = true;
    if (sheet->bite_below.row > 1 || r != sheet->bite_below.column - 1)
        return;
    if (q == r)
        sheet->wins |= MOVE_BIT(MOVE_ROW_2_BELOW);
    if (q >= sheet->s)
        sheet->columns[dot.x].wins |= MOVE_BIT(MOVE_ROW_3_BELOW);
}

static void read_box(struct rows_sheet *sheet)
{
    const struct subject *subject = &sheet->base.subject;
    const struct bar top = subject_bar(subject, subject_top(subject)), *below = &subject->below;
    const struct box_table *box = shelf_find(sheet->base.state, (struct shelf_need){.bar = &top});
    box->kind->visit(box->table, below, (struct level_span){1, sheet->p}, enter_own, sheet);
    for (int row = 1; row <= below->rows; row++) {
        for (struct square bite = {row, 1}; bar_has(below, bite); bite.column++) {
            const struct bar left = bar_after_bite(below, bite);
            sheet->bite_below = bite;
            box->kind->visit(box->table, &left, (struct level_span){sheet->p, sheet->p},
                             enter_bitten, sheet);
        }
    }
    for (int64_t level = 1; level < sheet->s; level++) {
        const struct bar left = bar_cut(&top, level);
        sheet->wins |= move_bit_if(box->kind->is_p(box->table, &left), MOVE_ROW_1_BELOW);
    }
}

static bool open_sheet(struct sheet_part *base)
{
    struct rows_sheet *sheet = (struct rows_sheet *)base;
    const size_t side = (size_t)base->subject.slice.index + 1;
    sheet->lanes = arena_keep(&base->arena, side * sizeof *sheet->lanes);
    sheet->columns = arena_keep(&base->arena, side * sizeof *sheet->columns);
    sheet->cells = arena_keep(&base->arena, side * (side + 1) / 2 * sizeof *sheet->cells);
    if (!sheet->lanes || !sheet->columns || !sheet->cells)
        return false;
    sheet->p = subject_level(&base->subject);
    sheet->s = subject_fourth_row(&base->subject);
    sheet->stop = sheet->cap = ABSENT;
    for (size_t at = 0; at < side; at++) {
        sheet->lanes[at].cap = sheet->columns[at].owner = ABSENT;
        for (int age = 0; age <= TRAIL_LENGTH; age++)
            sheet->lanes[at].picks[age] = ABSENT;
    }
    base->scale = (struct value_scale){sheet->s, max_i64(sheet->p - 1, sheet->s), false};
    base->has_feature[FEATURE_P] = base->has_feature[FEATURE_TRAIL] = true;
    base->last_p_lane = -1;
    read_box(sheet);
    return true;
}

static struct facts facts_of_dot(const struct rows_sheet *sheet, struct dot dot)
{
    const int64_t p = sheet->p, q = p - dot.x, r = sheet->s + dot.y;
    const struct dot_cell cell = *cell_at(sheet, dot);
    const struct lane_facts *lane = &sheet->lanes[dot.y];
    const struct column_facts *column = &sheet->columns[dot.x];
    const int64_t l = cell.l, age = l > 0 ? p - l : 0;
    return (struct facts){
        .l = l,
        .value = l > 0 ? l : VALUE_NONE,
        .wins = (move_bit_if(age > 0, MOVE_1) | move_bit_if(lane->picks[0] < q, MOVE_2) |
                 move_bit_if(lane->cap < q, MOVE_3) | move_bit_if(column->owner < r, MOVE_4) |
                 move_bit_if(sheet->stop < r, MOVE_5) | move_bit_if(sheet->cap < r, MOVE_6) |
                 move_bit_if(cell.is_won_below, MOVE_BELOW) | column->wins | sheet->wins),
        .trail_age = age <= TRAIL_LENGTH ? (uint8_t)age : 0,
        .is_p = l == p,
    };
}

static void facts_of_dots(struct sheet_part *base, const struct dot *dots, size_t count,
                          struct facts *facts)
{
    for (size_t at = 0; at < count; at++)
        facts[at] = facts_of_dot((const struct rows_sheet *)base, dots[at]);
}

static void visit_feature(struct sheet_part *base, enum feature feature, struct dot_range range,
                          struct visitor visitor)
{
    const struct rows_sheet *sheet = (const struct rows_sheet *)base;
    const bool is_trail = feature == FEATURE_TRAIL;
    for (int64_t y = range.low.y; y <= range.high.y; y++) {
        for (int age = is_trail ? TRAIL_LENGTH : 0; age >= (is_trail ? 1 : 0); age--) {
            const int32_t q = sheet->lanes[y].picks[age];
            if (q != ABSENT)
                visit_if_within(visitor, range, (struct dot){sheet->p - q, y});
        }
    }
}

/* At the left end of a row, move 2 wins if the row holds a P dot, and move 3 if it has a cap. A
 * bite in row 3 wins up a diagonal, to its top. */
static unsigned stripes(struct sheet_part *base, bool is_row, int64_t line)
{
    const struct rows_sheet *sheet = (const struct rows_sheet *)base;
    if (is_row) {
        const struct facts left = facts_of_dot(sheet, (struct dot){0, line});
        return stripe_if_won_by(left, MOVE_2, STRIPE) |
               stripe_if_won_by(left, MOVE_3, OTHER_STRIPE);
    }
    const struct facts top =
        facts_of_dot(sheet, (struct dot){line, base->subject.slice.index - line});
    return stripe_if_won_by(top, MOVE_4, STRIPE) |
           stripe_if_won_by(top, MOVE_ROW_3_BELOW, OTHER_STRIPE);
}

const struct sheet_kind rows_sheet_kind = {
    .size = sizeof(struct rows_sheet),
    .open = open_sheet,
    .facts = facts_of_dots,
    .visit = visit_feature,
    .stripes = stripes,
};
