/* The picture of a sheet as if from afar: each place has the mean colour of the dots round it. This
 * takes a second, not a frame, but unlike a dense picture it shows no stripe that is not there. */
#ifndef CHOMP3_VIEW_SHAPES_TONE_H
#define CHOMP3_VIEW_SHAPES_TONE_H

#include "view/shapes/plot.h"

struct tone;

/* Surveys the plot's window at places `spacing` pixels apart. NULL if out of memory. The thin sets
 * are left to plot_draw_features(). */
struct tone *tone_new(const struct plot *plot, double spacing);
void tone_free(struct tone *tone);

/* Smooth between the places surveyed, and the page's colour off the sheet. `size` is that of the
 * pixel whose middle is at `point`. */
struct rgb tone_at(const struct tone *tone, struct point point, double size);

#endif
