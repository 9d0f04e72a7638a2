/* A game on a board, with its turns, hints and the computer's pauses. Play, the puzzles and the
 * tour each hold one, and hand it their keys. */
#ifndef CHOMP3_TUI_PLAY_BOUT_H
#define CHOMP3_TUI_PLAY_BOUT_H

#include "tui/play/match.h"
#include "tui/sheet/viewer.h"
#include "tui/widgets/board.h"

enum bout_phase {
    BOUT_SOLVING,
    BOUT_HUMAN,
    BOUT_COMPUTER, /* its move is on show, and has yet to be made */
    BOUT_MISTAKE,  /* the user's is on show with its answer, and is taken back next */
    BOUT_OVER,
};

struct bout {
    /* Its holder sets these. */
    enum opponent opponent;
    bool is_coached; /* the game stops at each of the user's mistakes */
    bool is_held;    /* the computer does not move */

    struct context *context;
    enum bout_phase phase;
    struct situation start;
    struct board board;
    struct match match;
    struct referee referee;
    uint64_t round; /* counts the games, so that a casual opponent varies */
    struct square reply;
    double reply_time;
    bool hinted;
    struct cause refusal; /* why the last click or key changed nothing, or "" */
};

/* `bout` is all zeros, or has been opened before. The bar must not be empty. */
void bout_open(struct bout *bout, const struct viewer *viewer, const struct situation *start);
void bout_free(struct bout *bout);

/* Its holder's `need` and `settle` call these. Nothing else may be called after it has been off
 * the screen until it has settled again. */
void bout_need(const struct bout *bout, struct agenda *agenda);
void bout_settle(struct bout *bout);

/* Carries out those of GROUP_BITES and GROUP_BOARD, the pass, and going second. */
void bout_act(struct bout *bout, enum action action, int argument);
void bout_type(struct bout *bout, const char *typed);

/* Moves the cursor. True for a click on the bar, which should do what Enter does. */
bool bout_mouse(struct bout *bout, struct mouse mouse);

void bout_restart(struct bout *bout, enum player first);
void bout_set_opponent(struct bout *bout, enum opponent opponent);

/* Goes back to before a turn, with the cursor on its bite. */
void bout_rewind(struct bout *bout, const struct turn *turn);

static inline bool bout_is_human(const struct bout *bout, enum player player)
{
    return player == PLAYER_USER || bout->opponent == OPPONENT_HUMAN;
}

static inline bool bout_is_won(const struct bout *bout)
{
    return bout->phase == BOUT_OVER && match_winner(&bout->match) == PLAYER_USER;
}

/* In a game that a human has lost, where it was thrown away; or NULL. */
const struct turn *bout_fatal_turn(const struct bout *bout);

#endif
