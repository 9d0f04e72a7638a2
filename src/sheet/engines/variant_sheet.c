/* On both kinds of sheet a lane is a line along which i grows, and holds one P dot at most that is
 * not declared. So they differ only in how a lane is looked up. */
#include "sheet/engines/variant_sheet.h"

#include "game/guides.h"
#include "sheet/engines/outline.h"
#include "solver/variants/variant_oracle.h"

/* In place of an i. */
enum { ABSENT = -1 };

/* An "age" says how many sheets before this one a dot is P: 0 for a P dot, and more on the trail.
 */
enum { AGES = TRAIL_LENGTH + 1 };

struct variant_lane {
    int32_t first_p[AGES]; /* by age: the P dot that the table gives, or ABSENT */
    int32_t plain_p;
    int32_t hexagon, first_donut, last_donut;
    bool has_further_p;
};

/* A declared P dot that is not the first of its lane and age. */
struct further_p {
    int32_t lane, i;
    int age;
};

struct variant_sheet {
    struct sheet_part base;
    struct variant_lane *lanes; /* up to `extent` */
    int64_t extent;
    size_t further_count;
    struct further_p further[GAME_MAX_DECLARED_P];
};

struct demand variant_sheet_demand(struct slice slice)
{
    const int64_t beyond_k = slice.kind == SLICE_K ? 2 * slice_extent(slice) : 0;
    return (struct demand){slice.index + beyond_k, slice.index};
}

double variant_sheet_bytes(struct slice slice)
{
    return ((double)slice_extent(slice) + 1) * sizeof(struct variant_lane) + 4e4;
}

/* Opening */

static int32_t first_p_of_level(const struct variant_sheet *sheet, int64_t r, int age)
{
    const struct variant_tables *tables = sheet->base.state;
    const int64_t n = sheet->base.subject.slice.index;
    if (age > n - r)
        return ABSENT;
    const int64_t q = variant_table_pick(tables->variant, &sheet->base.subject.game, n - age, r);
    return q == TABLE_NONE ? ABSENT : (int32_t)(n - q);
}

static struct variant_lane lane_of_level(const struct variant_sheet *sheet, int64_t r)
{
    const struct variant_tables *tables = sheet->base.state;
    const int64_t n = sheet->base.subject.slice.index, donut_j = guide_donut_j(r);
    const int64_t plain_q = r < n ? table_pick(tables->plain, n, r) : TABLE_NONE;
    const int64_t hexagon = guide_hexagon_i(r);
    const int32_t donut = donut_j == GUIDE_NONE ? ABSENT : (int32_t)(n - r - donut_j);
    struct variant_lane lane = {
        .plain_p = plain_q == TABLE_NONE ? ABSENT : (int32_t)(n - plain_q),
        .hexagon = hexagon > n - r ? ABSENT : (int32_t)hexagon,
        .first_donut = donut,
        .last_donut = donut,
    };
    for (int age = 0; age < AGES; age++)
        lane.first_p[age] = first_p_of_level(sheet, r, age);
    return lane;
}

static int32_t first_p_of_k(const struct variant_sheet *sheet, int64_t j, int age)
{
    const struct variant_tables *tables = sheet->base.state;
    const int64_t r = sheet->base.subject.slice.index - age, q = r + j;
    if (r < 0)
        return ABSENT;
    const int64_t l =
        variant_table_level_of(tables->variant, &sheet->base.subject.game, q + sheet->extent, q, r);
    return l == TABLE_NONE ? ABSENT : (int32_t)(l - q);
}

static struct variant_lane lane_of_k(const struct variant_sheet *sheet, int64_t j)
{
    const struct variant_tables *tables = sheet->base.state;
    const int64_t k = sheet->base.subject.slice.index, q = k + j;
    const int64_t plain_l = table_level_of(tables->plain, q + sheet->extent, q, k);
    struct variant_lane lane = {
        .plain_p = plain_l == TABLE_NONE ? ABSENT : (int32_t)(plain_l - q),
        .hexagon = (int32_t)guide_hexagon_i(k),
        .last_donut = j == guide_donut_j(k) ? (int32_t)sheet->extent : ABSENT,
    };
    for (int age = 0; age < AGES; age++)
        lane.first_p[age] = first_p_of_k(sheet, j, age);
    return lane;
}

