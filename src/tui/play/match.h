/* One game between the user and the computer: whose turn it is, and what has been played. */
#ifndef CHOMP3_TUI_PLAY_MATCH_H
#define CHOMP3_TUI_PLAY_MATCH_H

#include "sheet/opponent.h"

enum player { PLAYER_USER, PLAYER_COMPUTER };

struct turn {
    enum player player;
    struct bar before;
    struct square bite;
    bool left_p;
};

/* {0} is empty. */
struct match {
    struct bar bar;
    enum player to_move;
    struct turn *turns;
    size_t turn_count, capacity;
};

void match_start(struct match *match, const struct bar *bar, enum player first);
void match_free(struct match *match);

/* The bar must have the square. Failure changes nothing. */
enum status match_bite(struct match *match, const struct referee *referee, struct square square);

/* Goes back to before one of its turns, with the user to move. */
void match_rewind(struct match *match, const struct turn *turn);

/* If the user has had none, the computer's opening; NULL before any bite. */
const struct turn *match_last_user_turn(const struct match *match);

/* The game ends when the poison is eaten, or is all that is left. */
bool match_is_over(const struct match *match);
enum player match_winner(const struct match *match);

/* In a game that the user has lost, the last turn at which they missed a winning bite; or NULL. */
const struct turn *match_last_mistake(const struct match *match, const struct referee *referee);

#endif
