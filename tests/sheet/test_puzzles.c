#include "sheet/puzzles.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"
#include "support/values/value_rules.h"

static void deal(uint64_t seed, struct puzzle *puzzles)
{
    struct budget budget = {.limit = 1 << 28};
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    const struct situation whole = {.bar = full_bar(3, PUZZLE_LEVEL)};
    struct agenda agenda = {0};
    const struct referee referee = referee_of(knowledge, &whole, &agenda);
    referee_need(&referee, &agenda);
    require_ok(knowledge_solve(knowledge, &agenda, NULL, NULL, NULL));
    puzzles_deal(&referee, seed, puzzles);
    knowledge_free(knowledge);
}

static void require_true_to_the_rules(const struct puzzle *puzzle)
{
    const struct bar bar = bar_of_position(puzzle->at);
    int bites = 0, winning = 0;
    for (int row = 1; row <= 3; row++) {
        for (struct square bite = {row, 1 + (row == 1)}; bar_has(&bar, bite); bite.column++) {
            bites++;
            winning += rules_is_p(move_of_square(puzzle->at, bite).to);
        }
    }
    ck_assert_int_gt(winning, 0);
    ck_assert_int_eq(puzzle->winning_bites, winning);
    ck_assert_int_eq(puzzle->bites, bites);
    require_value(QUANTITY_LENGTH, puzzle->at, puzzle->length);
}

TEST_EACH(puzzles_are_won_and_differ_and_get_harder, 5)
{
    struct puzzle puzzles[PUZZLE_COUNT], again[PUZZLE_COUNT], others[PUZZLE_COUNT];
    deal((uint64_t)turn, puzzles);
    deal((uint64_t)turn, again);
    deal((uint64_t)turn + 1, others);
    int shared = 0;
    for (int at = PUZZLE_COUNT; at-- > 0;) {
        require_true_to_the_rules(&puzzles[at]);
        ck_assert(position_equal(puzzles[at].at, again[at].at));
        shared += position_equal(puzzles[at].at, others[at].at);
        for (int before = 0; before < at; before++) {
            ck_assert(!position_equal(puzzles[before].at, puzzles[at].at));
            ck_assert(puzzle_difficulty(&puzzles[before]) <= puzzle_difficulty(&puzzles[at]));
        }
    }
    ck_assert_int_lt(shared, PUZZLE_COUNT / 2);
    ck_assert_int_gt(puzzles[PUZZLE_COUNT - 1].length, 3 * (int64_t)puzzles[0].length);
}
