#include <stdlib.h>

#include "base/random.h"
#include "sheet/opponent.h"
#include "solver/answers/oracle.h"
#include "support/games/variant_rules.h"
#include "support/solved.h"
#include "support/test.h"
#include "support/values/value_rules.h"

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
static bool play_game(const struct referee *referee, struct situation now, struct random *random)
{
    bool has_won = false;
    while (situation_ending(&now) == ENDING_NONE) {
        const bool is_lost = referee_judge(referee, &now).is_p;
        require(!has_won || !is_lost, "it let a win slip");
        has_won = !is_lost;
        const struct square bite = opponent_best_move(referee, &now);
        require(bar_has(&now.bar, bite), "it bit a square that is gone");
        now = situation_after(&now, bite);
        require(now.bar.length[0] > 0, "it ate the poison");
        if (situation_ending(&now) == ENDING_NONE)
            now = situation_after(&now, random_bite(random, &now.bar));
    }
    return has_won;
}

static struct referee solved_referee(struct game game, struct bar whole)
{
    struct knowledge *knowledge = solved_knowledge(question_of_bar(&game, SCOPE_PLAY, &whole));
    struct agenda agenda = {0};
    const struct referee referee = referee_of(knowledge, &(struct situation){game, whole}, &agenda);
    referee_need(&referee, &agenda);
    require_ok(knowledge_solve(knowledge, &agenda, NULL, NULL, NULL));
    return referee;
}

static void play_games(struct bar whole)
{
    const struct referee referee = solved_referee((struct game){0}, whole);
    enum { GAMES = 200 };
    struct random random = {(uint64_t)whole.rows};
    int wins = 0;
    for (int game = 0; game < GAMES; game++)
        wins += play_game(&referee, (struct situation){.bar = random_bar(&random, whole)}, &random);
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

/* That is the definition of the length: the winner can do no better, and nor can the loser. */
TEST_EACH(each_best_move_takes_one_off_the_length_also_on_a_turned_bar, 2)
{
    enum { LEVEL = 24 };
    const struct referee referee =
        solved_referee((struct game){0}, turn ? full_bar(LEVEL, 3) : full_bar(3, LEVEL));
    for (int p = LEVEL; p >= 1; p--) {
        for (int q = p; q >= (p == 1); q--) {
            for (int r = q; r >= 0; r--) {
                const struct bar bar = {3, {p, q, r}};
                struct situation now = {.bar = turn ? bar_turned(&bar) : bar};
                const int64_t length = rules_value(QUANTITY_LENGTH, position_of_bar(&bar));
                now = situation_after(&now, opponent_best_move(&referee, &now));
                const struct bar left = turn ? bar_turned(&now.bar) : now.bar;
                require_value(QUANTITY_LENGTH, position_of_bar(&left), length - 1);
            }
        }
    }
}

/* Both sides play perfectly from a P bar, so the opponent is lost at every turn. */
TEST(without_lengths_it_nibbles_when_lost_and_leaves_the_fewest_replies)
{
    struct referee referee = solved_referee((struct game){0}, full_bar(3, 142));
    referee.length_level = 0;
    struct situation now = {.bar = bar_of_position((struct position){0, 42, 100})};
    while (situation_ending(&now) == ENDING_NONE) {
        const struct situation left = situation_after(&now, opponent_best_move(&referee, &now));
        ck_assert(situation_squares(&left) == situation_squares(&now) - 1);
        const struct verdict replies = referee_judge(&referee, &left);
        for (int row = 0; row < now.bar.rows; row++) {
            struct situation other = now;
            if (--other.bar.length[row] >= now.bar.length[row + 1] && other.bar.length[0] > 0)
                ck_assert_uint_le(replies.bite_count, referee_judge(&referee, &other).bite_count);
        }
        ck_assert_uint_gt(replies.bite_count, 0);
        now = situation_after(&left, opponent_best_move(&referee, &left));
    }
    ck_assert_int_eq(situation_ending(&now), ENDING_POISON_LEFT);
}

TEST_EACH(in_a_variant_best_play_ends_as_the_rules_say, 8)
{
    enum { LEVEL = 14, GAMES = 60 };
    const struct game game = random_variant(turn, LEVEL);
    const struct referee referee = solved_referee(game, full_bar(3, LEVEL));
    struct variant_rules *rules = variant_rules_solve(&game, LEVEL);
    struct random random = {(uint64_t)turn};
    for (int count = 0; count < GAMES; count++) {
        struct situation now = {game, random_bar(&random, full_bar(3, LEVEL))};
        bool is_p = variant_rules_is_p(rules, &game, position_of_bar(&now.bar));
        for (; situation_ending(&now) == ENDING_NONE; is_p = !is_p) {
            const struct square move = opponent_best_move(&referee, &now);
            ck_assert(square_is_pass(move) ? game_has_unused_pass(&now.game)
                                           : bar_has(&now.bar, move));
            now = situation_after(&now, move);
        }
        ck_assert(ending_is_p(situation_ending(&now)) == is_p);
    }
    free(rules);
}

TEST_EACH(the_casual_opponent_errs_at_the_same_rate_on_any_bar, 3)
{
    enum { TURNS = 3000, TOLERANCE = 100 };
    const struct situation starts[] = {
        {.bar = full_bar(2, 3)}, {.bar = full_bar(3, 60)}, {.bar = full_bar(5, 9)}};
    const struct referee referee = solved_referee((struct game){0}, starts[turn].bar);
    struct random random = {7};
    int errors = 0;
    for (int count = 0; count < TURNS; count++) {
        const struct situation left =
            situation_after(&starts[turn], opponent_casual_move(&referee, &starts[turn], &random));
        ck_assert_int_gt(left.bar.length[0], 0);
        errors += !referee_judge(&referee, &left).is_p;
    }
    ck_assert_int_lt(abs(errors - TURNS / CASUAL_ODDS), TOLERANCE);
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
