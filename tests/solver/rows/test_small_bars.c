#include <string.h>

#include "base/number.h"
#include "solver/rows/many/bar_ranks.h"
#include "support/games/rows.h"
#include "support/solved.h"
#include "support/test.h"

static const struct bar shapes[] = {
    {1, {1}},
    {1, {70}},
    {2, {63, 1}},
    {4, {9, 9, 9, 9}},
    {6, {6, 6, 6, 6, 6, 6}},
    {5, {40, 7, 7, 3, 1}},
    {5, {8, 5, 2, 0, 0}},
    {16, {3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3}},
};

TEST_EACH(ranks_count_the_bars_in_dictionary_order, COUNT_OF(shapes))
{
    struct bar_ranks ranks;
    ck_assert(bar_ranks_init(&ranks, &shapes[turn]));
    struct bar bar = {.rows = shapes[turn].rows};
    int64_t rank = 0;
    do {
        const struct bar back = bar_of_rank(&ranks, rank);
        require(bar_rank(&ranks, &bar) == rank, "rank %d", (int)rank);
        require(memcmp(back.length, bar.length, sizeof bar.length) == 0, "bar %d", (int)rank);
        rank++;
    } while (next_bar(&shapes[turn], &bar));
    ck_assert_int_eq(ranks.count, rank);
    bar_ranks_free(&ranks);
}

/* By induction from the empty bar, only the true outcomes pass this on every bar. */
static void check_against_every_bite(const struct small_bars *bars, const struct bar *bar)
{
    struct square squares[BAR_MAX_ROWS];
    const size_t count = small_bars_winning_squares(bars, bar, squares);
    size_t found = 0;
    for (int row = 1; row <= bar->rows; row++) {
        for (struct square square = {row, 1}; bar_has(bar, square); square.column++) {
            const struct bar left = bar_after_bite(bar, square);
            if (!small_bars_is_p(bars, &left))
                continue;
            require(found < count && squares[found].row == row &&
                        squares[found].column == square.column,
                    "missed row %d, square %d", row, (int)square.column);
            found++;
        }
    }
    require(found == count, "a bite that does not win");
    require(small_bars_is_p(bars, bar) == (found == 0 && bar->length[0] > 0), "wrong outcome");
}

TEST_EACH(a_bar_is_p_just_when_no_bite_leaves_a_p_bar, COUNT_OF(shapes))
{
    struct small_bars *bars = solved_small_bars(shapes[turn]);
    struct bar bar = {.rows = shapes[turn].rows};
    do {
        check_against_every_bite(bars, &bar);
    } while (next_bar(&shapes[turn], &bar));
    bar = shapes[turn];
    small_bars_free(bars);
}

/* A square bar is won by leaving an L. 8x10 is the classic bar with two winning first moves. */
TEST(known_first_moves)
{
    struct small_bars *bars = solved_small_bars(full_bar(10, 10));
    struct square squares[BAR_MAX_ROWS];
    const struct bar square = full_bar(10, 10), oblong = full_bar(8, 10);
    ck_assert_uint_eq(small_bars_winning_squares(bars, &square, squares), 1);
    ck_assert(squares[0].row == 2 && squares[0].column == 2);
    ck_assert_uint_eq(small_bars_winning_squares(bars, &oblong, squares), 2);
    ck_assert(squares[0].row == 4 && squares[0].column == 9);
    ck_assert(squares[1].row == 5 && squares[1].column == 6);
    small_bars_free(bars);
}

TEST(work_comes_in_steps_and_memory_goes_back)
{
    struct budget budget = {.limit = 1 << 20};
    const struct bar whole = full_bar(4, 100);
    struct small_bars *bars;
    require_ok(small_bars_new(&whole, &budget, &bars, NULL));
    ck_assert_uint_gt(budget.used, 0);
    int steps = 0;
    for (double share = 0; !small_bars_advance(bars); steps++) {
        ck_assert(small_bars_headway(bars).share > share && small_bars_headway(bars).share < 1);
        share = small_bars_headway(bars).share;
    }
    ck_assert_int_gt(steps, 2);
    ck_assert(small_bars_headway(bars).share == 1);
    small_bars_free(bars);
    ck_assert_uint_eq(budget.used, 0);
}

TEST(refusals_give_the_figure_and_the_way_out)
{
    static const struct {
        int rows;
        int64_t length;
        const char *cause;
    } cases[] = {
        {4, 392, "has 1,009,182,735 positions, and the limit is 1,000,000,000; try 4x391 or less"},
        {16, 17, "has 1,166,803,110 positions, and the limit is 1,000,000,000; try 16x16 or less"},
        {16, 60000, "too many positions"},
        {10, NUMBER_MAX, "too many positions, and the limit is 1,000,000,000; try 10x30 or less"},
        {4, 391, "reached --memory 1M"},
    };
    struct budget budget = {.limit = 1 << 20};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const struct bar whole = full_bar(cases[at].rows, cases[at].length);
        struct small_bars *bars;
        struct cause cause;
        ck_assert_int_eq(small_bars_new(&whole, &budget, &bars, &cause), STATUS_LIMIT);
        ck_assert_msg(strstr(cause.text, cases[at].cause), "%s", cause.text);
        ck_assert(!bars && budget.used == 0);
    }
}
