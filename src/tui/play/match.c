#include "tui/play/match.h"

#include <stdlib.h>

void match_start(struct match *match, const struct situation *start, enum player first)
{
    match->now = *start;
    match->to_move = first;
    match->turn_count = 0;
}

void match_free(struct match *match)
{
    free(match->turns);
    *match = (struct match){0};
}

enum status match_move(struct match *match, const struct referee *referee, struct square move)
{
    if (match->turn_count == match->capacity) {
        const size_t capacity = 2 * match->capacity + 16;
        struct turn *turns = realloc(match->turns, capacity * sizeof *turns);
        if (!turns)
            return STATUS_NO_MEMORY;
        match->turns = turns;
        match->capacity = capacity;
    }
    const struct situation left = situation_after(&match->now, move);
    match->turns[match->turn_count++] =
        (struct turn){match->to_move, match->now, move, referee_judge(referee, &match->now).is_p,
                      referee_judge(referee, &left).is_p};
    match->now = left;
    match->to_move = player_after(match->to_move);
    return STATUS_OK;
}

void match_rewind(struct match *match, const struct turn *turn, enum player to_move)
{
    match->turn_count = (size_t)(turn - match->turns);
    match->now = turn->before;
    match->to_move = to_move;
}

const struct turn *match_last_turn(const struct match *match)
{
    return match->turn_count > 0 ? &match->turns[match->turn_count - 1] : NULL;
}

const struct turn *match_last_user_turn(const struct match *match)
{
    for (size_t at = match->turn_count; at-- > 0;)
        if (match->turns[at].player == PLAYER_USER || at == 0)
            return &match->turns[at];
    return NULL;
}

enum player match_winner(const struct match *match)
{
    return ending_is_p(situation_ending(&match->now)) ? player_after(match->to_move)
                                                      : match->to_move;
}

const struct turn *match_last_mistake(const struct match *match)
{
    for (size_t at = match->turn_count; at-- > 0;)
        if (turn_is_mistake(&match->turns[at]))
            return &match->turns[at];
    return NULL;
}

size_t match_mistake_count(const struct match *match)
{
    size_t count = 0;
    for (size_t at = 0; at < match->turn_count; at++)
        count += turn_is_mistake(&match->turns[at]);
    return count;
}
