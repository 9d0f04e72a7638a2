/* A sheet in shapes, for the screen and for files alike. A plot has two layers: all the dots, from
 * plot_draw_dots() or, if the pen is dense, from dense_paint() or a tone; and over them the thin
 * sets. */
#ifndef CHOMP3_VIEW_SHAPES_PLOT_H
#define CHOMP3_VIEW_SHAPES_PLOT_H

#include "view/model/projection.h"
#include "view/shapes/symbol.h"

struct plot {
    struct sheet *sheet;
    enum mode mode;
    struct projection projection;
    struct pen pen;
};

/* Symbols are designed for a pitch of at least this many units. */
#define PITCH_IN_UNITS 5.0

/* Chooses the pen, which is dense below `least_pitch`. */
struct plot plot_of(struct sheet *sheet, enum mode mode, struct theme theme,
                    struct projection projection, double unit, double least_pitch);

/* Adds the colours of the marks to a palette, up to `limit` colours in all. */
void plot_add_colours(const struct plot *plot, struct image *image, int limit);

struct mark plot_mark_at(const struct plot *plot, struct dot dot);

/* The mark that a dot would have if it were in no thin set. Sampling would lose those dots, or by
 * chance make them too large. */
struct mark plot_mark_under(const struct plot *plot, struct dot dot);

typedef void mark_visitor(void *context, struct point centre, struct mark mark);

/* Every dot in the window, so not for a dense pen. */
void plot_visit(const struct plot *plot, mark_visitor *visit, void *context);

/* The dots that belong to no thin set. No two of these shapes overlap. */
void plot_draw_dots(const struct plot *plot, struct easel easel);

/* Trail, guides and P dots. With a dense pen they are thinned, so that the cost depends on the
 * size of the window alone. */
void plot_draw_features(const struct plot *plot, struct easel easel);

#endif
