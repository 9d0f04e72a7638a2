#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/drawn.h"
#include "support/games/variant_rules.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"
#include "support/values/value_rules.h"
#include "view/model/focus.h"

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
        /* These have tests of their own. */
        if (mode_has_numbers(mode) || mode == MODE_BITES)
            continue;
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

static void require_in_legend(enum mode mode, struct sheet *sheet, struct mark mark)
{
    require(is_in_legend(mode, sheet, mark), "role %d is not in the legend of %s", mark.role,
            mode_info(mode)->name);
}

TEST_EACH(every_dot_has_its_number_within_the_scale, 4)
{
    const enum mode mode = turn % 2 ? MODE_LENGTH : MODE_GRUNDY;
    const struct slice slice =
        turn < 2 ? (struct slice){SLICE_LEVEL, 40} : (struct slice){SLICE_K, 3};
    const int64_t extent = slice_extent(slice);
    struct sheet *sheet = sheet_for_mode(slice, mode);
    const struct focus focus = {.values = {5, 10}};
    for (int64_t y = extent; y >= 0; y--) {
        for (int64_t x = slice_clamp(slice, (struct dot){extent, y}).x; x >= 0; x--) {
            const struct position at = slice_position(slice, (struct dot){x, y});
            const int64_t value = rules_value(mode_info(mode)->quantity, at);
            const struct mark mark = focus_mark_at(&focus, mode, sheet, (struct dot){x, y});
            ck_assert(mark_has_label(mark) && mark.shade.value == value);
            ck_assert((mark.shape == MARK_P) == rules_is_p(at));
            ck_assert(mark.shape == MARK_P ||
                      (value >= mark.shade.low && value <= mark.shade.high));
            ck_assert(mark_is_chosen(mark) == (!rules_is_p(at) && value >= 5 && value <= 9));
        }
    }
    if (slice.kind == SLICE_K)
        ck_assert_int_eq(focus_mark_at(&focus, mode, sheet, (struct dot){extent + 1, 9}).role,
                         ROLE_BLANK);
    sheet_free(sheet);
}

static enum role role_of_bites(const struct verdict *verdict)
{
    static const enum role by_row[] = {ROLE_OTHER, ROLE_RED, ROLE_BLUE, ROLE_ROW_3};
    enum role role = ROLE_VALUE;
    for (size_t at = 0; at < verdict->bite_count; at++) {
        const enum role own =
            verdict->bites[at].row > 3 ? ROLE_OTHER : by_row[verdict->bites[at].row];
        role = at == 0 || role == own ? own : ROLE_BOTH;
    }
    return role;
}

static const struct subject bitten[] = {
    {.slice = {SLICE_LEVEL, 26}},
    {.slice = {SLICE_LEVEL, 26}, .game.pass = PASS_UNUSED},
    {.slice = {SLICE_LEVEL, 14}, .below = {1, {1}}},
    {.slice = {SLICE_LEVEL, 14}, .below = {1, {5}}},
    {.slice = {SLICE_LEVEL, 9}, .below = {2, {4, 2}}},
};

TEST_EACH(a_dot_has_the_colour_of_the_rows_in_which_a_bite_wins, COUNT_OF(bitten))
{
    struct sheet *sheet = solved_subject(&bitten[turn]);
    for (struct dot dot = {0, 0}; dot.y <= bitten[turn].slice.index; dot.y++) {
        for (dot.x = 0; slice_has(bitten[turn].slice, dot); dot.x++) {
            const struct facts facts = sheet_facts_at(sheet, dot);
            const struct verdict verdict = sheet_verdict(sheet, dot);
            const struct mark mark = mode_mark(MODE_BITES, sheet, &facts);
            ck_assert_int_eq(mark.role, role_of_bites(&verdict));
            require_in_legend(MODE_BITES, sheet, mark);
            const struct mark red_or_blue = mode_mark(MODE_REDBLUE, sheet, &facts);
            ck_assert_int_ne(red_or_blue.shape, MARK_NONE);
            require_in_legend(MODE_REDBLUE, sheet, red_or_blue);
        }
    }
    sheet_free(sheet);
}

TEST(changed_and_declared_dots_are_marked)
{
    enum { LEVEL = 24 };
    int changed = 0, declared = 0;
    for (int seed = 0; seed < 60; seed++) {
        const struct subject subject = {random_variant(seed, LEVEL),
                                        .slice = {SLICE_LEVEL, LEVEL - seed % 4}};
        struct variant_rules *rules = variant_rules_solve(&subject.game, LEVEL);
        struct sheet *sheet = solved_subject(&subject);
        for (struct dot dot = {0, 0}; dot.y <= subject.slice.index; dot.y++) {
            for (dot.x = 0; slice_has(subject.slice, dot); dot.x++) {
                const struct position at = slice_position(subject.slice, dot);
                const bool is_p = variant_rules_is_p(rules, &subject.game, at),
                           was_p = rules_is_p(at);
                const struct facts facts = sheet_facts_at(sheet, dot);
                const struct mark mark = mode_mark(MODE_CHANGED, sheet, &facts);
                static const enum role roles[2][2] = {{ROLE_UNMARKED, ROLE_OLD_P},
                                                      {ROLE_NEW_P, ROLE_VALUE}};
                ck_assert_int_eq(mark.role, roles[is_p][was_p]);
                require_in_legend(MODE_CHANGED, sheet, mark);
                const struct mark drawn =
                    focus_mark_at(&(struct focus){0}, MODE_CHANGED, sheet, dot);
                const bool is_declared = game_declaration_at(&subject.game, at) != NULL;
                ck_assert_int_eq(drawn.shape, !is_declared ? mark.shape
                                              : is_p       ? MARK_DECLARED_P
                                                           : MARK_DECLARED_N);
                changed += is_p != was_p;
                declared += is_declared;
            }
        }
        sheet_free(sheet);
        free(rules);
    }
    ck_assert(changed > 100 && declared > 0);
}

TEST(the_menu_has_short_titles_and_keeps_each_group_together)
{
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        ck_assert_uint_le(strlen(mode_info(mode)->title), MODE_TITLE_COLUMNS);
        ck_assert(mode == 0 || mode_info(mode)->group >= mode_info(mode - 1)->group);
    }
}
