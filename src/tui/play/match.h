/* The record of one game: whose turn it is, and what has been played. */
#ifndef CHOMP3_TUI_PLAY_MATCH_H
#define CHOMP3_TUI_PLAY_MATCH_H

#include "sheet/referee.h"

enum player { PLAYER_USER, PLAYER_OPPONENT };

static inline enum player player_after(enum player player)
{
    return player == PLAYER_USER ? PLAYER_OPPONENT : PLAYER_USER;
}

struct turn {
    enum player player;
    struct situation before;
    struct square move; /* a bite, or BITE_PASS */
    bool faced_p, left_p;
};

/* Whether it let a win go. */
static inline bool turn_is_mistake(const struct turn *turn)
{
    return !turn->faced_p && !turn->left_p;
}

/* {0} is empty. */
struct match {
    struct situation now;
    enum player to_move;
    struct turn *turns;
    size_t turn_count, capacity;
};

void match_start(struct match *match, const struct situation *start, enum player first);
void match_free(struct match *match);

/* The move must be allowed. Failure changes nothing. */
enum status match_move(struct match *match, const struct referee *referee, struct square move);

/* Goes back to before one of its turns. */
void match_rewind(struct match *match, const struct turn *turn, enum player to_move);

/* NULL before any. */
const struct turn *match_last_turn(const struct match *match);

/* If the user has had none, the opponent's opening; NULL before any. */
const struct turn *match_last_user_turn(const struct match *match);

static inline bool match_is_over(const struct match *match)
{
    return situation_ending(&match->now) != ENDING_NONE;
}

/* Of a game that is over. */
enum player match_winner(const struct match *match);

/* The turn at which the loser threw the game away; NULL if they never had a winning move. */
const struct turn *match_last_mistake(const struct match *match);

size_t match_mistake_count(const struct match *match);

#endif
