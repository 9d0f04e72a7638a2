#include <string.h>

#include "base/number.h"
#include "sheet/engines/engines.h"
#include "sheet/referee.h"
#include "support/games/rows.h"
#include "support/solved.h"
#include "support/test.h"

static struct budget budget = {.limit = UINT64_C(1) << 30};
static const struct game plain = {0};

static struct question position_question(const struct bar *bar)
{
    return question_of_bar(&plain, SCOPE_POSITION, bar);
}

static struct verdict ask(struct knowledge *knowledge, const struct bar *bar)
{
    const struct question question = position_question(bar);
    solve_question(knowledge, question);
    return knowledge_judge(knowledge, &question);
}

static double bytes_for(struct bar bar)
{
    const struct question question = position_question(&bar);
    double bytes = 0;
    require_ok(rows_engine.admit(&question, &bytes, NULL));
    return bytes;
}

/* Each bar is asked of a knowledge that has seen the ones before, which it may or may not use. */
TEST_EACH(bars_of_any_shape_get_the_verdict_of_the_rules, 5)
{
    const struct bar wholes[] = {bar_full(9, 11),
                                 bar_full(30, 4),
                                 bar_full(BAR_MAX_ROWS, 3),
                                 {5, {1000, 9, 5, 4, 3}},
                                 {8, {90, 70, 6, 2, 1, 1, 1, 1}}};
    struct small_bars *rules = solved_small_bars(wholes[turn]);
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    struct random random = {1};
    for (int round = 0; round < 300; round++) {
        const struct bar bar =
            round == 200 ? wholes[turn] : random_bar_within(&random, &wholes[turn]);
        const struct verdict found = ask(knowledge, &bar), expected = verdict_by_rules(rules, &bar);
        require_verdict(&bar, &found, &expected);
    }
    knowledge_free(knowledge);
    small_bars_free(rules);
    ck_assert_uint_eq(budget.used, 0);
}

TEST(published_openings_come_in_either_orientation)
{
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    for (int rows = 4; rows <= 14; rows++) {
        for (int columns = rows; columns <= 14; columns++) {
            const struct bar wide = bar_full(rows, columns), tall = bar_full(columns, rows);
            const struct verdict expected = published_opening(rows, columns);
            struct verdict turned = expected;
            for (size_t at = 0; at < expected.bite_count; at++)
                turned.bites[expected.bite_count - 1 - at] =
                    (struct square){(int)expected.bites[at].column, expected.bites[at].row};
            const struct verdict of_tall = ask(knowledge, &tall), of_wide = ask(knowledge, &wide);
            require_verdict(&tall, &of_tall, &turned);
            require_verdict(&wide, &of_wide, &expected);
        }
    }
    ck_assert_uint_eq(ask(knowledge, &(struct bar){4, {9, 5, 4, 3}}).bite_count, 4);
    knowledge_free(knowledge);
}

TEST(an_endless_first_row_is_won_like_a_long_one)
{
    const struct bar endless = {4, {NUMBER_MAX, 5, 4, 3}}, long_one = {4, {100, 5, 4, 3}};
    struct small_bars *rules = solved_small_bars(long_one);
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    solve_question(knowledge, question_of_bar(&plain, SCOPE_PLAY, &endless));
    const struct referee referee = {.knowledge = knowledge};
    struct bar bar = {4, {100}};
    do {
        struct bar asked = bar;
        asked.length[0] = NUMBER_MAX;
        const struct verdict found = referee_judge(&referee, &(struct situation){plain, asked});
        const struct verdict expected = verdict_by_rules(rules, &bar);
        require_verdict(&asked, &found, &expected);
    } while (next_bar(&long_one, &bar));
    knowledge_free(knowledge);
    small_bars_free(rules);
}

/* Past level 65535, four rows go to the solver for any number. Over short rows, L repeats with a
 * short period as the first two grow. */
TEST(two_very_long_rows_keep_their_pattern_from_one_solver_to_the_other)
{
    enum { SHIFT = 20 * 5040 };
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    int with_l = 0;
    for (int64_t r = 6; r > 0; r--) {
        for (int64_t s = r; s > 0; s--) {
            const int64_t near = ask(knowledge, &(struct bar){4, {540, 500, r, s}}).l;
            const int64_t far =
                ask(knowledge, &(struct bar){4, {SHIFT + 540, SHIFT + 500, r, s}}).l;
            ck_assert_int_eq(far, near > 0 ? near + SHIFT : 0);
            with_l += near > 0;
        }
    }
    ck_assert_int_gt(with_l, 0);
    knowledge_free(knowledge);
}

TEST(a_game_is_met_down_to_the_empty_bar)
{
    const struct bar wholes[] = {bar_full(7, 4), bar_full(5, 7)};
    for (const struct bar *whole = wholes; whole < wholes + COUNT_OF(wholes); whole++) {
        struct small_bars *rules = solved_small_bars(*whole);
        struct knowledge *knowledge = knowledge_new(&budget, 1);
        solve_question(knowledge, question_of_bar(&plain, SCOPE_PLAY, whole));
        struct bar bar = {.rows = whole->rows};
        do {
            const struct verdict found = referee_judge(&(struct referee){.knowledge = knowledge},
                                                       &(struct situation){plain, bar});
            const struct verdict expected = verdict_by_rules(rules, &bar);
            require_verdict(&bar, &found, &expected);
        } while (next_bar(whole, &bar));
        const struct question sheet = question_of_subject(&(struct subject){.slice.index = 3});
        ck_assert(!knowledge_meets(knowledge, &sheet));
        knowledge_free(knowledge);
        small_bars_free(rules);
    }
}