static void add_if_further(struct variant_sheet *sheet, struct position at)
{
    const struct slice slice = sheet->base.subject.slice;
    const int64_t age = slice.index - slice_through(slice.kind, at).index;
    if (age < 0 || age >= AGES)
        return;
    /* The trail of a level keeps its j and k, and that of a k its i and j. */
    const int64_t lane = slice_by_lane(slice, slice_dot(slice, at)).x;
    const int64_t i = slice.kind == SLICE_LEVEL ? at.i + age : at.i;
    if (lane > sheet->extent || i > sheet->extent || sheet->lanes[lane].first_p[age] == i)
        return;
    sheet->lanes[lane].has_further_p = true;
    sheet->further[sheet->further_count++] =
        (struct further_p){(int32_t)lane, (int32_t)i, (int)age};
}

static void count_p_dot(void *context, struct dot dot)
{
    struct sheet_part *base = context;
    base->p_count++;
    base->last_p_lane = slice_by_lane(base->subject.slice, dot).x;
}

static bool open_sheet(struct sheet_part *base)
{
    struct variant_sheet *sheet = (struct variant_sheet *)base;
    const struct slice slice = base->subject.slice;
    const int64_t extent = sheet->extent = slice_extent(slice);
    sheet->lanes = arena_keep(&base->arena, (size_t)(extent + 1) * sizeof *sheet->lanes);
    if (!sheet->lanes)
        return false;
    for (int64_t lane = 0; lane <= extent; lane++)
        sheet->lanes[lane] =
            slice.kind == SLICE_LEVEL ? lane_of_level(sheet, lane) : lane_of_k(sheet, lane);
    const struct declarations declared = game_declarations(&base->subject.game);
    for (size_t at = 0; at < declared.count; at++)
        if (declared.list[at].is_p)
            add_if_further(sheet, declared.list[at].at);

    for (enum feature feature = 0; feature < FEATURE_COUNT; feature++)
        base->has_feature[feature] = true;
    base->scale = outline_scale(slice);
    base->last_p_lane = -1;
    base->kind->visit(base, FEATURE_P, (struct dot_range){{0, 0}, {extent, extent}},
                      (struct visitor){count_p_dot, base});
    if (slice.kind == SLICE_LEVEL)
        outline_find_landmarks(base);
    return true;
}

/* Facts. From here on a dot is given by its lane (x) and its i (y). */

static bool is_further_p(const struct variant_sheet *sheet, struct dot dot, int age)
{
    for (size_t at = 0; at < sheet->further_count; at++) {
        const struct further_p *p = &sheet->further[at];
        if (p->lane == dot.x && p->i == dot.y && p->age == age)
            return true;
    }
    return false;
}

static bool was_p(const struct variant_sheet *sheet, struct dot dot, int age)
{
    const struct variant_lane *lane = &sheet->lanes[dot.x];
    return lane->first_p[age] == dot.y || (lane->has_further_p && is_further_p(sheet, dot, age));
}

/* Where a dot has been P more than once, the last time counts. */
static uint8_t trail_age(const struct variant_sheet *sheet, struct dot dot)
{
    const struct variant_lane *lane = &sheet->lanes[dot.x];
    /* Nearly every dot is on no trail, which a loop without branches finds fastest. */
    int hits = lane->has_further_p;
    for (int age = 1; age < AGES; age++)
        hits += lane->first_p[age] == (int32_t)dot.y;
    for (int age = 1; hits > 0 && age < AGES; age++)
        if (was_p(sheet, dot, age))
            return (uint8_t)age;
    return 0;
}

static struct facts facts_of_dot(const struct variant_sheet *sheet, struct dot on_sheet)
{
    if (on_sheet.x > sheet->extent || on_sheet.y > sheet->extent)
        return (struct facts){.value = VALUE_NONE, .is_unknown = true};
    const struct variant_tables *tables = sheet->base.state;
    const struct subject *subject = &sheet->base.subject;
    const struct variant_outcome outcome = variant_oracle_outcome(
        tables->variant, &subject->game, slice_position(subject->slice, on_sheet));
    const struct dot dot = slice_by_lane(subject->slice, on_sheet);
    const struct variant_lane *lane = &sheet->lanes[dot.x];
    return (struct facts){
        .l = outcome.l,
        .value = outcome.l ? outcome.l : VALUE_NONE,
        .wins = outcome.wins,
        .trail_age = trail_age(sheet, dot),
        .is_p = outcome.is_p,
        .hexagon = dot.y == lane->hexagon,
        .donut = dot.y >= lane->first_donut && dot.y <= lane->last_donut,
        .is_changed = outcome.is_p != (lane->plain_p == dot.y),
    };
}

