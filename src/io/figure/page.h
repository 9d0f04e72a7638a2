/* A figure in the making, and the parts that are drawn on it. */
#ifndef CHOMP3_IO_FIGURE_PAGE_H
#define CHOMP3_IO_FIGURE_PAGE_H

#include "io/figure/paper.h"
#include "view/shapes/plot.h"

/* More than the longest axes have ticks. */
enum { PAGE_MOST_TAKEN = 512 };

struct page {
    const struct figure *figure; /* with its size filled in */
    struct paper *paper;
    struct theme theme;
    double em; /* the size of ordinary text, by which all else is measured */

    /* From page_lay_out(). */
    struct plot plot;
    bool framed;    /* the plot is a rectangle; otherwise it is a whole triangle */
    double padding; /* from the outermost dots' centres to the outline of the sheet */
    bool ringed;    /* the pointer is wanted, and in sight */
    struct box heading, legend;
    double legend_wrap; /* the width of its lines; 0 for a column */

    /* Where there are words, which annotations keep clear of. */
    struct box taken[PAGE_MOST_TAKEN];
    size_t taken_count;
};

#define SINE_60 0.86602540378443865

/* Sizes, in ems. */
#define PAGE_UNIT 0.045 /* the pen's */
#define PAGE_TICK_LENGTH 0.45
#define PAGE_SMALL_TEXT 0.88

static inline struct lettering page_lettering(const struct page *page, double ems, enum role role)
{
    return (struct lettering){ems * page->em, theme_rgb(&page->theme, role)};
}

static inline struct stroke page_stroke(const struct page *page, enum role role)
{
    return (struct stroke){PAGE_UNIT * page->em, theme_rgb(&page->theme, role)};
}

static inline void page_take(struct page *page, struct box box)
{
    if (page->taken_count < PAGE_MOST_TAKEN)
        page->taken[page->taken_count++] = box;
}

/* page_layout.c: needs only the figure, the paper and the theme. */
void page_lay_out(struct page *page, struct sheet *sheet);

/* The dots across the plot. */
int64_t page_span(const struct figure *figure);

/* The outline of the sheet, cut off a little outside the window. */
enum { PAGE_OUTLINE_CORNERS = 4 };
void page_outline(const struct page *page, struct point corners[PAGE_OUTLINE_CORNERS]);

/* page_sheet.c: the dots, the thin sets and the pointer. */
enum status page_draw_sheet(const struct page *page);

/* Black or white, whichever can be read on the colour. */
struct rgb page_ink_on(struct rgb colour);

/* page_image.c: for a dense pen. */
#define PAGE_MOST_IMAGE_PIXELS 9e6
enum status page_draw_image(const struct page *page);
bool page_averages(const struct page *page);

/* page_axes.c: the lanes lead from the ticks of a frame across a level sheet. */
void page_draw_lanes(const struct page *page);
void page_draw_axes(struct page *page);

/* The room that the ticks and name of an axis take beside it, for values up to `high`. */
double page_axis_width(const struct page *page, int64_t high);
double page_axis_height(const struct page *page);

/* page_notes.c: the annotations, which come last. */
void page_draw_notes(struct page *page);

/* page_words.c: sizes are given as boxes at the origin. A legend wraps at `width`. */
struct box page_heading_size(const struct page *page);
struct box page_legend_size(const struct page *page, double width);
void page_draw_words(const struct page *page);

#endif
