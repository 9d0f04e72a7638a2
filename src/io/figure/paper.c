#include "io/figure/paper.h"

#ifdef HAVE_CAIRO

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/span.h"

/* Where there is no such face, the system puts its own serif in its place. */
#define TYPEFACE "Times"

/* 240 pixels to the inch make the default figure as wide as a page of text, with type of 9 pt. */
#define POINTS_TO_A_PIXEL 0.3

/* Renderers slow down on longer paths, and XML parsers refuse them. */
enum { MOST_DISCS_IN_A_PATH = 1000 };

struct paper {
    enum figure_format format;
    FILE *stream;
    cairo_t *cairo;
    cairo_status_t status; /* of what `cairo` does not remember */
    /* Discs like this one are in the current path, not yet drawn. */
    struct shape disc;
    int disc_count;
};

static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned length)
{
    return fwrite(bytes, 1, length, stream) == length ? CAIRO_STATUS_SUCCESS
                                                      : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *new_surface(enum figure_format format, int width, int height, FILE *stream)
{
    if (format == FIGURE_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    if (format == FIGURE_PDF)
        return cairo_pdf_surface_create_for_stream(write_bytes, stream, width * POINTS_TO_A_PIXEL,
                                                   height * POINTS_TO_A_PIXEL);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(write_bytes, stream, width, height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return surface;
}

/* Unhinted and in grey, text is the same in every format and at every size. */
static void set_text_options(cairo_t *cairo)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
}

struct paper *paper_open(enum figure_format format, int width, int height, FILE *stream)
{
    struct paper *paper = malloc(sizeof *paper);
    if (!paper)
        return NULL;
    cairo_surface_t *surface = new_surface(format, width, height, stream);
    *paper = (struct paper){format, stream, .cairo = cairo_create(surface)};
    cairo_surface_destroy(surface);
    if (format == FIGURE_PDF)
        cairo_scale(paper->cairo, POINTS_TO_A_PIXEL, POINTS_TO_A_PIXEL);
    cairo_set_line_cap(paper->cairo, CAIRO_LINE_CAP_ROUND);
    set_text_options(paper->cairo);
    return paper;
}

static void set_colour(cairo_t *cairo, struct rgb colour)
{
    cairo_set_source_rgb(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

static void stroke_path(cairo_t *cairo, struct stroke stroke)
{
    set_colour(cairo, stroke.colour);
    cairo_set_line_width(cairo, stroke.width);
    cairo_stroke(cairo);
}

static void fill_path(cairo_t *cairo, struct rgb colour)
{
    set_colour(cairo, colour);
    cairo_fill(cairo);
}

/* Draws the discs that wait, and hands over the context with an empty path. */
static cairo_t *ready(struct paper *paper)
{
    if (paper->disc_count > 0)
        stroke_path(paper->cairo, (struct stroke){2 * paper->disc.radius, paper->disc.colour});
    paper->disc_count = 0;
    cairo_new_path(paper->cairo);
    return paper->cairo;
}

static void note(struct paper *paper, cairo_status_t status)
{
    if (paper->status == CAIRO_STATUS_SUCCESS)
        paper->status = status;
}

enum status paper_close(struct paper *paper, struct cause *cause)
{
    note(paper, cairo_status(ready(paper)));
    cairo_surface_t *surface = cairo_get_target(paper->cairo);
    if (paper->format == FIGURE_PNG && paper->status == CAIRO_STATUS_SUCCESS)
        note(paper, cairo_surface_write_to_png_stream(surface, write_bytes, paper->stream));
    cairo_surface_finish(surface);
    note(paper, cairo_surface_status(surface));
    cairo_destroy(paper->cairo);
    const cairo_status_t status = paper->status;
    const bool written = fflush(paper->stream) == 0 && !ferror(paper->stream);
    free(paper);
    if (!written || status == CAIRO_STATUS_WRITE_ERROR)
        return failure(cause, STATUS_IO, "the figure could not be written");
    if (status == CAIRO_STATUS_NO_MEMORY)
        return failure_no_memory(cause);
    if (status != CAIRO_STATUS_SUCCESS)
        return failure(cause, STATUS_IO, "cairo could not draw the figure: %s",
                       cairo_status_to_string(status));
    return STATUS_OK;
}

static cairo_t *box_path(struct paper *paper, struct box box)
{
    cairo_t *cairo = ready(paper);
    cairo_rectangle(cairo, box.left, box.top, box_width(box), box_height(box));
    return cairo;
}

static cairo_t *polygon_path(struct paper *paper, const struct point *corners, size_t count)
{
    cairo_t *cairo = ready(paper);
    for (size_t at = 0; at < count; at++)
        cairo_line_to(cairo, corners[at].x, corners[at].y);
    cairo_close_path(cairo);
    return cairo;
}

void paper_clip(struct paper *paper, const struct box *box)
{
    cairo_reset_clip(ready(paper));
    if (box)
        cairo_clip(box_path(paper, *box));
}

void paper_fill(struct paper *paper, const struct point *corners, size_t count, struct rgb colour)
{
    fill_path(polygon_path(paper, corners, count), colour);
}

void paper_fill_box(struct paper *paper, struct box box, struct rgb colour)
{
    fill_path(box_path(paper, box), colour);
}

void paper_line(struct paper *paper, struct point from, struct point to, struct stroke stroke)
{
    cairo_t *cairo = ready(paper);
    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, to.x, to.y);
    stroke_path(cairo, stroke);
}

void paper_outline(struct paper *paper, const struct point *corners, size_t count,
                   struct stroke stroke)
{
    stroke_path(polygon_path(paper, corners, count), stroke);
}

void paper_outline_box(struct paper *paper, struct box box, struct stroke stroke)
{
    stroke_path(box_path(paper, box), stroke);
}

void paper_pill(struct paper *paper, struct box box, struct rgb fill, struct stroke stroke)
{
    cairo_t *cairo = ready(paper);
    const double radius = box_height(box) / 2, y = box.top + radius;
    cairo_arc(cairo, box.left + radius, y, radius, M_PI_2, -M_PI_2);
    cairo_arc(cairo, box.right - radius, y, radius, -M_PI_2, M_PI_2);
    cairo_close_path(cairo);
    set_colour(cairo, fill);
    cairo_fill_preserve(cairo);
    stroke_path(cairo, stroke);
}

/* A disc is a line of no length with round ends: two points, where an outline takes thirteen. */
static void add_disc(struct paper *paper, const struct shape *disc)
{
    if (paper->disc_count == 0 || paper->disc_count == MOST_DISCS_IN_A_PATH ||
        disc->radius != paper->disc.radius ||
        rgb_packed(disc->colour) != rgb_packed(paper->disc.colour))
        ready(paper);
    paper->disc = *disc;
    paper->disc_count++;
    cairo_move_to(paper->cairo, disc->centre.x, disc->centre.y);
    cairo_line_to(paper->cairo, disc->centre.x, disc->centre.y);
}

static void draw_ring(cairo_t *cairo, const struct shape *ring)
{
    const int arcs = ring->kind == SHAPE_DASHED_RING ? SHAPE_DASHES : 1;
    const double period = 2 * M_PI / arcs, length = arcs > 1 ? period / 2 : period;
    for (int arc = 0; arc < arcs; arc++) {
        cairo_new_sub_path(cairo);
        cairo_arc(cairo, ring->centre.x, ring->centre.y, ring->radius - ring->thickness / 2,
                  arc * period - length / 2, arc * period + length / 2);
    }
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    stroke_path(cairo, (struct stroke){ring->thickness, ring->colour});
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
}

static void draw_hexagon(struct paper *paper, const struct shape *hexagon)
{
    enum { CORNERS = 6 };
    struct point corners[CORNERS];
    for (int at = 0; at < CORNERS; at++) {
        const double angle = 2 * M_PI * at / CORNERS;
        corners[at] =
            point_along(hexagon->centre, (struct point){sin(angle), cos(angle)}, hexagon->radius);
    }
    paper_fill(paper, corners, CORNERS, hexagon->colour);
}

static void draw_shape(void *paper, const struct shape *shape)
{
    if (shape->kind == SHAPE_DISC)
        add_disc(paper, shape);
    else if (shape->kind == SHAPE_HEXAGON)
        draw_hexagon(paper, shape);
    else
        draw_ring(ready(paper), shape);
}

struct easel paper_easel(struct paper *paper)
{
    return (struct easel){draw_shape, paper};
}

static cairo_surface_t *surface_of_raster(const struct raster *raster)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, raster->width, raster->height);
    unsigned char *data = cairo_image_surface_get_data(surface);
    const size_t stride = (size_t)cairo_image_surface_get_stride(surface);
    for (int y = 0; data && y < raster->height; y++) {
        for (int x = 0; x < raster->width; x++) {
            const uint32_t pixel = rgb_packed(raster->pixel(raster, x, y));
            memcpy(data + (size_t)y * stride + (size_t)x * sizeof pixel, &pixel, sizeof pixel);
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

void paper_image(struct paper *paper, const struct raster *raster)
{
    const struct box box = raster->box;
    cairo_surface_t *surface = surface_of_raster(raster);
    note(paper, cairo_surface_status(surface));
    cairo_t *cairo = ready(paper);
    cairo_save(cairo);
    cairo_translate(cairo, box.left, box.top);
    cairo_scale(cairo, box_width(box) / raster->width, box_height(box) / raster->height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    if (paper->format == FIGURE_PNG && box_width(box) > raster->width)
        cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

static bool is_letter(char byte)
{
    return ascii_lower(byte) >= 'a' && ascii_lower(byte) <= 'z';
}

/* Digits count as neighbours, so that the e of "1e18" stays upright. */
static bool stands_alone(const char *text, const char *at)
{
    const bool joined = at > text && (is_letter(at[-1]) || ascii_is_digit(at[-1]));
    return is_letter(*at) && !joined && !is_letter(at[1]);
}

/* Goes through the text in runs of one slant, showing them if there is a `start`. Returns the
 * width. */
static double set_text(struct paper *paper, const char *text, double size,
                       const struct point *start)
{
    cairo_t *cairo = ready(paper);
    cairo_set_font_size(cairo, size);
    double width = 0;
    for (const char *at = text; *at;) {
        const bool italic = stands_alone(text, at);
        char run[PAPER_MAX_TEXT] = {0};
        for (size_t length = 0; *at && stands_alone(text, at) == italic && length + 1 < sizeof run;)
            run[length++] = *at++;
        cairo_select_font_face(cairo, TYPEFACE,
                               italic ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
                               CAIRO_FONT_WEIGHT_NORMAL);
        if (start) {
            cairo_move_to(cairo, start->x + width, start->y + size * CAPITAL_HEIGHT / 2);
            /* Cairo would move each glyph of a PNG to a whole pixel, and spoil the spacing. */
            if (paper->format == FIGURE_PNG) {
                cairo_text_path(cairo, run);
                cairo_fill(cairo);
            } else {
                cairo_show_text(cairo, run);
            }
        }
        cairo_text_extents_t extents = {0};
        cairo_text_extents(cairo, run, &extents);
        width += extents.x_advance;
    }
    return width;
}

double paper_text_width(struct paper *paper, const char *text, double size)
{
    return set_text(paper, text, size, NULL);
}

struct box paper_text_box(struct paper *paper, const char *text, double size, struct point centre)
{
    return box_around(centre, paper_text_width(paper, text, size), size * CAPITAL_HEIGHT);
}

void paper_text(struct paper *paper, const char *text, struct lettering lettering,
                struct point start)
{
    set_colour(ready(paper), lettering.colour);
    set_text(paper, text, lettering.size, &start);
}

void paper_text_centred(struct paper *paper, const char *text, struct lettering lettering,
                        struct point centre)
{
    centre.x -= paper_text_width(paper, text, lettering.size) / 2;
    paper_text(paper, text, lettering, centre);
}

#endif
