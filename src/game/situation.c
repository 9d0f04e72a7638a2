#include "game/situation.h"

struct situation situation_after(const struct situation *situation, struct square move)
{
    if (square_is_pass(move))
        return (struct situation){game_after_pass(&situation->game), situation->bar};
    return (struct situation){situation->game, bar_after_bite(&situation->bar, move)};
}

enum ending situation_ending(const struct situation *situation)
{
    const struct bar *bar = &situation->bar;
    struct position at;
    const struct declaration *declared =
        bar_to_position(bar, &at) ? game_declaration_at(&situation->game, at) : NULL;
    if (declared)
        return declared->is_p ? ENDING_DECLARED_P : ENDING_DECLARED_N;
    if (bar->length[0] == 0)
        return ENDING_POISON_EATEN;
    return bar->length[0] == 1 && bar->length[1] == 0 ? ENDING_POISON_LEFT : ENDING_NONE;
}

double situation_squares(const struct situation *situation)
{
    double squares = 0;
    for (int row = 0; row < situation->bar.rows; row++)
        squares += (double)situation->bar.length[row];
    return squares;
}
