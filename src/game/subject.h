/* What a sheet is of. It is the key of every cache of sheets, and the goal of a trip. */
#ifndef CHOMP3_GAME_SUBJECT_H
#define CHOMP3_GAME_SUBJECT_H

#include "game/game.h"
#include "game/quantity.h"
#include "game/slice.h"
#include "game/verdict.h"

enum { SUBJECT_MAX_ROWS_BELOW = BAR_MAX_ROWS - 3 };

/* The slice is of the squares to the right of the rows below. So over a fourth row S, the sheet of
 * level p is the slice {SLICE_LEVEL, p - S}, and its dot (i, j, k) has a third row of k + S. */
struct subject {
    struct game game;
    struct slice slice;
    enum quantity quantity; /* what its values are; every sheet tells the outcomes too */
    struct bar below;       /* up to SUBJECT_MAX_ROWS_BELOW fixed rows under the third, or {0} */
};

static inline bool subject_equal(const struct subject *a, const struct subject *b)
{
    return game_equal(&a->game, &b->game) && slice_equal(a->slice, b->slice) &&
           a->quantity == b->quantity && bar_equal(&a->below, &b->below);
}

/* S, or 0 if there are just three rows. */
static inline int64_t subject_fourth_row(const struct subject *subject)
{
    return subject->below.length[0];
}

/* The first row of all the bars of a level sheet. */
static inline int64_t subject_level(const struct subject *subject)
{
    return subject->slice.index + subject_fourth_row(subject);
}

struct bar subject_bar(const struct subject *subject, struct dot dot);

/* False if the bar is not on the sheet. */
bool subject_dot(const struct subject *subject, const struct bar *bar, struct dot *dot);

/* The sheet that has the bar, and is otherwise like this one. For a bar of more than three rows it
 * is a level sheet. */
struct subject subject_through(const struct subject *like, const struct bar *bar);

/* The dot of a level sheet whose first three rows are equal. All the others can be left of it. */
static inline struct dot subject_top(const struct subject *subject)
{
    return (struct dot){0, subject->slice.index};
}

/* Tells why a level sheet is of one colour, given the verdict of its top. A bite in row 1 or 2 of
 * the top leaves the same P bar of every dot whose third row reaches that square. This finds such a
 * bite if it wins most of the dots. */
bool subject_common_bite(const struct subject *subject, const struct verdict *top,
                         struct square *bite);

#endif
