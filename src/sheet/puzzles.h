/* Won positions of rising difficulty, picked from all the small bars of three rows. */
#ifndef CHOMP3_SHEET_PUZZLES_H
#define CHOMP3_SHEET_PUZZLES_H

#include "sheet/referee.h"

/* The bars have at most PUZZLE_LEVEL squares in a row. */
enum { PUZZLE_COUNT = 12, PUZZLE_LEVEL = 11 };

struct puzzle {
    struct position at;
    int bites, winning_bites; /* the poison is not counted */
    int length;
};

/* The length of the game, times the odds against a winning bite. */
static inline double puzzle_difficulty(const struct puzzle *puzzle)
{
    return (double)(puzzle->length * puzzle->bites) / puzzle->winning_bites;
}

/* The referee must know the plain game and its lengths to PUZZLE_LEVEL. The puzzles all differ, and
 * none is easier than the one before. */
void puzzles_deal(const struct referee *referee, uint64_t seed,
                  struct puzzle puzzles[PUZZLE_COUNT]);

#endif
