#include "base/buffer.h"
#include "base/number.h"
#include "base/random.h"
#include "game/guides.h"
#include "solver/answers/oracle.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"

#define DOT_FORMAT "%s %lld, dot %lld %lld"
#define DOT(slice, dot) \
    slice_name((slice).kind), (long long)(slice).index, (long long)(dot).x, (long long)(dot).y

enum { MAX_SIDE = 128 };

static struct facts facts_at(struct sheet *sheet, struct dot dot)
{
    struct facts facts;
    sheet_facts(sheet, &dot, 1, &facts);
    return facts;
}

static bool is_p_by_oracle(struct position at)
{
    const int64_t level = position_level(at);
    return table_level_of(solved_table(demand_of_position(at)), level, at.j + at.k, at.k) == level;
}

/* Both trails are the P dots of earlier sheets: by i on a level sheet, by k on a k sheet. */
static int trail_age(struct slice slice, struct position at, bool (*is_p)(struct position))
{
    int64_t *coordinate = slice.kind == SLICE_LEVEL ? &at.i : &at.k;
    for (int age = 1; age <= TRAIL_LENGTH && --*coordinate >= 0; age++)
        if (is_p(at))
            return age;
    return 0;
}

static void check_dot(struct sheet *sheet, struct dot dot, int64_t l, unsigned wins,
                      bool (*is_p)(struct position))
{
    const struct slice slice = sheet_slice(sheet);
    const struct position at = slice_position(slice, dot);
    const struct facts facts = facts_at(sheet, dot);
    require(facts.is_p == is_p(at) && facts.l == l, "outcome on " DOT_FORMAT, DOT(slice, dot));
    require(facts.wins == wins, "moves on " DOT_FORMAT, DOT(slice, dot));
    require(facts.trail_age == trail_age(slice, at, is_p), "trail on " DOT_FORMAT, DOT(slice, dot));
    require(facts.hexagon == guide_is_hexagon(at) && facts.donut == guide_is_donut(at),
            "guides on " DOT_FORMAT, DOT(slice, dot));
}

static void check_against_rules(struct slice slice)
{
    static struct rules_moves moves;
    struct sheet *sheet = solved_sheet(slice);
    int64_t dot_count = 0, p_count = 0;
    for (struct dot dot = {0, 0}; dot.y <= slice_extent(slice); dot.y++) {
        for (dot.x = 0; dot.x <= slice_extent(slice) && slice_has(slice, dot); dot.x++) {
            const struct position at = slice_position(slice, dot);
            rules_winning_moves(at, &moves);
            check_dot(sheet, dot, rules_l(at), moves.wins, rules_is_p);
            dot_count++;
            p_count += rules_is_p(at);
        }
    }
    ck_assert_int_eq(sheet_dot_count(sheet), dot_count);
    ck_assert_int_eq(sheet_p_count(sheet), p_count);
    sheet_free(sheet);
}

TEST(level_sheets_match_the_rules)
{
    for (int64_t level = 0; level <= 112; level++)
        check_against_rules((struct slice){SLICE_LEVEL, level});
}

TEST(k_sheets_match_the_rules)
{
    for (int64_t k = 0; k <= 32; k++)
        check_against_rules((struct slice){SLICE_K, k});
}

static void check_against_oracle(struct sheet *sheet, struct dot dot)
{
    const struct slice slice = sheet_slice(sheet);
    dot = slice_clamp(slice, dot);
    const struct verdict verdict =
        oracle_ask(solved_table(demand_of_slice(slice)), slice_position(slice, dot));
    unsigned wins = 0;
    for (size_t at = 0; at < verdict.bite_count; at++)
        wins |= MOVE_BIT(move_of_square(slice_position(slice, dot), verdict.bites[at]).type);
    check_dot(sheet, dot, verdict.l, wins, is_p_by_oracle);
}

/* Rows 120 and 402 have periods 2 and 4, which the sheets just after them have in their trails. */
static const struct slice large_slices[] = {
    {SLICE_LEVEL, 243}, {SLICE_LEVEL, 1000}, {SLICE_LEVEL, 3001}, {SLICE_K, 120},  {SLICE_K, 125},
    {SLICE_K, 402},     {SLICE_K, 410},      {SLICE_K, 700},      {SLICE_K, 1500},
};

TEST_EACH(large_sheets_match_the_oracle, COUNT_OF(large_slices))
{
    const struct slice slice = large_slices[turn];
    struct sheet *sheet = solved_sheet(slice);
    struct random random = {(uint64_t)turn};
    for (int round = 0; round < 1500; round++) {
        const int64_t reach = slice.kind == SLICE_K && round % 4 == 0   ? NUMBER_MAX
                              : slice.kind == SLICE_K && round % 4 == 1 ? 3 * slice.index
                                                                        : slice.index;
        struct dot dot = {random_between(&random, 0, reach),
                          random_between(&random, 0, slice.index)};
        check_against_oracle(sheet, dot);
        /* All that is intricate lies near the P dots. */
        ck_assert(sheet_next_p(sheet, slice_clamp(slice, dot), +1, &dot));
        dot.x += random_between(&random, -12, 12);
        dot.y += random_between(&random, -12, 12);
        check_against_oracle(sheet, dot);
    }
    check_against_oracle(sheet, (struct dot){NUMBER_MAX, NUMBER_MAX});
    check_against_oracle(sheet, (struct dot){0, NUMBER_MAX});
    sheet_free(sheet);
}

