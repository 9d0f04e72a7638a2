#include "io/figure/page_spec.h"

#include <stdio.h>
#include <strings.h>

#define LEAST_FONT_SIZE 1.0
#define MOST_FONT_SIZE 200.0

/* Browsers play a faster GIF slowly. */
#define LEAST_FPS 0.1
#define USUAL_FPS 4.0
#define MOST_FPS 50.0

static const struct {
    const char *name;
    double inches;
} units[] = {{"mm", 1 / MILLIMETRES_TO_AN_INCH}, {"cm", 10 / MILLIMETRES_TO_AN_INCH}, {"in", 1}};

/* Drops `unit` from the end of the text, if it is there. */
static bool take_unit(struct span *text, const char *unit)
{
    const size_t length = strlen(unit);
    if (span_length(*text) < length || !span_is((struct span){text->end - length, text->end}, unit))
        return false;
    *text = span_trim((struct span){text->start, text->end - length});
    return true;
}

/* "85" or "3.5", in any locale. It is 0 if the text is anything else. */
static double decimal_of(struct span text)
{
    const struct span whole = span_take_any(&text, DIGITS);
    span_skip(&text, ".");
    const struct span decimals = span_take_any(&text, DIGITS);
    double number = 0, place = 1;
    for (const char *digit = whole.start; digit < whole.end; digit++)
        number = 10 * number + (*digit - '0');
    for (const char *digit = decimals.start; digit < decimals.end; digit++)
        number += (place /= 10) * (*digit - '0');
    return span_is_empty(text) ? number : 0;
}

static double pixels_of(struct span text)
{
    int64_t pixels;
    return number_parse_span(text, &pixels, NULL) == STATUS_OK ? (double)pixels : 0;
}

static enum status read_size(const char *text, struct page_spec *spec, struct cause *cause)
{
    const struct span whole = span_trim(span_of(text));
    const char *times = span_find_any(whole, "xX");
    struct span width = span_trim((struct span){whole.start, times});
    struct span height = span_trim((struct span){times + (times < whole.end), whole.end});
    spec->width = pixels_of(width);
    spec->height = pixels_of(height);
    for (size_t at = 0; at < COUNT_OF(units) && !spec->printed; at++) {
        if (!take_unit(&height, units[at].name))
            continue;
        take_unit(&width, units[at].name);
        spec->printed = true;
        spec->width = decimal_of(width) * units[at].inches * page_pixels_to_an_inch(spec);
        spec->height = decimal_of(height) * units[at].inches * page_pixels_to_an_inch(spec);
    }
    if (spec->width == 0 || spec->height == 0)
        return failure(cause, STATUS_INVALID,
                       "--size: '%s' is not a size, such as 1600x1200, 85x70mm or 3.5x3in",
                       span_excerpt(whole).text);
    if (fmax(spec->width, spec->height) <= FIGURE_MAX_SIDE)
        return STATUS_OK;
    if (spec->printed)
        return failure(
            cause, STATUS_LIMIT,
            "--size: a side is at most %.0f mm; an SVG or PDF can be enlarged afterwards",
            floor(FIGURE_MAX_SIDE / page_pixels_to_an_inch(spec) * MILLIMETRES_TO_AN_INCH));
    return failure(cause, STATUS_LIMIT,
                   "--size: a side is at most %d pixels; for more detail, use --span",
                   FIGURE_MAX_SIDE);
}

static enum status read_font_size(const char *text, struct page_spec *spec, struct cause *cause)
{
    struct span points = span_trim(span_of(text));
    take_unit(&points, "pt");
    spec->font_size = decimal_of(points);
    if (spec->font_size < LEAST_FONT_SIZE || spec->font_size > MOST_FONT_SIZE)
        return failure(cause, STATUS_INVALID,
                       "--font-size: '%s' is not a number of points from %.0f to %.0f",
                       span_excerpt(span_of(text)).text, LEAST_FONT_SIZE, MOST_FONT_SIZE);
    return STATUS_OK;
}

static enum status read_fps(const char *text, struct page_spec *spec, struct cause *cause)
{
    spec->frames_a_second = decimal_of(span_trim(span_of(text)));
    if (spec->frames_a_second < LEAST_FPS || spec->frames_a_second > MOST_FPS)
        return failure(cause, STATUS_INVALID,
                       "--fps: '%s' is not a number of frames a second from %g to %g",
                       span_excerpt(span_of(text)).text, LEAST_FPS, MOST_FPS);
    return STATUS_OK;
}

enum status page_spec_read(const struct page_options *options, struct page_spec *spec,
                           struct cause *cause)
{
    struct view_spec view;
    enum status status =
        view_spec_read(&(struct view_options){.background = options->background}, &view, cause);
    if (status != STATUS_OK)
        return status;
    *spec = (struct page_spec){
        spec->format,          .no_title = options->no_title, .no_legend = options->no_legend,
        .bare = options->bare, .background = view.background, .frames_a_second = USUAL_FPS};
    if (options->size)
        status = read_size(options->size, spec, cause);
    if (status == STATUS_OK && options->font_size)
        status = read_font_size(options->font_size, spec, cause);
    return status == STATUS_OK && options->fps ? read_fps(options->fps, spec, cause) : status;
}

struct short_text page_size_text(const struct page_spec *spec, double width, double height)
{
    const double scale = spec->printed ? MILLIMETRES_TO_AN_INCH / page_pixels_to_an_inch(spec) : 1;
    struct short_text size;
    snprintf(size.text, sizeof size.text, "%gx%g%s", width * scale, height * scale,
             spec->printed ? "mm" : "");
    return size;
}

void page_spec_print(const struct page_spec *spec, struct buffer *out)
{
    if (spec->width > 0)
        buffer_printf(out, " --size %s", page_size_text(spec, spec->width, spec->height).text);
    if (spec->font_size > 0)
        buffer_printf(out, " --font-size %g", spec->font_size);
    buffer_printf(out, "%s%s%s", spec->no_title ? " --no-title" : "",
                  spec->no_legend ? " --no-legend" : "", spec->bare ? " --bare" : "");
}

double page_least_text(const struct page_spec *spec)
{
    if (!spec->printed)
        return 0;
    const double asked = spec->font_size > 0 ? spec->font_size : INFINITY;
    return fmin(asked, LEAST_PRINTED_POINTS) * page_pixels_to_a_point(spec);
}

bool figure_format_of_name(const char *name, enum figure_format *format)
{
    static const char *const endings[] = {
        [FIGURE_PNG] = ".png", [FIGURE_SVG] = ".svg", [FIGURE_PDF] = ".pdf"};
    const char *ending = strrchr(name, '.');
    for (size_t at = 0; ending && at < COUNT_OF(endings); at++) {
        if (strcasecmp(ending, endings[at]) == 0) {
            *format = (enum figure_format)at;
            return true;
        }
    }
    return false;
}
