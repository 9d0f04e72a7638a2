#include "sheet/opponent.h"

#include <math.h>

#include "base/integer.h"

/* A careless bite takes at most this many squares from its row. */
enum { CARELESS_SQUARES = 2 };

static const struct square poison = {1, 1};

const char *opponent_name(enum opponent opponent)
{
    static const char *const names[OPPONENT_COUNT] = {"perfect", "casual", "human"};
    return names[opponent];
}

/* How long the game would last after a move: its length, or else a guess. */
static double time_left(const struct referee *referee, const struct situation *left,
                        bool knows_lengths)
{
    if (situation_ending(left) != ENDING_NONE)
        return 0;
    return knows_lengths ? (double)referee_length(referee, left) : situation_squares(left);
}

static struct square fastest_win(const struct referee *referee, const struct situation *situation,
                                 const struct verdict *verdict, bool knows_lengths)
{
    struct square best = poison;
    double shortest = INFINITY;
    for (size_t at = 0; at < verdict->bite_count; at++) {
        const struct situation left = situation_after(situation, verdict->bites[at]);
        const double time = time_left(referee, &left, knows_lengths);
        if (time < shortest) {
            shortest = time;
            best = verdict->bites[at];
        }
    }
    return best;
}

/* The first of the last `count` squares of a row, sparing the poison. */
static struct square near_end(const struct bar *bar, int row, int64_t count)
{
    return (struct square){row, max_i64(bar->length[row - 1] - count + 1, row == 1 ? 2 : 1)};
}

static struct square slowest_loss(const struct referee *referee, const struct situation *situation,
                                  bool knows_lengths)
{
    const struct bar *bar = &situation->bar;
    struct square best = poison;
    double longest = -1;
    size_t fewest_replies = SIZE_MAX;
    for (int row = 1; row <= bar->rows; row++) {
        struct square bite = near_end(bar, row, knows_lengths ? bar->length[0] : 1);
        for (; bar_has(bar, bite); bite.column++) {
            /* On a huge bar the squares are counted too roughly to tell this. */
            if (!knows_lengths && bar_has(bar, (struct square){row + 1, bite.column}))
                continue;
            const struct situation left = situation_after(situation, bite);
            const double time = time_left(referee, &left, knows_lengths);
            if (time < longest)
                continue;
            const size_t replies = referee_judge(referee, &left).bite_count;
            if (time > longest || replies < fewest_replies) {
                longest = time;
                fewest_replies = replies;
                best = bite;
            }
        }
    }
    return best;
}

struct square opponent_best_move(const struct referee *referee, const struct situation *situation)
{
    const struct verdict verdict = referee_judge(referee, situation);
    const bool knows_lengths = referee_length(referee, situation) != VALUE_NONE;
    return verdict.bite_count > 0 ? fastest_win(referee, situation, &verdict, knows_lengths)
                                  : slowest_loss(referee, situation, knows_lengths);
}

struct square opponent_casual_move(const struct referee *referee, const struct situation *situation,
                                   struct random *random)
{
    const struct bar *bar = &situation->bar;
    const int rows = random_below(random, CASUAL_ODDS) == 0 ? bar->rows : 0;
    struct square errors[BAR_MAX_ROWS * CARELESS_SQUARES];
    int count = 0;
    for (int row = 1; row <= rows; row++) {
        for (struct square bite = near_end(bar, row, CARELESS_SQUARES); bar_has(bar, bite);
             bite.column++) {
            const struct situation left = situation_after(situation, bite);
            if (!referee_judge(referee, &left).is_p)
                errors[count++] = bite;
        }
    }
    return count > 0 ? errors[random_below(random, count)] : opponent_best_move(referee, situation);
}
