/* Choosing engines, and sharing one budget between them. */

#include <stdio.h>
#include <string.h>

#include "base/format.h"
#include "base/number.h"
#include "base/random.h"
#include "game/notation.h"
#include "sheet/engines/engines.h"
#include "solver/answers/oracle.h"
#include "support/solved.h"
#include "support/test.h"

static const struct game plain = {0};

static struct question sheet_question(enum slice_kind kind, int64_t index)
{
    return question_of_subject(&(struct subject){.slice = {kind, index}});
}

static enum status solve(struct knowledge *knowledge, struct question question, struct cause *cause)
{
    return knowledge_solve(knowledge, &(struct agenda){1, 1, {question}}, NULL, NULL, cause);
}

static void require_figure(const struct cause *cause, const char *name, struct demand demand)
{
    char words[128];
    snprintf(words, sizeof words, "%s needs about %s", name,
             format_size((uint64_t)table_bytes(demand, true)).text);
    require(strstr(cause->text, words), "\"%s\" lacks \"%s\"", cause->text, words);
}

TEST(too_much_is_refused_at_once_with_the_figure)
{
    struct budget budget = {.limit = UINT64_C(1) << 30};
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    struct cause cause;
    ck_assert_int_eq(solve(knowledge, sheet_question(SLICE_LEVEL, 1000000), &cause), STATUS_LIMIT);
    require_figure(&cause, "level 1,000,000", (struct demand){1000000, 1000000});
    ck_assert_int_eq(solve(knowledge, sheet_question(SLICE_K, 1000000), &cause), STATUS_LIMIT);
    require_figure(&cause, "k = 1,000,000", (struct demand){EVERY_LEVEL, 1000000});
    ck_assert_int_eq(solve(knowledge, sheet_question(SLICE_LEVEL, NUMBER_MAX), &cause),
                     STATUS_LIMIT);
    ck_assert_ptr_nonnull(strstr(cause.text, "needs over"));
    ck_assert_uint_eq(budget.used, 0);
    require_ok(
        solve(knowledge, question_of_position(&plain, (struct position){NUMBER_MAX, 0, 5}), NULL));
    knowledge_free(knowledge);
}

static void require_same_verdict(struct knowledge *knowledge, struct position at)
{
    const struct question question = question_of_position(&plain, at);
    require(solve(knowledge, question, NULL) == STATUS_OK, "%s is refused",
            notation_position(at).text);
    const struct verdict got = knowledge_judge(knowledge, &question);
    const struct verdict expected = oracle_ask(solved_table(demand_of_position(at)), at);
    bool same =
        got.is_p == expected.is_p && got.l == expected.l && got.bite_count == expected.bite_count;
    for (size_t bite = 0; same && bite < got.bite_count; bite++)
        same = square_equal(got.bites[bite], expected.bites[bite]);
    require(same, "at %s", notation_position(at).text);
}

/* The budget is a sixth of what a table of these rows would take. */
TEST(full_bars_and_far_positions_need_no_table)
{
    enum { K = 10000 };
    struct budget budget = {.limit =
                                (uint64_t)table_bytes((struct demand){EVERY_LEVEL, K}, true) / 6};
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    struct random random = {1};
    for (int64_t k = 0; k <= K; k += 1 + k / 40) {
        require_same_verdict(knowledge, (struct position){0, 0, 2 * k});
        const int64_t near_line = max_i64(0, (int64_t)(0.5858 * (double)k) - 4);
        for (int64_t i = near_line; i < near_line + 9; i++) {
            require_same_verdict(knowledge,
                                 (struct position){i, k + 70 + random_below(&random, 9), k});
            require_same_verdict(knowledge,
                                 (struct position){i, NUMBER_MAX - random_below(&random, 9), k});
        }
        require_same_verdict(knowledge,
                             (struct position){random_between(&random, k, 2 * k), k / 2 + 64, k});
        require_same_verdict(knowledge,
                             (struct position){random_between(&random, 0, k), 2 * k + 64, k});
    }
    knowledge_free(knowledge);
    ck_assert_uint_eq(budget.used, 0);
}

TEST(what_is_not_needed_gives_way_and_what_is_held_does_not)
{
    const struct question large = sheet_question(SLICE_LEVEL, 5000);
    const struct bar bar = full_bar(4, 120);
    const struct question play = question_of_bar(&plain, SCOPE_PLAY, &bar);
    struct budget budget = {.limit = (uint64_t)table_bytes(question_demand(&large), true)};
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    require_ok(solve(knowledge, play, NULL));
    require_ok(solve(knowledge, large, NULL));
    ck_assert(!knowledge_meets(knowledge, &play));

    struct sheet *sheet;
    require_ok(
        sheet_open(knowledge, &(struct subject){.slice = {SLICE_LEVEL, 5000}}, &sheet, NULL));
    const struct bar larger = full_bar(4, 150);
    const struct agenda both = {
        2, 2, {sheet_question(SLICE_LEVEL, 10), question_of_bar(&plain, SCOPE_PLAY, &larger)}};
    ck_assert_int_eq(knowledge_plan(knowledge, &both, NULL), STATUS_LIMIT);
    ck_assert(knowledge_meets(knowledge, &large) && knowledge_could_fit(knowledge, &both));
    sheet_free(sheet);
    require_ok(knowledge_solve(knowledge, &both, NULL, NULL, NULL));
    knowledge_free(knowledge);
    ck_assert_uint_eq(budget.used, 0);
}

