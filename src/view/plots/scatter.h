/* Any number of points in few strokes. Those that would cover each other are drawn as one, and a
 * solid column of them as a line; but the highest and lowest of each keep their exact height.
 */
#ifndef CHOMP3_VIEW_PLOTS_SCATTER_H
#define CHOMP3_VIEW_PLOTS_SCATTER_H

#include "gfx/easel.h"

enum { SCATTER_BINS = 2048 };

/* Start one as {easel, mark, area, count}, with all else 0. */
struct scatter {
    struct easel easel;
    struct shape mark;
    struct box area;
    int64_t count; /* about how many will come; a few thousand are all drawn */
    /* The narrow column that is being filled. */
    double column_start, latest_x;
    int first_bin, end_bin;
    struct scatter_bin {
        bool is_used;
        struct point highest, lowest;
    } bins[SCATTER_BINS];
};

/* Points come from left to right. */
void scatter_add(struct scatter *scatter, struct point point);

/* About the most that it draws in so large an area, however many points there are. */
double scatter_most_marks(double area, double radius);

/* Draws those that wait. */
void scatter_flush(struct scatter *scatter);

#endif
