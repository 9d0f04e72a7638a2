/* Titles and captions, broken into lines. */
#ifndef CHOMP3_VIEW_PLOTS_WORDS_H
#define CHOMP3_VIEW_PLOTS_WORDS_H

#include "view/model/drawing.h"

/* What a picture leaves out. */
struct trimmings {
    bool no_title, no_legend, no_axes;
};

/* From one line of text to the next. */
double words_pitch(const struct drawing *drawing, double ems);

/* What words_draw() takes of that width, and its height, which is 0 for no text. */
struct point words_size(const struct drawing *drawing, const char *text, double ems, double width);

/* Fills `room` from its top, in lines that break at spaces or else after commas, and lowers that
 * top past them. */
void words_draw(const struct drawing *drawing, const char *text, double ems, enum role role,
                struct box *room);

/* The same for a title over a subtitle. */
struct point words_title_size(const struct drawing *drawing, const char *title,
                              const char *subtitle, double width);
void words_draw_title(const struct drawing *drawing, const char *title, const char *subtitle,
                      struct box *room);

#endif