TEST(a_wish_never_takes_the_memory_of_a_need)
{
    const struct question sheet = sheet_question(SLICE_LEVEL, 3000), fate = question_of_fate(3000);
    struct budget budget = {.limit = (uint64_t)table_bytes(question_demand(&sheet), true)};
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    require_ok(knowledge_plan(knowledge, &(struct agenda){2, 1, {sheet, fate}}, NULL));
    while (knowledge_step(knowledge) != STEP_IDLE)
        continue;
    ck_assert(knowledge_meets(knowledge, &sheet));
    ck_assert_int_eq(knowledge_state(knowledge, &fate).status, STATUS_LIMIT);
    knowledge_free(knowledge);
}

/* With not a byte to spare, so that a k sheet has to do without most of its cache. */
TEST_EACH(an_admitted_sheet_opens_and_is_right, 8)
{
    const struct subject subject = {
        .slice = {turn % 2 ? SLICE_K : SLICE_LEVEL, INT64_C(30) << 3 * (turn / 2)}};
    const struct question question = question_of_subject(&subject);
    struct budget budget = {.limit = (uint64_t)table_bytes(question_demand(&question), true) + 1};
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    struct sheet *sheet;
    require_ok(solve(knowledge, question, NULL));
    require_ok(sheet_open(knowledge, &subject, &sheet, NULL));
    struct random random = {(uint64_t)turn};
    for (int sample = 0; sample < 2000; sample++) {
        const int64_t side = subject.slice.index / 2;
        const struct dot dot = {random_between(&random, 0, side), random_between(&random, 0, side)};
        const struct verdict verdict = sheet_verdict(sheet, dot);
        const bool row_3_wins =
            verdict.bite_count > 0 && verdict.bites[verdict.bite_count - 1].row == 3;
        require(row_3_wins == ((sheet_facts_at(sheet, dot).wins & MOVE_BIT(MOVE_4)) != 0),
                "sample %d", sample);
    }
    sheet_free(sheet);
    knowledge_free(knowledge);
    ck_assert_uint_eq(budget.used, 0);
}

static enum reach find_it_irregular(const void *state, const struct question *question)
{
    const enum reach reach = periods_engine.reach(state, question);
    return reach == REACH_MET ? REACH_NEVER : reach;
}

TEST(a_question_that_one_engine_gives_up_goes_to_the_next)
{
    struct engine doubter = periods_engine;
    doubter.reach = find_it_irregular;
    struct budget budget = {.limit = UINT64_C(1) << 30};
    struct knowledge *knowledge = knowledge_of_engines(
        (const struct engine *const[]){&doubter, &table_engine, NULL}, &budget, 1);
    require_same_verdict(knowledge, (struct position){75, NUMBER_MAX, 120});
    const struct question sheet = sheet_question(SLICE_K, 120);
    ck_assert(knowledge_meets(knowledge, &sheet));
    knowledge_free(knowledge);
}

static struct question in_game(struct question question, struct game game, enum quantity quantity)
{
    question.game = game;
    question.quantity = quantity;
    return question;
}

/* The least limit, to a kilobyte, within which the agenda is admitted. */
static uint64_t admitted_bytes(const struct agenda *agenda)
{
    uint64_t low = 0, high = UINT64_C(1) << 32;
    while (high - low > 1024) {
        struct budget budget = {.limit = (low + high) / 2};
        struct knowledge *knowledge = knowledge_new(&budget, 1);
        *(knowledge_admit(knowledge, agenda, 0, NULL, NULL) == STATUS_OK ? &high : &low) =
            budget.limit;
        knowledge_free(knowledge);
    }
    return high;
}

TEST_EACH(two_needs_of_one_engine_are_admitted_just_if_they_can_be_planned, 5)
{
    const struct question low = sheet_question(SLICE_LEVEL, 300);
    const struct question high = sheet_question(SLICE_LEVEL, 400);
    const struct question thin = question_of_position(&plain, (struct position){5000, 0, 9});
    struct game one = {0}, other = {0};
    require_ok(game_declare(&one, (struct declaration){{2, 0, 2}, false}, NULL));
    require_ok(game_declare(&other, (struct declaration){{1, 1, 0}, false}, NULL));
    const struct agenda agenda = (const struct agenda[]){
        {2, 2, {low, high}},
        {2, 2, {in_game(low, plain, QUANTITY_GRUNDY), in_game(high, plain, QUANTITY_GRUNDY)}},
        {2, 2, {in_game(low, plain, QUANTITY_GRUNDY), in_game(low, plain, QUANTITY_GRUNDY)}},
        {2, 2, {in_game(thin, plain, QUANTITY_LENGTH), in_game(high, plain, QUANTITY_LENGTH)}},
        {2, 2, {in_game(low, one, QUANTITY_OUTCOME), in_game(high, other, QUANTITY_OUTCOME)}},
    }[turn];
    const uint64_t enough = admitted_bytes(&agenda);
    for (uint64_t less = 0; less <= 2048; less += 2048) {
        struct budget budget = {.limit = enough - less};
        struct knowledge *knowledge = knowledge_new(&budget, 1);
        ck_assert_int_eq(knowledge_plan(knowledge, &agenda, NULL), less ? STATUS_LIMIT : STATUS_OK);
        knowledge_free(knowledge);
    }
}

TEST(work_is_named_by_what_makes_it_dear)
{
    const struct question thin = question_of_position(&plain, (struct position){20000, 0, 100});
    const struct game with_pass = {.pass = PASS_UNUSED};
    const struct {
        struct question question;
        const char *name;
    } cases[] = {
        {thin, "k = 100"},
        {in_game(thin, plain, QUANTITY_GRUNDY), "level 20,100 with Grundy values"},
        {in_game(thin, with_pass, QUANTITY_OUTCOME), "level 20,100 with a pass"},
        {in_game(sheet_question(SLICE_K, 7), with_pass, QUANTITY_OUTCOME), "k = 7 with a pass"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const struct work_name name = question_name(&cases[at].question);
        ck_assert_str_eq(name.text, cases[at].name);
    }
}
