/* A perfect player, and a judge of the bars that turn up in a game. */
#ifndef CHOMP3_SHEET_OPPONENT_H
#define CHOMP3_SHEET_OPPONENT_H

#include "sheet/knowledge.h"

/* Who makes the other moves. */
enum opponent { OPPONENT_PERFECT, OPPONENT_CASUAL, OPPONENT_HUMAN, OPPONENT_COUNT };

struct play_settings {
    enum opponent opponent;
    uint64_t seed; /* of the casual opponent's errors, and of the puzzles */
    bool starts_with_puzzles;
};

/* The knowledge must meet SCOPE_PLAY of the bar that the game began with. */
struct referee {
    const struct knowledge *knowledge;
    struct game game;
};

struct verdict referee_judge(const struct referee *referee, const struct bar *bar);

/* The bite from a bar that is not empty. It wins if it can. Otherwise it eats a single square, the
 * one that leaves the fewest winning replies, and the poison only when nothing else is left. */
struct square opponent_bite(const struct referee *referee, const struct bar *bar);

#endif
