#include <string.h>

#include "sheet/sheet.h"
#include "support/games/rows.h"
#include "support/solved.h"
#include "support/test.h"

static struct budget budget = {.limit = UINT64_C(1) << 30};

static struct subject subject_over(int64_t level, struct bar below)
{
    return (struct subject){.slice = {SLICE_LEVEL, level - below.length[0]}, .below = below};
}

static struct sheet *open_sheet(struct knowledge *knowledge, const struct subject *subject)
{
    solve_question(knowledge, question_of_subject(subject));
    struct sheet *sheet;
    require(sheet_open(knowledge, subject, &sheet, NULL) == STATUS_OK, "the sheet does not open");
    return sheet;
}

struct visits {
    struct sheet *sheet;
    enum feature feature;
    int64_t count, lane;
};

static void check_visit(void *context, struct dot dot)
{
    struct visits *visits = context;
    const struct facts facts = sheet_facts_at(visits->sheet, dot);
    require(visits->feature == FEATURE_P ? facts.is_p : facts.trail_age > 0, "a stray dot");
    require(dot.y >= visits->lane, "lanes out of order");
    visits->lane = dot.y;
    visits->count++;
}

static int64_t count_visits(struct sheet *sheet, enum feature feature)
{
    struct visits visits = {sheet, feature, 0, 0};
    sheet_visit(sheet, feature, (struct dot_range){{-5, -5}, {9999, 9999}}, check_visit, &visits);
    return visits.count;
}

/* Returns the moves that win some dot. */
static unsigned check_sheet(struct sheet *sheet, const struct small_bars *rules)
{
    const struct subject *subject = sheet_subject(sheet);
    int64_t p_count = 0, trail_count = 0;
    unsigned all_wins = 0;
    for (struct dot dot = {0, 0}; dot.y <= subject->slice.index; dot.y++) {
        for (dot.x = 0; slice_has(subject->slice, dot); dot.x++) {
            const struct bar bar = subject_bar(subject, dot);
            const struct verdict truth = verdict_by_rules(rules, &bar);
            unsigned wins = 0;
            for (size_t at = 0; at < truth.bite_count; at++)
                wins |= MOVE_BIT(bar_move_type(&bar, truth.bites[at]));
            const int64_t age = truth.l ? bar.length[0] - truth.l : 0;
            const struct facts facts = sheet_facts_at(sheet, dot);
            require(facts.is_p == truth.is_p && facts.wins == wins && facts.l == truth.l &&
                        facts.value == (truth.l ? truth.l : VALUE_NONE) &&
                        facts.trail_age == (age <= TRAIL_LENGTH ? age : 0),
                    "level %d over %d, dot %d,%d", (int)bar.length[0], (int)bar.length[3],
                    (int)dot.x, (int)dot.y);
            p_count += facts.is_p;
            trail_count += facts.trail_age > 0;
            all_wins |= wins;
        }
    }
    require(sheet_p_count(sheet) == p_count && count_visits(sheet, FEATURE_P) == p_count &&
                count_visits(sheet, FEATURE_TRAIL) == trail_count,
            "the visits miss some dots");
    return all_wins;
}

/* With four rows a bite in row 1 that reaches the fourth never wins; every other type must turn up.
 */
TEST_EACH(sheets_agree_with_the_rules, 3)
{
    const struct bar wholes[] = {{4, {66, 66, 66, 30}}, bar_full(4, 14), bar_full(6, 9)};
    const struct bar *whole = &wholes[turn];
    struct small_bars *rules = solved_small_bars(*whole);
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    unsigned wins = 0;
    for (int64_t level = turn == 0 ? 63 : 1; level <= whole->length[0]; level++) {
        const struct bar most = bar_full(whole->rows - 3, min_i64(level, whole->length[3]));
        for (struct bar below = {.rows = most.rows}; next_bar(&most, &below);) {
            if (turn == 0 && (below.length[0] + level) % 4 > 0)
                continue;
            const struct subject subject = subject_over(level, below);
            struct sheet *sheet = open_sheet(knowledge, &subject);
            wins |= check_sheet(sheet, rules);
            sheet_free(sheet);
        }
    }
    const unsigned all = MOVES_IN_ROW_1 | MOVES_IN_ROW_2 | MOVES_IN_ROW_3 | MOVE_BIT(MOVE_BELOW);
    ck_assert_uint_eq(wins, whole->rows == 4 ? all & ~MOVE_BIT(MOVE_ROW_1_BELOW) : all);
    knowledge_free(knowledge);
    small_bars_free(rules);
}