/* A row may be settled before the sweep has reached the levels of its last irregular P dots. */
TEST(a_k_sheet_is_whole_as_soon_as_its_row_is_settled)
{
    for (int64_t k = 0; k <= 600; k++) {
        struct sheet *sheet = solved_sheet((struct slice){SLICE_K, k});
        struct dot dot = {-1, 0};
        for (int64_t j = 0; j < sheet_p_count(sheet); j++)
            require(sheet_next_p(sheet, dot, +1, &dot) && dot.x == j && dot.y >= 0 &&
                        is_p_by_oracle((struct position){dot.y, j, k}),
                    "k %d has no P dot at j %d", (int)k, (int)j);
        sheet_free(sheet);
    }
}

TEST(moves_win_as_often_as_published)
{
    static const struct {
        int64_t level, dots, p_dots, wins[MOVE_5];
    } cases[] = {{20, 231, 7, {85, 35, 75, 61, 45}}, {142, 10296, 60, {3572, 1770, 4126, 3146, 0}}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const int64_t level = cases[at].level;
        struct sheet *sheet = solved_sheet((struct slice){SLICE_LEVEL, level});
        ck_assert_int_eq(sheet_dot_count(sheet), cases[at].dots);
        ck_assert_int_eq(sheet_p_count(sheet), cases[at].p_dots);
        for (int type = MOVE_1; type <= MOVE_5; type++) {
            int64_t count = 0;
            for (int64_t k = 0; k <= level; k++)
                for (int64_t i = 0; i + k <= level; i++)
                    count += (facts_at(sheet, (struct dot){i, k}).wins & MOVE_BIT(type)) != 0;
            ck_assert_int_eq(count, cases[at].wins[type - MOVE_1]);
        }
        sheet_free(sheet);
    }
}

static int64_t lane_of(struct slice slice, struct dot dot)
{
    return slice.kind == SLICE_LEVEL ? dot.y : dot.x;
}

static bool has_feature(struct sheet *sheet, enum feature feature, struct dot dot)
{
    if (!slice_has(sheet_slice(sheet), dot))
        return false;
    const struct facts facts = facts_at(sheet, dot);
    const bool has[] = {[FEATURE_P] = facts.is_p,
                        [FEATURE_HEXAGON] = facts.hexagon,
                        [FEATURE_DONUT] = facts.donut,
                        [FEATURE_TRAIL] = facts.trail_age > 0};
    return has[feature];
}

struct visits {
    struct sheet *sheet;
    enum feature feature;
    struct dot_range range;
    int64_t last_lane, count;
    bool seen[MAX_SIDE][MAX_SIDE];
};

static void note_visit(void *context, struct dot dot)
{
    struct visits *visits = context;
    const struct slice slice = sheet_slice(visits->sheet);
    const struct dot low = visits->range.low, high = visits->range.high;
    require(dot.x >= low.x && dot.x <= high.x && dot.y >= low.y && dot.y <= high.y &&
                has_feature(visits->sheet, visits->feature, dot),
            "stray visit on " DOT_FORMAT, DOT(slice, dot));
    bool *seen = &visits->seen[dot.y - low.y][dot.x - low.x];
    require(!*seen && lane_of(slice, dot) >= visits->last_lane, "disorder on " DOT_FORMAT,
            DOT(slice, dot));
    *seen = true;
    visits->last_lane = lane_of(slice, dot);
    visits->count++;
}

static void check_visits(struct sheet *sheet, struct dot_range range)
{
    for (enum feature feature = FEATURE_P; feature <= FEATURE_TRAIL; feature++) {
        struct visits visits = {.sheet = sheet, .feature = feature, .range = range};
        sheet_visit(sheet, feature, range, note_visit, &visits);
        for (struct dot dot = range.low; dot.y <= range.high.y; dot.y++)
            for (dot.x = range.low.x; dot.x <= range.high.x; dot.x++)
                visits.count -= has_feature(sheet, feature, dot);
        require(visits.count == 0, "feature %d missed from " DOT_FORMAT, (int)feature,
                DOT(sheet_slice(sheet), range.low));
    }
}

static struct dot_range square_from(int64_t x, int64_t y, int64_t side)
{
    return (struct dot_range){{x, y}, {x + side - 1, y + side - 1}};
}

TEST_EACH(visits_find_each_dot_of_a_feature_once, 2)
{
    struct random random = {2};
    for (int64_t index = 0; index <= 125; index++) {
        struct sheet *sheet = solved_sheet((struct slice){turn ? SLICE_K : SLICE_LEVEL, index});
        check_visits(sheet, square_from(-2, -2, min_i64(index + 30, MAX_SIDE)));
        check_visits(sheet, square_from(NUMBER_MAX - 5, index / 2 - 5, 25));
        for (int round = 0; round < 5; round++) {
            const int64_t x = random_between(&random, -9, index);
            const int64_t y = random_between(&random, -9, index);
            check_visits(sheet, square_from(x, y, random_between(&random, 0, 20)));
        }
        sheet_free(sheet);
    }
}

