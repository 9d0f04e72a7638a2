/* These are short, because they also run under ThreadSanitizer. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "sheet/engines/engines.h"
#include "support/games/variant_rules.h"
#include "support/solved.h"
#include "support/test.h"

static struct knowledge *knowledge_within(struct budget *budget)
{
    static const struct engine *const engines[] = {&table_engine, &variant_engine, NULL};
    return knowledge_of_engines(engines, budget, 1);
}

static enum status solve(struct knowledge *knowledge, struct question question, struct cause *cause)
{
    return knowledge_solve(knowledge, &(struct agenda){1, 1, {question}}, NULL, NULL, cause);
}

static struct question sheet_question(struct game game, enum slice_kind kind, int64_t index)
{
    return question_of_subject(&(struct subject){game, .slice = {kind, index}});
}

static struct game declared_game(enum pass_state pass)
{
    struct game game = {.pass = pass};
    declare_rows(&game, false, 5, 5, 3);
    return game;
}

TEST_EACH(play_is_judged_before_the_pass_and_after_it, 2)
{
    const struct game game = turn ? declared_game(PASS_UNUSED) : (struct game){.pass = PASS_UNUSED};
    const struct game games[] = {game, game_after_pass(&game)};
    const struct bar whole = full_bar(3, 20);
    struct budget budget = {.limit = 1 << 24};
    struct knowledge *knowledge = knowledge_within(&budget);
    struct variant_rules *rules = variant_rules_solve(&game, 20);
    require_ok(solve(knowledge, question_of_bar(&game, SCOPE_PLAY, &whole), NULL));
    struct random random = {1};
    for (int round = 0; round < 2000; round++) {
        const int64_t p = random_between(&random, 0, 20), q = random_between(&random, 0, p);
        const struct position at = position_of_rows(p, q, random_between(&random, 0, q));
        const struct question question = question_of_position(&games[round % 2], at);
        require(knowledge_meets(knowledge, &question), "a position of the play is not known");
        const struct verdict found = knowledge_judge(knowledge, &question),
                             expected = variant_rules_verdict(rules, &question.game, at);
        require_same_verdict(&found, &expected, at);
    }
    free(rules);
    knowledge_free(knowledge);
    ck_assert_uint_eq(budget.used, 0);
}

TEST(a_table_answers_for_no_other_game)
{
    struct budget budget = {.limit = 1 << 24};
    struct knowledge *knowledge = knowledge_within(&budget);
    require_ok(solve(knowledge, sheet_question(declared_game(PASS_NONE), SLICE_LEVEL, 60), NULL));
    require_ok(solve(knowledge, sheet_question((struct game){.pass = PASS_UNUSED}, SLICE_LEVEL, 60),
                     NULL));
    struct game other = {0};
    declare_rows(&other, true, 5, 5, 3);
    const struct question unmet[] = {
        sheet_question(other, SLICE_LEVEL, 10),
        sheet_question(declared_game(PASS_UNUSED), SLICE_LEVEL, 10),
        sheet_question(declared_game(PASS_NONE), SLICE_LEVEL, 61),
        sheet_question(declared_game(PASS_NONE), SLICE_K, 7),
        sheet_question((struct game){.pass = PASS_USED}, SLICE_K, 1),
        question_of_fate(1),
    };
    for (size_t at = 0; at < COUNT_OF(unmet); at++)
        ck_assert_msg(!knowledge_meets(knowledge, &unmet[at]), "question %zu", at);
    const struct question met = sheet_question(declared_game(PASS_USED), SLICE_K, 6);
    ck_assert(knowledge_meets(knowledge, &met));
    knowledge_free(knowledge);
}

TEST(the_next_level_grows_the_same_table)
{
    struct budget budget = {.limit = 1 << 26};
    struct knowledge *knowledge = knowledge_within(&budget);
    const struct solution *first = NULL;
    for (int64_t level = 1000; level < 1100; level += 10) {
        const struct question question =
            sheet_question(declared_game(PASS_NONE), SLICE_LEVEL, level);
        require_ok(solve(knowledge, question, NULL));
        struct solution *solution = knowledge_hold(knowledge, &question);
        first = first ? first : solution;
        ck_assert_ptr_eq(solution, first);
        knowledge_release(solution);
    }
    knowledge_free(knowledge);
}

TEST(a_small_k_is_solved_far_out_in_little_memory)
{
    /* With two rows, the P-positions that a pass leaves have i = 1. */
    const struct game game = {.pass = PASS_UNUSED};
    struct budget budget = {.limit = 1 << 26};
    struct knowledge *knowledge = knowledge_within(&budget);
    const struct question far = question_of_position(&game, (struct position){1, 30000, 0});
    require_ok(solve(knowledge, far, NULL));
    ck_assert(square_equal(knowledge_judge(knowledge, &far).bites[0], BITE_PASS));
    const struct question higher = question_of_position(&game, (struct position){0, 0, 65});
    ck_assert(!knowledge_meets(knowledge, &higher));
    require_ok(solve(knowledge, higher, NULL));
    knowledge_free(knowledge);
}

