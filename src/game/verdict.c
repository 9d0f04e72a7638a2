#include "game/verdict.h"

struct winning_moves verdict_moves(const struct verdict *verdict, struct position at)
{
    struct winning_moves moves; /* left unset: it is large, and most of it is not used */
    for (moves.count = 0; moves.count < verdict->bite_count; moves.count++) {
        const struct move move = move_of_square(at, verdict->bites[moves.count]);
        size_t place = moves.count;
        for (; place > 0 && moves.list[place - 1].type > move.type; place--)
            moves.list[place] = moves.list[place - 1];
        moves.list[place] = move;
    }
    return moves;
}
