/* Titles and captions, broken into lines. */
#ifndef CHOMP3_VIEW_PLOTS_WORDS_H
#define CHOMP3_VIEW_PLOTS_WORDS_H

#include "view/model/drawing.h"

/* From one line of text to the next. */
double words_pitch(const struct drawing *drawing, double ems);

/* The height that words_draw() takes, which is 0 for no text. */
double words_height(const struct drawing *drawing, const char *text, double ems, double width);

/* Fills `room` from its top, in lines that break at spaces or else after commas, and lowers that top
 * past them. */
void words_draw(const struct drawing *drawing, const char *text, double ems, enum role role,
                struct box *room);

#endif
