#include "sheet/bar_oracle.h"

#include "solver/answers/oracle.h"

static struct bar_verdict ask_table(const struct table *table, const struct bar *bar)
{
    const struct verdict verdict = oracle_ask(table, position_of_bar(bar));
    struct bar_verdict answer = {.is_p = verdict.is_p};
    for (int row = 1; row <= bar->rows; row++) {
        for (size_t at = 0; at < verdict.move_count; at++) {
            const struct square square = move_square(verdict.moves[at]);
            if (square.row == row)
                answer.squares[answer.square_count++] = square;
        }
    }
    return answer;
}

struct bar_verdict bar_oracle_ask(struct bar_oracle oracle, const struct bar *bar)
{
    if (!oracle.small_bars)
        return ask_table(oracle.table, bar);
    struct bar_verdict answer = {.is_p = small_bars_is_p(oracle.small_bars, bar)};
    answer.square_count = small_bars_winning_squares(oracle.small_bars, bar, answer.squares);
    return answer;
}