TEST(a_question_costs_only_its_own_box)
{
    const struct bar cheap[] = {{4, {NUMBER_MAX, 5, 4, 3}},
                                {4, {1000, 3, 2, 1}},
                                bar_full(30, 4),
                                bar_full(BAR_MAX_ROWS, 3),
                                {6, {300, 20, 3, 2, 1, 1}}};
    for (size_t at = 0; at < COUNT_OF(cheap); at++)
        ck_assert_double_lt(bytes_for(cheap[at]), 2e6);
    ck_assert_double_eq(bytes_for(bar_full(40, 5)), bytes_for(bar_full(5, 40)));
    ck_assert_double_lt(bytes_for(bar_full(4, 3000)), 2.5e9);
}

TEST(the_memory_that_is_asked_for_is_enough)
{
    struct random random = {2};
    for (int round = 0; round < 60; round++) {
        const int rows = (int)random_between(&random, 4, round % 2 ? 5 : 24);
        struct bar bar = bar_full(rows, 1 + 2400 / (rows * rows * (rows > 4 ? 2 : 1)));
        if (round % 3 > 0)
            bar = random_bar_within(&random, &bar);
        if (round % 5 == 0 && bar.length[2] < 10 && rows < 8)
            bar.length[0] = bar.length[1] = 3000;
        if (bar.length[3] == 0)
            continue;
        struct budget exact = {.limit = (uint64_t)bytes_for(bar)};
        struct knowledge *knowledge = knowledge_new(&exact, 0);
        ck_assert(solve_question(knowledge, position_question(&bar)));
        knowledge_free(knowledge);
    }
}

TEST(what_will_not_fit_is_refused_with_the_figure)
{
    const struct {
        struct bar bar;
        const char *cause;
    } cases[] = {
        {bar_full(4, 3000), "4x3000 needs about 2.2G"},
        {bar_full(19, 19), "19x19 needs about 4"},
        {{5, {900, 800, 700, 600, 500}}, "this bar needs about"},
        {bar_full(BAR_MAX_ROWS, BAR_MAX_ROWS), "64x64 has over 4e18 positions"},
        {{4, {NUMBER_MAX, NUMBER_MAX, 1, 1}}, "this bar has over 4e18 positions"},
        {bar_full(BAR_MAX_ROWS, NUMBER_MAX), "64x1e18 has over 4e18 positions"},
    };
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const struct agenda agenda = {1, 1, {position_question(&cases[at].bar)}};
        struct cause cause;
        ck_assert_int_eq(knowledge_plan(knowledge, &agenda, &cause), STATUS_LIMIT);
        ck_assert_msg(strstr(cause.text, cases[at].cause), "%s", cause.text);
    }
    knowledge_free(knowledge);
}

TEST_EACH(a_long_file_of_bars_solves_seldom, 3)
{
    const struct bar wholes[] = {bar_full(8, 30), bar_full(4, 400), {6, {300, 200, 30, 9, 5, 3}}};
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    struct random random = {3};
    int solves = 0;
    for (int line = 0; line < 5000; line++) {
        const struct bar bar = random_bar_within(&random, &wholes[turn]);
        solves += bar.length[3] > 0 && solve_question(knowledge, position_question(&bar));
    }
    ck_assert_int_le(solves, 40);
    /* Nothing was evicted, so this shows how much was solved twice. */
    ck_assert_double_lt((double)budget.used, 8 * bytes_for(wholes[turn]));
    knowledge_free(knowledge);
}

TEST(earlier_boxes_give_way_to_a_bar_that_fits_alone)
{
    const struct bar bars[] = {bar_full(4, 300), bar_full(6, 50), bar_full(12, 14),
                               bar_full(5, 90)};
    struct budget tight = {.limit = (uint64_t)bytes_for(bars[0])};
    struct knowledge *knowledge = knowledge_new(&tight, 1);
    for (size_t at = 0; at < 2 * COUNT_OF(bars); at++)
        ck_assert_uint_gt(ask(knowledge, &bars[at % COUNT_OF(bars)]).bite_count, 0);
    knowledge_free(knowledge);
    ck_assert_uint_eq(tight.used, 0);
}

TEST(a_failure_is_reported_and_can_be_tried_again)
{
    const struct bar bar = bar_full(4, 300);
    const struct question question = position_question(&bar);
    struct budget small = {.limit = 1 << 20};
    void *state;
    require_ok(rows_engine.open(&question, &small, 1, &state, NULL));
    enum status status = STATUS_OK;
    struct cause cause;
    while (status == STATUS_OK && rows_engine.reach(state, &question) == REACH_BY_GROWING)
        status = rows_engine.advance(state, &question, &cause);
    ck_assert_int_eq(status, STATUS_LIMIT);
    ck_assert_ptr_nonnull(strstr(cause.text, "reached --memory 1M"));
    require_ok(rows_engine.advance(state, &question, NULL));
    ck_assert_int_eq(rows_engine.reach(state, &question), REACH_AFRESH);
    rows_engine.free(state);
    ck_assert_uint_eq(small.used, 0);
}