TEST_EACH(a_sheet_opens_in_just_the_memory_that_it_was_admitted_with, 8)
{
    const struct slice slices[] = {
        {SLICE_LEVEL, 0}, {SLICE_LEVEL, 1500}, {SLICE_K, 0}, {SLICE_K, 400}};
    const struct subject subject = {random_variant(turn, 30), .slice = slices[turn / 2]};
    const struct question question = question_of_subject(&subject);
    double bytes;
    require_ok(variant_engine.admit(&question, &bytes, NULL));
    struct budget budget = {.limit = (uint64_t)bytes};
    struct knowledge *knowledge = knowledge_within(&budget);
    struct sheet *sheet;
    require_ok(solve(knowledge, question, NULL));
    require_ok(sheet_open(knowledge, &subject, &sheet, NULL));
    sheet_free(sheet);
    knowledge_free(knowledge);
}

TEST(what_cannot_be_solved_is_refused_with_the_reason)
{
    const struct game game = declared_game(PASS_NONE);
    const struct bar four_rows = full_bar(4, 5);
    struct question fate = question_of_fate(5);
    fate.game = game;
    const struct {
        struct question question;
        enum status status;
        const char *reason;
    } cases[] = {
        {sheet_question(game, SLICE_LEVEL, 20000), STATUS_LIMIT,
         "level 20,000 with declarations needs about 1."},
        {sheet_question(game, SLICE_LEVEL, 100000), STATUS_LIMIT, "only up to k = 64,000"},
        {sheet_question(game, SLICE_K, NUMBER_MAX), STATUS_LIMIT, "would need over"},
        {question_of_position(&game, (struct position){NUMBER_MAX, 5, 3}), STATUS_LIMIT,
         "of memory"},
        {question_of_position(&game, (struct position){5, 100000000, 3}), STATUS_LIMIT,
         "G of memory"},
        {question_of_bar(&game, SCOPE_PLAY, &four_rows), STATUS_INVALID, "three rows at most"},
        {fate, STATUS_INVALID, "only who wins"},
    };
    struct budget budget = {.limit = 1 << 26};
    struct knowledge *knowledge = knowledge_within(&budget);
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct cause cause;
        ck_assert_int_eq(solve(knowledge, cases[at].question, &cause), cases[at].status);
        ck_assert_msg(strstr(cause.text, cases[at].reason), "%s", cause.text);
    }
    ck_assert_uint_eq(budget.used, 0);
    knowledge_free(knowledge);
}

static void *work(void *knowledge)
{
    while (knowledge_step(knowledge) != STEP_IDLE)
        continue;
    return NULL;
}

/* Compares the highest levels that are met, whose columns the other thread is still filling. */
static void compare_sheets(struct knowledge *growing, struct knowledge *whole, struct game game,
                           int64_t level)
{
    const struct subject subject = {game, .slice = {SLICE_LEVEL, level}};
    struct sheet *sheet, *expected;
    require_ok(sheet_open(growing, &subject, &sheet, NULL));
    require_ok(sheet_open(whole, &subject, &expected, NULL));
    for (int64_t k = 0; k <= level; k++) {
        const struct dot dot = {(level - k) * (k % 8) / 8, k};
        const struct verdict found = sheet_verdict(sheet, dot),
                             right = sheet_verdict(expected, dot);
        require_same_verdict(&found, &right, slice_position(subject.slice, dot));
    }
    sheet_free(sheet);
    sheet_free(expected);
}

TEST(a_reader_sees_only_what_is_right_while_the_table_grows)
{
    enum { LEVEL = 2000 };
    const struct game game = declared_game(PASS_UNUSED);
    const struct question last = sheet_question(game, SLICE_LEVEL, LEVEL);
    struct budget budget = {.limit = 1 << 28};
    struct knowledge *growing = knowledge_within(&budget), *whole = knowledge_within(&budget);
    require_ok(solve(whole, last, NULL));
    require_ok(solve(growing, sheet_question(game, SLICE_LEVEL, 100), NULL));
    require_ok(knowledge_plan(growing, &(struct agenda){1, 1, {last}}, NULL));
    pthread_t worker;
    ck_assert_int_eq(pthread_create(&worker, NULL, work, growing), 0);
    for (int64_t level = 100; level < LEVEL;) {
        for (struct question next = sheet_question(game, SLICE_LEVEL, level + 1);
             knowledge_meets(growing, &next); next = sheet_question(game, SLICE_LEVEL, level + 1))
            level++;
        compare_sheets(growing, whole, game, level);
    }
    pthread_join(worker, NULL);
    knowledge_free(growing);
    knowledge_free(whole);
}