/* Reads the dots in order of lane, and along each lane, round and round. */
static struct dot next_p_by_rules(int64_t level, struct dot dot, int step)
{
    const struct slice slice = {SLICE_LEVEL, level};
    do {
        dot.x += step;
        if (!slice_has(slice, dot)) {
            dot.y = floor_mod(dot.y + step, level + 1);
            dot.x = step > 0 ? 0 : level - dot.y;
        }
    } while (!rules_is_p(slice_position(slice, dot)));
    return dot;
}

static void check_next_p(struct sheet *sheet, struct dot from, int step, struct dot expected)
{
    struct dot found;
    require(sheet_next_p(sheet, from, step, &found) && dot_equal(found, expected),
            "step %d from " DOT_FORMAT, step, DOT(sheet_slice(sheet), from));
}

TEST(next_p_on_level_sheets_matches_the_rules)
{
    for (int64_t level = 1; level <= 100; level++) {
        struct sheet *sheet = solved_sheet((struct slice){SLICE_LEVEL, level});
        for (int step = -1; step <= 1; step += 2) {
            /* The answer changes only on passing a P dot. */
            struct dot expected = {0, 0};
            for (int64_t k = 0; k <= level; k++) {
                for (struct dot dot = {0, k}; dot.x + k <= level; dot.x++) {
                    const struct dot behind = {max_i64(dot.x - 1, 0), k};
                    if (dot.x == 0 || facts_at(sheet, dot).is_p || facts_at(sheet, behind).is_p)
                        expected = next_p_by_rules(level, dot, step);
                    check_next_p(sheet, dot, step, expected);
                }
            }
        }
        sheet_free(sheet);
    }
    struct sheet *empty = solved_sheet((struct slice){SLICE_LEVEL, 0});
    struct dot dot = {0, 0};
    ck_assert(!sheet_next_p(empty, dot, +1, &dot) && !sheet_next_p(empty, dot, -1, &dot));
    sheet_free(empty);
}

TEST(next_p_on_k_sheets_wraps_where_the_dots_end)
{
    /* Row 3 is (3,0,3), (3,1,3), (0,2,3). */
    struct sheet *finished = solved_sheet((struct slice){SLICE_K, 3});
    check_next_p(finished, (struct dot){0, 0}, +1, (struct dot){0, 3});
    check_next_p(finished, (struct dot){1, 3}, +1, (struct dot){2, 0});
    check_next_p(finished, (struct dot){2, 0}, +1, (struct dot){0, 3});
    check_next_p(finished, (struct dot){0, 3}, -1, (struct dot){2, 0});
    check_next_p(finished, (struct dot){NUMBER_MAX, 9}, -1, (struct dot){2, 0});
    sheet_free(finished);

    struct sheet *endless = solved_sheet((struct slice){SLICE_K, 120});
    check_next_p(endless, (struct dot){1000, 72}, +1, (struct dot){1001, 70});
    check_next_p(endless, (struct dot){NUMBER_MAX, 0}, +1, (struct dot){NUMBER_MAX, 72});
    check_next_p(endless, (struct dot){NUMBER_MAX, 72}, +1, (struct dot){0, 86});
    check_next_p(endless, (struct dot){0, 86}, -1, (struct dot){140, 72});
    sheet_free(endless);
}

/* Such as "A(1,0) C(2,2)", in i and k. */
static void assert_landmarks(struct slice slice, const char *expected)
{
    struct sheet *sheet = solved_sheet(slice);
    struct buffer text = {0};
    for (enum landmark landmark = LANDMARK_A; landmark < LANDMARK_COUNT; landmark++) {
        struct dot dot;
        if (sheet_landmark(sheet, landmark, &dot))
            buffer_printf(&text, "%s%c(%d,%d)", text.length > 0 ? " " : "", 'A' + (int)landmark,
                          (int)dot.x, (int)dot.y);
    }
    ck_assert_str_eq(buffer_text(&text), expected);
    buffer_free(&text);
    sheet_free(sheet);
}

TEST(landmarks_are_the_corners_of_the_line)
{
    static const struct {
        int64_t level;
        const char *landmarks;
    } cases[] = {
        {0, ""},
        {1, "A(1,0)"},
        {2, "A(1,0) D(0,1)"},
        {3, "A(1,0) C(2,1)"},
        {6, "A(1,0) B(2,2) C(3,3)"},
        {7, "A(1,0) C(3,3) D(0,4)"},
        {20, "A(1,0) B(6,9) C(9,11)"},
        {26, "A(1,0) B(9,13) C(11,14) D(0,18)"},
        {112, "A(1,0) B(33,57) C(47,65)"},
        {142, "A(1,0) B(43,71) C(59,82) D(0,100)"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        assert_landmarks((struct slice){SLICE_LEVEL, cases[at].level}, cases[at].landmarks);
    assert_landmarks((struct slice){SLICE_K, 20}, "");
}
