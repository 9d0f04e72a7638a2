/* How a box is shared out between a plot, its heading and its legend, so that the plot is as large
 * as it can be. A triangle has the words in its empty corners if they fit there. */
#ifndef CHOMP3_IO_FIGURE_FIGURE_PLACES_H
#define CHOMP3_IO_FIGURE_FIGURE_PLACES_H

#include "gfx/plane.h"

#define SINE_60 0.86602540378443865

/* Between the parts, in ems. */
#define FIGURE_GAP 1.2

/* The room that the words take; 0 for those that are left out. */
struct figure_needs {
    struct point heading;
    struct point column, rows; /* the legend, in its two forms */
    double beside, below;      /* an upright axis, and a level one */
    double corner;             /* what a label may stick out at the foot of the plot */
};

/* Room for either. */
struct figure_needs figure_needs_joined(struct figure_needs a, struct figure_needs b);

struct figure_places {
    struct box plot;
    struct point heading, legend; /* their top left corners */
    bool legend_in_rows;
    bool cramped; /* the words stick out, or leave the plot too small to read */
};

struct box triangle_within(struct box room);

/* `aspect` is its width over its height, or 0 to fill the room. Neither side is under `least`, if
 * there is room for that. */
struct box frame_within(struct box room, double aspect, double least);

struct figure_places places_round_triangle(struct figure_needs needs, struct box room, double em);

/* The axes of a ternary frame are below, on the right and above; otherwise below and on the left.
 */
struct figure_places places_round_frame(struct figure_needs needs, struct box room, double em,
                                        double aspect, bool ternary);

#endif
