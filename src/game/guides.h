/* The guides, which follow lines of P-positions: hexagons and donuts, which are dots and are exact
 * for any k from 0 to INT64_MAX, and the three lines of a k sheet. */
#ifndef CHOMP3_GAME_GUIDES_H
#define CHOMP3_GAME_GUIDES_H

#include "game/position.h"

/* Equal to no coordinate. */
enum { GUIDE_NONE = -1 };

/* The i with |i - (2 - sqrt 2) k| < 0.208, or GUIDE_NONE. */
int64_t guide_hexagon_i(int64_t k);

/* (k - 1)(sqrt 2 - 1), rounded to the nearest, or GUIDE_NONE for k = 0. */
int64_t guide_donut_j(int64_t k);

static inline bool guide_is_hexagon(struct position at)
{
    return at.i == guide_hexagon_i(at.k);
}

static inline bool guide_is_donut(struct position at)
{
    return at.j == guide_donut_j(at.k);
}

/* Friedman and Landsberg's three lines, near which the P dots of a k sheet are seen to lie. Two
 * fall from i = k / sqrt 2 at j = 0 to guide_lines_meet(), and the flat one goes on from there. On
 * a level sheet they are, in this order, B-C, C-D and A-B. */
enum guide_line { GUIDE_SHALLOW, GUIDE_STEEP, GUIDE_FLAT, GUIDE_LINE_COUNT };

/* "shallow", "steep" or "flat" */
const char *guide_line_name(enum guide_line line);

/* Of i against j. */
double guide_line_slope(enum guide_line line);
double guide_line_i(enum guide_line line, double j, double k);

/* The j at which the shallow line meets the flat one, and the steep one reaches i = 0. */
double guide_lines_meet(double k);

/* By the distance in i. */
enum guide_line guide_nearest_line(struct position at);

#endif
