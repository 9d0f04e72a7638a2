/* Where the picks (n, q, r) are seen to lie. This is an observation and no theorem: it says where
 * to look first, and whatever relies on it checks it. */
#ifndef CHOMP3_SOLVER_COMMON_LINES_H
#define CHOMP3_SOLVER_COMMON_LINES_H

#include <math.h>

/* A level climbs through the rows along the flat line, the lower one, and, unless that has ended
 * it, the upper one. A row meets them in the opposite order as the levels pass. */
enum pick_line { LINE_LOWER, LINE_UPPER };

/* The share of levels that go on to the upper line, and of rows that are endless. */
#define OPEN_SHARE (M_SQRT2 - 1)

/* Each gives the third of n, q and r on the line. */
static inline double line_column(enum pick_line line, double n, double r)
{
    return line == LINE_LOWER ? M_SQRT2 * (n - r) : (2 + M_SQRT2) * r - M_SQRT2 * n;
}

static inline double line_level(enum pick_line line, double q, double r)
{
    return line == LINE_LOWER ? r + M_SQRT1_2 * q : (1 + M_SQRT2) * r - M_SQRT1_2 * q;
}

static inline double line_row(enum pick_line line, double n, double q)
{
    return line == LINE_LOWER ? n - M_SQRT1_2 * q : OPEN_SHARE * (n + M_SQRT1_2 * q);
}

/* The i of an endless row on the flat line, which it joins at level 2r. */
static inline double flat_i(double r)
{
    return (2 - M_SQRT2) * r;
}

static inline double flat_row(double i)
{
    return (1 + M_SQRT1_2) * i;
}

/* The row at which level n turns from the lower line to the upper. */
static inline double turning_row(double n)
{
    return (2 - M_SQRT2) * n;
}

/* The last row in which level n picks, if it goes on to the upper line. */
static inline double top_row(double n)
{
    return M_SQRT1_2 * n;
}

#endif
