#include "tui/play/match.h"

#include <stdlib.h>

static enum player opponent_of(enum player player)
{
    return player == PLAYER_USER ? PLAYER_COMPUTER : PLAYER_USER;
}

void match_start(struct match *match, const struct bar *bar, enum player first)
{
    match->bar = *bar;
    match->to_move = first;
    match->turn_count = 0;
}

void match_free(struct match *match)
{
    free(match->turns);
    *match = (struct match){0};
}

enum status match_bite(struct match *match, const struct referee *referee, struct square square)
{
    if (match->turn_count == match->capacity) {
        const size_t capacity = 2 * match->capacity + 16;
        struct turn *turns = realloc(match->turns, capacity * sizeof *turns);
        if (!turns)
            return STATUS_NO_MEMORY;
        match->turns = turns;
        match->capacity = capacity;
    }
    const struct bar left = bar_after_bite(&match->bar, square);
    match->turns[match->turn_count++] =
        (struct turn){match->to_move, match->bar, square, referee_judge(referee, &left).is_p};
    match->bar = left;
    match->to_move = opponent_of(match->to_move);
    return STATUS_OK;
}

void match_rewind(struct match *match, const struct turn *turn)
{
    match->turn_count = (size_t)(turn - match->turns);
    match->bar = turn->before;
    match->to_move = PLAYER_USER;
}

const struct turn *match_last_user_turn(const struct match *match)
{
    for (size_t at = match->turn_count; at-- > 0;)
        if (match->turns[at].player == PLAYER_USER || at == 0)
            return &match->turns[at];
    return NULL;
}

bool match_is_over(const struct match *match)
{
    return match->bar.length[0] <= 1 && match->bar.length[1] == 0;
}

enum player match_winner(const struct match *match)
{
    return match->bar.length[0] == 0 ? match->to_move : opponent_of(match->to_move);
}

const struct turn *match_last_mistake(const struct match *match, const struct referee *referee)
{
    for (size_t at = match->turn_count; at-- > 0 && match_winner(match) == PLAYER_COMPUTER;) {
        const struct turn *turn = &match->turns[at];
        const bool faced_p =
            at > 0 ? match->turns[at - 1].left_p : referee_judge(referee, &turn->before).is_p;
        if (turn->player == PLAYER_USER && !turn->left_p && !faced_p)
            return turn;
    }
    return NULL;
}
