/* A sheet in symbols, for pixels and files alike: all the dots, and over them the features. If the
 * symbols are dense, a sampled or an averaged image stands for the dots. */
#ifndef CHOMP3_VIEW_SHAPES_DOT_PLOT_H
#define CHOMP3_VIEW_SHAPES_DOT_PLOT_H

#include "view/model/focus.h"
#include "view/model/projection.h"
#include "view/shapes/symbol.h"
#include "view/shapes/workload.h"

struct dot_plot {
    struct sheet *sheet;
    enum mode mode;
    struct projection projection;
    struct symbol_style symbols;
    const struct workload *workload; /* once it is cancelled, every dot is unmarked */
    struct focus focus;
    bool annotate;
};

/* Symbols are designed for a pitch of at least this many units. */
#define PITCH_IN_UNITS 5.0

/* Chooses the style of the symbols, which are dense below `least_pitch`. */
struct dot_plot dot_plot_of(struct sheet *sheet, enum mode mode, struct theme theme,
                            struct projection projection, double unit, double least_pitch);

/* Every mark in the window. It needs no sheet, as for mode_legend(). */
size_t dot_plot_legend(const struct dot_plot *plot,
                       struct legend_entry entries[LEGEND_MAX_ENTRIES]);

/* Adds the colours of the marks to a palette, up to `limit` colours in all. */
void dot_plot_add_colours(const struct dot_plot *plot, struct image *image, int limit);

struct mark dot_plot_mark_at(const struct dot_plot *plot, struct dot dot);

/* The mark that a dot would have if it had no feature. Images use this, as a sample of a feature
 * would show as a stray speck. */
struct mark dot_plot_mark_under(const struct dot_plot *plot, struct dot dot);

typedef void mark_visitor(void *context, struct point centre, struct mark mark);

/* Every dot in the window, so not for dense symbols. */
void dot_plot_visit(const struct dot_plot *plot, mark_visitor *visit, void *context);

/* The dots that have no feature. No two of these shapes overlap. */
void dot_plot_draw_dots(const struct dot_plot *plot, struct easel easel);

/* Lines, trail, guides, P dots and declared dots. Dense ones are thinned, so the window alone sets
 * the cost. */
void dot_plot_draw_features(const struct dot_plot *plot, struct easel easel);

/* About the most symbols that this draws for the trail. It needs no sheet. */
double dot_plot_most_of_trail(const struct dot_plot *plot);

#endif
