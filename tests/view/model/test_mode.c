#include <math.h>

#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"
#include "view/model/mode.h"

/* The moves that each mode is about, as users are told. */
static const char *const move_digits[MODE_COUNT] = {
    [MODE_REDBLUE] = "12345", [MODE_MOVE1] = "1",   [MODE_MOVE2] = "2",
    [MODE_MOVE3] = "3",       [MODE_MOVE4] = "4",   [MODE_MOVE5] = "5",
    [MODE_MOVE13] = "13",     [MODE_MOVE24] = "24", [MODE_MOVE45] = "45"};

struct truth {
    bool is_p, hexagon, donut;
    int64_t l, age;
    unsigned wins;
};

static struct truth truth_of(struct slice slice, struct position at)
{
    static struct rules_moves moves;
    rules_winning_moves(at, &moves);
    struct truth truth = {
        .is_p = rules_is_p(at),
        .hexagon = fabs((double)at.i - (2 - sqrt(2)) * (double)at.k) < 0.208,
        .donut = at.k >= 1 && at.j == llround((double)(at.k - 1) * (sqrt(2) - 1)),
        .l = rules_l(at),
        .wins = moves.wins,
    };
    if (slice.kind == SLICE_LEVEL && truth.l && slice.index - truth.l <= 20)
        truth.age = slice.index - truth.l;
    for (int64_t age = min_i64(20, at.k); age >= 1 && slice.kind == SLICE_K; age--)
        if (rules_is_p((struct position){at.i, at.j, at.k - age}))
            truth.age = age;
    return truth;
}

static struct mark expected_mark(enum mode mode, const struct truth *truth)
{
    if (mode == MODE_LINES && truth->hexagon)
        return (struct mark){truth->is_p ? MARK_P : MARK_HEXAGON, .role = ROLE_HEXAGON};
    if (mode == MODE_LINES && truth->donut)
        return (struct mark){truth->is_p ? MARK_P : MARK_DONUT, .role = ROLE_DONUT};
    if (truth->is_p)
        return (struct mark){MARK_P, .role = ROLE_VALUE};
    if ((mode == MODE_BASIC || mode == MODE_LINES) && truth->l)
        return (struct mark){MARK_DOT, ROLE_SHADE, .shade = {.value = truth->l}};
    if (mode == MODE_TRAIL && truth->age)
        return (struct mark){MARK_TRAIL, ROLE_SHADE, .shade = {.value = truth->age}};
    bool red = false;
    bool blue = false;
    for (const char *digit = move_digits[mode]; digit && *digit; digit++)
        if (truth->wins & MOVE_BIT(*digit - '0'))
            *(*digit == '1' || *digit == '3' ? &red : &blue) = true;
    if (red || blue)
        return (struct mark){MARK_DOT, .role = !blue ? ROLE_RED : red ? ROLE_BOTH : ROLE_BLUE};
    return (struct mark){MARK_NONE, .role = ROLE_UNMARKED};
}

static bool is_in_legend(enum mode mode, const struct sheet *sheet, struct mark mark)
{
    struct legend_entry entries[LEGEND_MAX_ENTRIES];
    const size_t count = mode_legend(mode, sheet, entries);
    for (size_t at = 0; at < count; at++)
        if (entries[at].mark.role == mark.role)
            return true;
    return false;
}

static void check_dot(struct sheet *sheet, struct dot dot)
{
    const struct slice slice = sheet_slice(sheet);
    const struct position at = slice_position(slice, dot);
    const struct truth truth = truth_of(slice, at);
    struct facts facts;
    sheet_facts(sheet, &dot, 1, &facts);
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        const struct mark mark = mode_mark(mode, sheet, &facts);
        const struct mark expected = expected_mark(mode, &truth);
        require(mark.shape == expected.shape && mark.role == expected.role &&
                    mark.shade.value == expected.shade.value,
                "%s of (%d,%d,%d)", mode_info(mode)->name, (int)at.i, (int)at.j, (int)at.k);
        /* The empty bar alone is neither P nor won by a move. */
        require(position_level(at) == 0 || is_in_legend(mode, sheet, mark), "legend of %s",
                mode_info(mode)->name);
    }
}

static void check_slice(struct slice slice)
{
    struct sheet *sheet = solved_sheet(slice);
    for (struct dot dot = {0, 0}; dot.y <= slice_extent(slice); dot.y++)
        for (dot.x = 0; dot.x <= slice_extent(slice) && slice_has(slice, dot); dot.x++)
            check_dot(sheet, dot);
    sheet_free(sheet);
}

TEST(every_mark_of_a_level_sheet_follows_from_the_rules)
{
    for (int64_t level = 0; level <= 100; level++)
        check_slice((struct slice){SLICE_LEVEL, level});
}

TEST(every_mark_of_a_k_sheet_follows_from_the_rules)
{
    for (int64_t k = 0; k <= 22; k++)
        check_slice((struct slice){SLICE_K, k});
}
