/* Where the ticks of an axis go and what they say, and an axis drawn on any easel. */
#ifndef CHOMP3_VIEW_MODEL_AXIS_H
#define CHOMP3_VIEW_MODEL_AXIS_H

#include "base/format.h"
#include "view/model/drawing.h"

struct ticks {
    int64_t first, last, step; /* no tick is greater than `last` */
};

/* The step is the first of 1, 2, 5, 10, 20 ... 10^18 that is `least` or more. */
struct ticks ticks_within(int64_t low, int64_t high, double least);

enum { TICK_MAX_COLUMNS = 7 };

/* "2500". What would pass TICK_MAX_COLUMNS becomes "25e16" or, if not round, "…999950". */
struct short_text tick_label(int64_t value);

/* The most columns that a label from 0 to `high` takes. */
int tick_columns(int64_t high);

struct axis {
    const char *name; /* or NULL */
    struct point from, to;
    struct point outward; /* a unit vector, the way the ticks point */
    double start, end;    /* the values at `from` and at `to`, less `base`; they rise */
    /* The rest may be left 0. */
    bool arrow;    /* after the name */
    int64_t base;  /* keeps values near 10^18 exact */
    int64_t count; /* if not 0, there are ticks only from 0 to count - 1 */
    int decimals;  /* that each tick has; if any, `base` and `count` must be 0 */
    int64_t step;  /* between ticks, as axis_ticks() counts; 0 for the least that has room */
    const int64_t *labels; /* for the ticks from 0 to count - 1, in place of their own numbers */
};

/* A unit vector, the way the values rise. */
struct point axis_direction(const struct axis *axis);

/* The place of the value `base` + `offset`. */
struct point axis_locate(const struct axis *axis, double offset);

/* As many as have room for their labels. With decimals they count in tenths, hundredths ... */
struct ticks axis_ticks(const struct drawing *drawing, const struct axis *axis);

/* The room that the ticks and the name take beside an upright axis, whose labels are no longer than
 * that of `high`, and under a level one. */
double axis_width(const struct drawing *drawing, int64_t high);
double axis_height(const struct drawing *drawing);

/* What the ticks alone take beside an upright axis: the width of the widest label, and more. */
double axis_labels_width(const struct drawing *drawing, const struct axis *axis);

/* Draws the ticks, their labels, and the name. The caller draws the line or frame. */
void axis_draw(struct drawing *drawing, const struct axis *axis);

#endif
