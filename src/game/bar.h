/* A chocolate bar of any number of rows, and the bites that can be taken from it. */
#ifndef CHOMP3_GAME_BAR_H
#define CHOMP3_GAME_BAR_H

#include <stdbool.h>
#include <stdint.h>

#include "game/position.h"

enum { BAR_MAX_ROWS = 64 };

/* Row lengths never rise, and are 0 from `rows` on. An eaten row still counts in `rows`. */
struct bar {
    int rows;
    int64_t length[BAR_MAX_ROWS];
};

/* Both count from 1, as users do. Square 1 of row 1 is the poison. */
struct square {
    int row;
    int64_t column;
};

/* The pass as a bite. It eats nothing. */
#define BITE_PASS ((struct square){0, 0})

static inline bool square_is_pass(struct square square)
{
    return square.row == 0;
}

struct bar bar_full(int rows, int64_t length);
struct bar bar_of_position(struct position at);

/* That of its first three rows. */
struct position position_of_bar(const struct bar *bar);

/* False if a fourth row has a square. */
bool bar_to_position(const struct bar *bar, struct position *at);

/* Whether every square of `part` is in `whole`. */
bool bar_holds(const struct bar *whole, const struct bar *part);

/* Whether they have the same squares. */
bool bar_equal(const struct bar *a, const struct bar *b);

/* The number of rows that have a square. */
int bar_height(const struct bar *bar);

bool bar_has(const struct bar *bar, struct square square);

/* What is left after eating `square`, with all to its right and in shorter rows. */
struct bar bar_after_bite(const struct bar *bar, struct square square);

/* What is left when no row is longer than `level`. */
struct bar bar_cut(const struct bar *bar, int64_t level);

/* Its columns as rows, which is the same game. It must have at most BAR_MAX_ROWS columns. */
struct bar bar_turned(const struct bar *bar);

/* The square to eat in order to make this move. */
struct square move_square(struct move move);

/* The move that eats this square, which the position must have. */
struct move move_of_square(struct position from, struct square square);

/* The type of the bite of a square that the bar has. */
enum move_type bar_move_type(const struct bar *bar, struct square square);

static inline bool square_equal(struct square a, struct square b)
{
    return a.row == b.row && a.column == b.column;
}

#endif
