/* What any figure file is to be like, whatever it shows. */
#ifndef CHOMP3_IO_FIGURE_PAGE_SPEC_H
#define CHOMP3_IO_FIGURE_PAGE_SPEC_H

#include "base/format.h"
#include "view/model/view_spec.h"

enum figure_format { FIGURE_PNG, FIGURE_SVG, FIGURE_PDF, FIGURE_GIF };

enum { FIGURE_MAX_SIDE = 16384 };

#define POINTS_TO_AN_INCH 72.0
#define MILLIMETRES_TO_AN_INCH 25.4

/* Journals ask for no less. */
#define LEAST_PRINTED_POINTS 7.0

/* {format} is a figure of the usual size, with all its parts. */
struct page_spec {
    enum figure_format format;
    double width, height; /* in pixels; both 0 for the usual size */
    bool printed;         /* the size was given as a length, and the file keeps it */
    double font_size;     /* of ordinary text, in points; 0 for text in proportion */
    bool no_title, no_legend;
    bool bare; /* no axes either */
    enum background background;
    double frames_a_second; /* of a GIF */
};

/* The options as typed; NULL or false where one is absent. */
struct page_options {
    const char *size, *font_size, *background, *fps;
    bool no_title, no_legend, bare;
};

/* Leaves the format as it is. */
enum status page_spec_read(const struct page_options *options, struct page_spec *spec,
                           struct cause *cause);

/* Appends each option that differs from its default, but for the background. */
void page_spec_print(const struct page_spec *spec, struct buffer *out);

/* "85x70mm" or "1600x1200", for a size in pixels, as --size would give it on such a page. */
struct short_text page_size_text(const struct page_spec *spec, double width, double height);

/* At 240, the usual figure is as wide as a page of text, with type of 9 pt. */
static inline double page_pixels_to_an_inch(const struct page_spec *spec)
{
    return spec->printed ? 300 : 240;
}

static inline double page_pixels_to_a_point(const struct page_spec *spec)
{
    return page_pixels_to_an_inch(spec) / POINTS_TO_AN_INCH;
}

/* In pixels. No text is set smaller. */
double page_least_text(const struct page_spec *spec);

static inline bool page_is_raster(const struct page_spec *spec)
{
    return spec->format == FIGURE_PNG || spec->format == FIGURE_GIF;
}

/* Otherwise text shrinks with the page. */
static inline bool page_fixes_text(const struct page_spec *spec)
{
    return spec->printed || spec->font_size > 0;
}

static inline bool page_has_title(const struct page_spec *spec)
{
    return !spec->no_title && !spec->bare;
}

static inline bool page_has_legend(const struct page_spec *spec)
{
    return !spec->no_legend && !spec->bare;
}

/* That of one sheet, by the ending of a file's name, in any case. */
bool figure_format_of_name(const char *name, enum figure_format *format);

#endif
