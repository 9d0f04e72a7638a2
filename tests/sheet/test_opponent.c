#include "sheet/opponent.h"
#include "solver/answers/oracle.h"
#include "support/random.h"
#include "support/solved.h"
#include "support/test.h"

static int64_t square_count(const struct bar *bar)
{
    int64_t count = 0;
    for (int row = 0; row < bar->rows; row++)
        count += bar->length[row];
    return count;
}

static struct bar random_bar(struct random *random, struct bar whole)
{
    for (int row = 0; row < whole.rows; row++)
        whole.length[row] = random_between(random, row == 0, whole.length[max_int(row - 1, 0)]);
    return whole;
}

/* Near the end of a row, so that games are long. */
static struct square random_bite(struct random *random, const struct bar *bar)
{
    struct square square;
    do {
        square.row = 1 + random_below(random, bar->rows);
        square.column = bar->length[square.row - 1] - random_below(random, 4);
    } while (!bar_has(bar, square));
    return square;
}

/* Once the opponent is handed a won bar, it must not be the one to eat the poison. Returns whether
 * it ever was handed one. */
static bool play_game(const struct referee *oracle, struct bar bar, struct random *random)
{
    bool has_won = false;
    while (bar.length[0] > 0) {
        const bool is_lost = referee_judge(oracle, &bar).is_p;
        require(!has_won || !is_lost, "it let a win slip");
        has_won = !is_lost;
        const int64_t before = square_count(&bar);
        const struct square bite = opponent_bite(oracle, &bar);
        require(bar_has(&bar, bite), "it bit a square that is gone");
        bar = bar_after_bite(&bar, bite);
        require(has_won || square_count(&bar) == before - 1, "it took a large bite when lost");
        require(bar.length[0] > 0 || (before == 1 && !has_won), "it ate the poison");
        if (bar.length[0] > 0)
            bar = bar_after_bite(&bar, random_bite(random, &bar));
    }
    return has_won;
}

static struct referee referee_of(struct bar whole)
{
    return (struct referee){
        .knowledge = solved_knowledge(question_of_bar(&(struct game){0}, SCOPE_PLAY, &whole))};
}

static void play_games(struct bar whole)
{
    const struct referee referee = referee_of(whole), *oracle = &referee;
    enum { GAMES = 500 };
    struct random random = {(uint64_t)whole.rows};
    int wins = 0;
    for (int game = 0; game < GAMES; game++)
        wins += play_game(oracle, random_bar(&random, whole), &random);
    ck_assert_int_gt(wins, GAMES * 9 / 10);
}

TEST(it_never_loses_a_won_bar_of_three_rows)
{
    play_games(full_bar(3, 150));
}

TEST(it_never_loses_a_won_bar_of_four_rows)
{
    play_games(full_bar(4, 40));
}

/* Both sides play perfectly from a P bar, so the opponent is lost at every turn. */
TEST(when_lost_it_nibbles_and_leaves_the_fewest_replies)
{
    const struct referee referee = referee_of(full_bar(3, 142)), *oracle = &referee;
    struct bar bar = bar_of_position((struct position){0, 42, 100});
    while (square_count(&bar) > 1) {
        const struct bar left = bar_after_bite(&bar, opponent_bite(oracle, &bar));
        ck_assert_int_eq(square_count(&left), square_count(&bar) - 1);
        const struct verdict replies = referee_judge(oracle, &left);
        for (int row = 0; row < bar.rows; row++) {
            struct bar other = bar;
            if (--other.length[row] >= bar.length[row + 1] && other.length[0] > 0)
                ck_assert_uint_le(replies.bite_count, referee_judge(oracle, &other).bite_count);
        }
        ck_assert_uint_gt(replies.bite_count, 0);
        bar = bar_after_bite(&left, replies.bites[0]);
    }
    const struct square last = opponent_bite(oracle, &bar);
    ck_assert(last.row == 1 && last.column == 1);
}

static bool same_verdict(const struct verdict *a, const struct verdict *b)
{
    bool same = a->is_p == b->is_p && a->bite_count == b->bite_count;
    for (size_t at = 0; same && at < a->bite_count; at++)
        same = a->bites[at].row == b->bites[at].row && a->bites[at].column == b->bites[at].column;
    return same;
}

/* Outcomes everywhere, and the winning squares of every small bar and of a sample of the rest. */
TEST(the_two_solvers_agree_on_three_rows)
{
    enum { LEVEL = 260, SMALL_LEVEL = 30, SAMPLE_GAP = 997 };
    struct small_bars *bars = solved_small_bars(full_bar(3, LEVEL));
    const struct table *table = solved_table((struct demand){LEVEL, LEVEL});
    int64_t count = 0;
    for (int n = 0; n <= LEVEL; n++) {
        for (int q = 0; q <= n; q++) {
            for (int r = 0; r <= q; r++) {
                const struct bar bar = {3, {n, q, r}};
                require(small_bars_is_p(bars, &bar) == (table_level_of(table, n, q, r) == n),
                        "outcome of rows %d %d %d", n, q, r);
                if (n > SMALL_LEVEL && ++count % SAMPLE_GAP != 0)
                    continue;
                const struct verdict a = oracle_ask(table, position_of_bar(&bar));
                struct verdict b = {.is_p = small_bars_is_p(bars, &bar)};
                b.bite_count = small_bars_winning_squares(bars, &bar, b.bites);
                require(same_verdict(&a, &b), "squares of rows %d %d %d", n, q, r);
            }
        }
    }
    small_bars_free(bars);
}