TEST(level_20_over_3_is_won_in_every_row)
{
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    const struct subject subject = subject_over(20, bar_full(1, 3));
    struct sheet *sheet = open_sheet(knowledge, &subject);
    ck_assert_int_eq(sheet_dot_count(sheet), 171);
    ck_assert_int_eq(sheet_p_count(sheet), 8);
    static const struct {
        unsigned moves;
        int count;
    } rows[] = {{MOVES_IN_ROW_1, 93},
                {MOVES_IN_ROW_2, 35},
                {MOVES_IN_ROW_3, 74},
                {MOVE_BIT(MOVE_BELOW), 14}};
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        int count = 0;
        for (struct dot dot = {0, 0}; dot.y <= subject.slice.index; dot.y++)
            for (dot.x = 0; slice_has(subject.slice, dot); dot.x++)
                count += (sheet_facts_at(sheet, dot).wins & rows[row].moves) != 0;
        ck_assert_int_eq(count, rows[row].count);
    }
    sheet_free(sheet);
    knowledge_free(knowledge);
}

TEST(a_sheet_of_one_colour_has_a_common_bite)
{
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    for (int64_t s = 1; s <= 60; s++) {
        const struct subject subject = subject_over(60, bar_full(1, s));
        struct sheet *sheet = open_sheet(knowledge, &subject);
        const struct bar top = subject_bar(&subject, subject_top(&subject));
        const struct question question = question_of_bar(&subject.game, SCOPE_POSITION, &top);
        const struct verdict verdict = knowledge_judge(knowledge, &question);
        struct square bite;
        const bool has_bite = subject_common_bite(&subject, &verdict, &bite);
        if (s <= 12)
            ck_assert((has_bite && bite.row == 1) == (s == 1 || s == 7 || s == 12));
        int64_t won = 0;
        for (struct dot dot = {0, 0}; has_bite && dot.y <= subject.slice.index; dot.y++) {
            for (dot.x = 0; slice_has(subject.slice, dot) && s + dot.y >= bite.column; dot.x++) {
                const struct bar bar = subject_bar(&subject, dot);
                won += (sheet_facts_at(sheet, dot).wins & MOVE_BIT(bar_move_type(&bar, bite))) != 0;
            }
        }
        ck_assert(!has_bite || 2 * won > sheet_dot_count(sheet));
        sheet_free(sheet);
    }
    knowledge_free(knowledge);
}

TEST(stripes_follow_the_lines_that_hold_a_p_dot)
{
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    const struct subject subject = subject_over(50, bar_full(1, 3));
    struct sheet *sheet = open_sheet(knowledge, &subject);
    bool has_p[2][50] = {{false}};
    for (struct dot dot = {0, 0}; dot.y <= subject.slice.index; dot.y++)
        for (dot.x = 0; slice_has(subject.slice, dot); dot.x++)
            if (sheet_facts_at(sheet, dot).is_p)
                has_p[false][dot.x] = has_p[true][dot.y] = true;
    for (int is_row = 0; is_row < 2; is_row++)
        for (int line = 0; line <= subject.slice.index; line++)
            ck_assert(((sheet_stripes(sheet, is_row, line) & STRIPE) != 0) == has_p[is_row][line]);
    sheet_free(sheet);
    knowledge_free(knowledge);
}

TEST(a_k_sheet_has_no_rows_below)
{
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, &(struct subject){.slice = {SLICE_K, 5}, .below = {1, {2}}});
    struct cause cause;
    ck_assert_int_eq(knowledge_plan(knowledge, &agenda, &cause), STATUS_INVALID);
    ck_assert_ptr_nonnull(strstr(cause.text, "only level sheets"));
    knowledge_free(knowledge);
}

/* As the explorer does when it is left time. Returns whether the sheet had to be waited for. */
static bool show(struct knowledge *knowledge, const struct subject *subject)
{
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, subject);
    agenda_wish(&agenda, question_ahead_of_subject(subject));
    const bool waits = !knowledge_meets_needs(knowledge, &agenda);
    do
        require(knowledge_plan(knowledge, &agenda, NULL) == STATUS_OK, "refused");
    while (knowledge_step(knowledge) != STEP_IDLE);
    return waits;
}

TEST(steps_in_level_and_fourth_row_find_their_sheets_solved)
{
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    for (int step = 0; step < 300; step++) {
        const struct subject subject =
            subject_over(200 + step / 2, bar_full(1, 1 + (step + 1) / 2));
        ck_assert(show(knowledge, &subject) == (step == 0));
    }
    ck_assert_uint_lt(budget.used, 50 << 20);
    knowledge_free(knowledge);
}

TEST(the_wish_of_a_sheet_of_many_rows_stays_small)
{
    const struct subject deep = subject_over(25, bar_full(5, 20));
    const struct question ahead = question_ahead_of_subject(&deep);
    ck_assert(ahead.bar.length[0] > 25 && ahead.bar.length[0] < 64);

    const struct subject plain = {.slice = {SLICE_LEVEL, 100000}};
    ck_assert_int_eq(question_ahead_of_subject(&plain).bar.length[0], 100128);

    /* It grows the box that is on the screen. */
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    for (int64_t level = 100; level < 140; level++) {
        const struct subject subject = subject_over(level, (struct bar){2, {4, 2}});
        ck_assert(show(knowledge, &subject) == (level == 100));
    }
    ck_assert_uint_lt(budget.used, 8 << 20);
    knowledge_free(knowledge);
}