static void facts_of_dots(struct sheet_part *base, const struct dot *dots, size_t count,
                          struct facts *facts)
{
    for (size_t at = 0; at < count; at++)
        facts[at] = facts_of_dot((const struct variant_sheet *)base, dots[at]);
}

/* Visiting */

struct walk {
    const struct variant_sheet *sheet;
    struct dot_range range; /* by lane and i, within what is known */
    struct visitor visitor;
};

static struct walk walk_of(const struct sheet_part *base, struct dot_range range,
                           struct visitor visitor)
{
    const struct variant_sheet *sheet = (const struct variant_sheet *)base;
    const struct slice slice = base->subject.slice;
    const struct dot high = {min_i64(range.high.x, sheet->extent),
                             min_i64(range.high.y, sheet->extent)};
    return (struct walk){
        sheet, {slice_by_lane(slice, range.low), slice_by_lane(slice, high)}, visitor};
}

static void visit_run(const struct walk *walk, int64_t lane, int64_t first_i, int64_t last_i)
{
    const struct slice slice = walk->sheet->base.subject.slice;
    last_i = min_i64(last_i, walk->range.high.y);
    for (int64_t i = max_i64(first_i, walk->range.low.y); i <= last_i; i++)
        walk->visitor.visit(walk->visitor.context, slice_by_lane(slice, (struct dot){lane, i}));
}

/* `left_out` is an i, or ABSENT. A dot of the trail is visited only for its last time. */
static void visit_if_due(const struct walk *walk, struct dot dot, int age, int64_t left_out)
{
    if (dot.y != ABSENT && dot.y != left_out && (age == 0 || trail_age(walk->sheet, dot) == age))
        visit_run(walk, dot.x, dot.y, dot.y);
}

static void visit_age(const struct walk *walk, int64_t lane, int age, int64_t left_out)
{
    const struct variant_sheet *sheet = walk->sheet;
    visit_if_due(walk, (struct dot){lane, sheet->lanes[lane].first_p[age]}, age, left_out);
    for (size_t at = 0; sheet->lanes[lane].has_further_p && at < sheet->further_count; at++)
        if (sheet->further[at].lane == lane && sheet->further[at].age == age)
            visit_if_due(walk, (struct dot){lane, sheet->further[at].i}, age, left_out);
}

static void visit_changed(const struct walk *walk, int64_t lane)
{
    const int64_t plain_p = walk->sheet->lanes[lane].plain_p;
    visit_age(walk, lane, 0, plain_p);
    if (!was_p(walk->sheet, (struct dot){lane, plain_p}, 0))
        visit_run(walk, lane, plain_p, plain_p);
}

static void visit_feature(struct sheet_part *base, enum feature feature, struct dot_range range,
                          struct visitor visitor)
{
    const struct walk walk = walk_of(base, range, visitor);
    for (int64_t at = walk.range.low.x; at <= walk.range.high.x; at++) {
        const struct variant_lane *lane = &walk.sheet->lanes[at];
        if (feature == FEATURE_P)
            visit_age(&walk, at, 0, ABSENT);
        for (int age = 1; feature == FEATURE_TRAIL && age < AGES; age++)
            visit_age(&walk, at, age, ABSENT);
        if (feature == FEATURE_HEXAGON)
            visit_run(&walk, at, lane->hexagon, lane->hexagon);
        if (feature == FEATURE_DONUT)
            visit_run(&walk, at, lane->first_donut, lane->last_donut);
        if (feature == FEATURE_CHANGED)
            visit_changed(&walk, at);
    }
}

const struct sheet_kind variant_sheet_kind = {
    .size = sizeof(struct variant_sheet),
    .open = open_sheet,
    .facts = facts_of_dots,
    .visit = visit_feature,
    .stripes = outline_stripes,
};
