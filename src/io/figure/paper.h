/* A page of PNG, SVG or PDF to draw on, measured in pixels. Only paper.c knows cairo, and none of
 * this exists in a build without it. A failure is remembered, and paper_close() reports it. */
#ifndef CHOMP3_IO_FIGURE_PAPER_H
#define CHOMP3_IO_FIGURE_PAPER_H

#include <stdio.h>

#include "gfx/shape.h"
#include "io/figure/figure_spec.h"

struct paper;

/* NULL if out of memory. */
struct paper *paper_open(enum figure_format format, int width, int height, FILE *stream);

/* Writes what is left to write, and frees the paper. */
enum status paper_close(struct paper *paper, struct cause *cause);

/* Until the next call, nothing is drawn outside the box. NULL lifts that. */
void paper_clip(struct paper *paper, const struct box *box);

void paper_fill(struct paper *paper, const struct point *corners, size_t count, struct rgb colour);
void paper_fill_box(struct paper *paper, struct box box, struct rgb colour);

struct stroke {
    double width;
    struct rgb colour;
};

void paper_line(struct paper *paper, struct point from, struct point to, struct stroke stroke);
void paper_outline(struct paper *paper, const struct point *corners, size_t count,
                   struct stroke stroke);
void paper_outline_box(struct paper *paper, struct box box, struct stroke stroke);

/* A box with round ends, filled and outlined. */
void paper_pill(struct paper *paper, struct box box, struct rgb fill, struct stroke stroke);

/* Discs of one size and colour take far fewer bytes if they come one after another. */
struct easel paper_easel(struct paper *paper);

/* An image that is asked for its pixels one by one, and stretched over a box. */
struct raster {
    int width, height;
    struct box box;
    struct rgb (*pixel)(const struct raster *raster, int x, int y);
    const void *source;
};

void paper_image(struct paper *paper, const struct raster *raster);

/* Text is set as in mathematics: a letter that stands alone is italic. */
struct lettering {
    double size;
    struct rgb colour;
};

enum { PAPER_MAX_TEXT = 128 }; /* bytes, with the NUL */

/* The height of capitals and digits, as a share of the size. */
#define CAPITAL_HEIGHT 0.68

double paper_text_width(struct paper *paper, const char *text, double size);

/* Where the text lies if its middle is at `centre`. */
struct box paper_text_box(struct paper *paper, const char *text, double size, struct point centre);

/* `start` is at the left of the text, and half way up its capitals. */
void paper_text(struct paper *paper, const char *text, struct lettering lettering,
                struct point start);
void paper_text_centred(struct paper *paper, const char *text, struct lettering lettering,
                        struct point centre);

#endif
