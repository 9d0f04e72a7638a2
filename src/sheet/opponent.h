/* The computer as a player. */
#ifndef CHOMP3_SHEET_OPPONENT_H
#define CHOMP3_SHEET_OPPONENT_H

#include "base/random.h"
#include "sheet/referee.h"

/* Who makes the other moves. */
enum opponent { OPPONENT_PERFECT, OPPONENT_CASUAL, OPPONENT_HUMAN, OPPONENT_COUNT };

/* As --opponent takes it. */
const char *opponent_name(enum opponent opponent);

struct play_settings {
    enum opponent opponent;
    uint64_t seed; /* of the casual opponent's errors, and of the puzzles */
    bool starts_with_puzzles;
};

/* The best move, which may be the pass, in a game that has not ended. Where lengths are known, it
 * wins as fast as it can, and loses as slowly. Elsewhere it takes the largest bite that wins, or
 * else a single square. Of equal losses it picks the one with the fewest winning replies. */
struct square opponent_best_move(const struct referee *referee, const struct situation *situation);

/* A casual player is careless at one turn in this many. */
enum { CASUAL_ODDS = 3 };

/* The best move; or if careless a small bite that loses, where there is one but the poison. */
struct square opponent_casual_move(const struct referee *referee, const struct situation *situation,
                                   struct random *random);

#endif
