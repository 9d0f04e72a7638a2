#include "io/figure/paper.h"

#ifdef HAVE_CAIRO

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/span.h"
#include "io/encode/gif.h"
#include "io/figure/stamp.h"

/* Where there is no such face, the system puts its own serif in its place. */
#define TYPEFACE "Times"

/* As a share of the size of the text. */
#define CAPITAL_HEIGHT 0.68

enum { LONGEST_RUN = 128 }; /* bytes of text in one slant, with the NUL */

struct paper {
    struct typesetter typesetter;
    enum figure_format format;
    bool is_raster;
    double scale; /* from pixels to the units of the file */
    FILE *stream;
    struct stamp stamp;
    struct gif *gif;
    const struct workload *workload;
    double bytes_made, usual_bytes;
    struct buffer png; /* of an image for an SVG */
    cairo_t *cairo;
    cairo_status_t status; /* of what `cairo` does not remember */
    /* Discs like this one are in the current path, not yet drawn. */
    struct shape disc;
    int disc_count;
};

/* The size of the file is not known until it ends, so the share done only nears 1. */
static bool goes_on(struct paper *paper, unsigned length)
{
    paper->bytes_made += length;
    return workload_report(paper->workload, WORK_FILE,
                           paper->bytes_made / (paper->bytes_made + paper->usual_bytes / 2));
}

static cairo_status_t write_bytes(void *context, const unsigned char *bytes, unsigned length)
{
    struct paper *paper = context;
    const bool written =
        goes_on(paper, length) && stamp_pass(&paper->stamp, bytes, length, paper->stream);
    return written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static double scale_of(const struct page_spec *spec)
{
    if (spec->format == FIGURE_PDF)
        return 1 / page_pixels_to_a_point(spec);
    return spec->format == FIGURE_SVG && spec->printed
               ? MILLIMETRES_TO_AN_INCH / page_pixels_to_an_inch(spec)
               : 1;
}

static cairo_surface_t *new_surface(struct paper *paper, const struct page_spec *spec,
                                    const char *command)
{
    const double width = spec->width * paper->scale, height = spec->height * paper->scale;
    if (paper->is_raster)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)lround(width),
                                          (int)lround(height));
    cairo_surface_t *surface;
    if (paper->format == FIGURE_PDF) {
        surface = cairo_pdf_surface_create_for_stream(write_bytes, paper, width, height);
        if (*command)
            cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_SUBJECT, command);
    } else {
        surface = cairo_svg_surface_create_for_stream(write_bytes, paper, width, height);
        cairo_svg_surface_set_document_unit(surface,
                                            spec->printed ? CAIRO_SVG_UNIT_MM : CAIRO_SVG_UNIT_PX);
    }
    return surface;
}

static void set_colour(cairo_t *cairo, struct rgb colour)
{
    cairo_set_source_rgb(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

static void draw_path(cairo_t *cairo, struct stroke stroke)
{
    set_colour(cairo, stroke.ink.rgb);
    cairo_set_line_width(cairo, stroke.width);
    if (stroke.width > 0)
        cairo_stroke(cairo);
    else
        cairo_fill(cairo);
}

/* Draws the discs that wait, and hands over the context with an empty path. */
static cairo_t *ready(struct paper *paper)
{
    if (paper->disc_count > 0)
        draw_path(paper->cairo, (struct stroke){paper->disc.ink, .width = 2 * paper->disc.radius});
    paper->disc_count = 0;
    cairo_new_path(paper->cairo);
    return paper->cairo;
}

static void note(struct paper *paper, cairo_status_t status)
{
    if (paper->status == CAIRO_STATUS_SUCCESS)
        paper->status = status;
}

static void draw_line(void *paper, const struct point *points, size_t count, struct stroke stroke)
{
    cairo_t *cairo = ready(paper);
    for (size_t at = 0; at < count; at++)
        cairo_line_to(cairo, points[at].x, points[at].y);
    if (count > 2)
        cairo_close_path(cairo);
    draw_path(cairo, stroke);
}

static void draw_box(void *paper, struct box box, struct stroke stroke)
{
    cairo_t *cairo = ready(paper);
    const double radius = box_height(box) / 2;
    if (stroke.rounded) {
        cairo_arc(cairo, box.left + radius, box.top + radius, radius, M_PI_2, -M_PI_2);
        cairo_arc(cairo, box.right - radius, box.top + radius, radius, -M_PI_2, M_PI_2);
        cairo_close_path(cairo);
    } else {
        cairo_rectangle(cairo, box.left, box.top, box_width(box), box_height(box));
    }
    draw_path(cairo, stroke);
}

static void set_clip(void *paper, const struct box *box)
{
    cairo_t *cairo = ready(paper);
    cairo_reset_clip(cairo);
    if (box) {
        cairo_rectangle(cairo, box->left, box->top, box_width(*box), box_height(*box));
        cairo_clip(cairo);
    }
}

/* A disc is a line of no length with round ends: two points, where an outline takes thirteen. */
static void add_disc(struct paper *paper, const struct shape *disc)
{
    if (paper->disc_count == 0 || paper->disc_count == PAPER_DISCS_IN_A_PATH ||
        disc->radius != paper->disc.radius ||
        rgb_packed(disc->ink.rgb) != rgb_packed(paper->disc.ink.rgb))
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
    draw_path(cairo, (struct stroke){ring->ink, .width = ring->thickness});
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
    draw_line(paper, corners, CORNERS, (struct stroke){.ink = hexagon->ink});
}

static void draw_dot(void *paper, const struct shape *shape)
{
    if (shape->kind == SHAPE_DISC)
        add_disc(paper, shape);
    else if (shape->kind == SHAPE_HEXAGON)
        draw_hexagon(paper, shape);
    else
        draw_ring(ready(paper), shape);
}

static cairo_surface_t *surface_of_raster(const struct paper *paper, const struct raster *raster)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, raster->width, raster->height);
    unsigned char *data = cairo_image_surface_get_data(surface);
    const size_t stride = (size_t)cairo_image_surface_get_stride(surface);
    for (int y = 0; data && y < raster->height &&
                    workload_report(paper->workload, WORK_DOTS, 1.0 * y / raster->height);
         y++) {
        for (int x = 0; x < raster->width; x++) {
            const uint32_t pixel = rgb_packed(raster->pixel(raster, x, y));
            memcpy(data + (size_t)y * stride + (size_t)x * sizeof pixel, &pixel, sizeof pixel);
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_status_t keep_bytes(void *context, const unsigned char *bytes, unsigned length)
{
    struct paper *paper = context;
    buffer_append(&paper->png, bytes, length);
    if (paper->png.failed)
        return CAIRO_STATUS_NO_MEMORY;
    return goes_on(paper, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

/* An SVG holds its images as PNG. Left to itself, cairo makes that with no way to cancel. */
static void attach_png(struct paper *paper, cairo_surface_t *surface)
{
    note(paper, cairo_surface_write_to_png_stream(surface, keep_bytes, paper));
    char *bytes = paper->png.bytes;
    if (cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_PNG, (unsigned char *)bytes,
                                    paper->png.length, free, bytes) != CAIRO_STATUS_SUCCESS)
        free(bytes);
    paper->png = (struct buffer){0};
}

static void draw_image(void *context, const struct raster *raster)
{
    struct paper *paper = context;
    const struct box box = raster->box;
    cairo_surface_t *surface = surface_of_raster(paper, raster);
    if (paper->format == FIGURE_SVG)
        attach_png(paper, surface);
    note(paper, cairo_surface_status(surface));
    cairo_t *cairo = ready(paper);
    cairo_save(cairo);
    cairo_translate(cairo, box.left, box.top);
    cairo_scale(cairo, box_width(box) / raster->width, box_height(box) / raster->height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    if (paper->is_raster && box_width(box) > raster->width)
        cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    if (!workload_is_cancelled(paper->workload))
        cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

/* Digits count as neighbours, so that the e of "1e18" stays upright. So does the article. */
static bool stands_alone(const char *text, const char *at)
{
    const bool joined = at > text && (ascii_is_letter(at[-1]) || ascii_is_digit(at[-1]));
    const bool is_article = at[0] == 'a' && at[1] == ' ' && ascii_is_letter(at[2]);
    return ascii_is_letter(*at) && !joined && !is_article && !ascii_is_letter(at[1]);
}

/* Unhinted and in grey, text is the same in every format and at every size. */
static cairo_scaled_font_t *new_font(bool italic, double size, double scale)
{
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_face_t *face = cairo_toy_font_face_create(
        TYPEFACE, italic ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
        CAIRO_FONT_WEIGHT_NORMAL);
    cairo_scaled_font_t *font =
        cairo_scaled_font_create(face, &(cairo_matrix_t){.xx = size, .yy = size},
                                 &(cairo_matrix_t){.xx = scale, .yy = scale}, options);
    cairo_font_face_destroy(face);
    cairo_font_options_destroy(options);
    return font;
}

/* Goes through the text in runs of one slant. To measure it, the paper may be NULL. */
static struct point set_text(const struct typesetter *typesetter, struct paper *paper,
                             const char *text, struct lettering lettering,
                             const struct point *start)
{
    const double scale = paper ? paper->scale : 1;
    lettering.size = fmax(lettering.size, typesetter->least_size);
    struct point size = {0, lettering.size * CAPITAL_HEIGHT};
    for (const char *at = text; *at;) {
        const bool italic = stands_alone(text, at);
        char run[LONGEST_RUN] = {0};
        for (size_t length = 0; *at && stands_alone(text, at) == italic && length + 1 < sizeof run;)
            run[length++] = *at++;
        cairo_scaled_font_t *font = new_font(italic, lettering.size, scale);
        if (paper && start) {
            cairo_t *cairo = ready(paper);
            set_colour(cairo, lettering.ink.rgb);
            cairo_set_scaled_font(cairo, font);
            cairo_move_to(cairo, start->x + size.x, start->y + size.y / 2);
            /* Cairo would move each glyph of a PNG to a whole pixel, and spoil the spacing. */
            if (paper->is_raster) {
                cairo_text_path(cairo, run);
                cairo_fill(cairo);
            } else {
                cairo_show_text(cairo, run);
            }
        }
        cairo_text_extents_t extents = {0};
        cairo_scaled_font_text_extents(font, run, &extents);
        cairo_scaled_font_destroy(font);
        size.x += extents.x_advance;
    }
    return size;
}

static struct point draw_text(void *context, const char *text, struct lettering lettering,
                              const struct point *start)
{
    struct paper *paper = context;
    return set_text(&paper->typesetter, paper, text, lettering, start);
}

static struct point measure_text(void *typesetter, const char *text, struct lettering lettering,
                                 const struct point *start)
{
    return set_text(typesetter, NULL, text, lettering, start);
}

enum status paper_check_format(enum figure_format format, struct cause *cause)
{
    return format == FIGURE_GIF ? gif_check(cause) : STATUS_OK;
}

struct easel paper_ruler(struct typesetter *typesetter)
{
    static const struct easel_kind kind = {.text = measure_text};
    return (struct easel){&kind, typesetter};
}

enum status paper_open(const struct page_spec *spec, const char *command, FILE *stream,
                       const struct workload *workload, struct easel *easel, struct cause *cause)
{
    static const struct easel_kind kind = {draw_dot,  draw_line,  draw_box,
                                           draw_text, draw_image, set_clip};
    struct paper *paper = malloc(sizeof *paper);
    if (!paper)
        return failure_no_memory(cause);
    *easel = (struct easel){&kind, paper};
    *paper = (struct paper){{page_least_text(spec)},
                            spec->format,
                            page_is_raster(spec),
                            scale_of(spec),
                            stream,
                            stamp_of(spec, command),
                            .workload = workload,
                            .usual_bytes = spec->width * spec->height / 8};
    if (paper->stamp.bytes.failed)
        note(paper, CAIRO_STATUS_NO_MEMORY);
    cairo_surface_t *surface = new_surface(paper, spec, command);
    paper->cairo = cairo_create(surface);
    if (spec->format == FIGURE_GIF) {
        paper->gif =
            gif_open(stream, cairo_image_surface_get_width(surface),
                     cairo_image_surface_get_height(surface), spec->frames_a_second, command);
        note(paper, paper->gif ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY);
    }
    cairo_surface_destroy(surface);
    cairo_scale(paper->cairo, paper->scale, paper->scale);
    cairo_set_tolerance(paper->cairo, cairo_get_tolerance(paper->cairo) * paper->scale);
    cairo_set_line_cap(paper->cairo, CAIRO_LINE_CAP_ROUND);
    return STATUS_OK;
}

void paper_turn(struct easel easel)
{
    struct paper *paper = easel.surface;
    cairo_surface_t *surface = cairo_get_target(ready(paper));
    cairo_surface_flush(surface);
    if (paper->format != FIGURE_GIF)
        cairo_show_page(paper->cairo);
    else if (paper->gif && cairo_image_surface_get_data(surface))
        gif_add_frame(paper->gif, (const void *)cairo_image_surface_get_data(surface));
}

static void end_animation(struct easel easel)
{
    struct paper *paper = easel.surface;
    paper_turn(easel);
    const enum status status = gif_close(paper->gif);
    if (status != STATUS_OK)
        note(paper, status == STATUS_IO ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_NO_MEMORY);
}

enum status paper_close(struct easel easel, struct cause *cause)
{
    struct paper *paper = easel.surface;
    if (paper->gif)
        end_animation(easel);
    note(paper, cairo_status(ready(paper)));
    /* Clearing an SVG or PDF drops all that cairo has saved up for writing. */
    if (!paper->is_raster && workload_is_cancelled(paper->workload)) {
        cairo_set_operator(paper->cairo, CAIRO_OPERATOR_CLEAR);
        cairo_paint(paper->cairo);
    }
    cairo_surface_t *surface = cairo_get_target(paper->cairo);
    if (paper->format == FIGURE_PNG && paper->status == CAIRO_STATUS_SUCCESS)
        note(paper, cairo_surface_write_to_png_stream(surface, write_bytes, paper));
    cairo_surface_finish(surface);
    note(paper, cairo_surface_status(surface));
    cairo_destroy(paper->cairo);
    const cairo_status_t status = paper->status;
    const bool written = fflush(paper->stream) == 0 && !ferror(paper->stream);
    const bool cancelled = !workload_report(paper->workload, WORK_FILE, 1);
    buffer_free(&paper->stamp.bytes);
    free(paper);
    if (cancelled)
        return failure(cause, STATUS_CLOSED, "cancelled");
    if (!written || status == CAIRO_STATUS_WRITE_ERROR)
        return failure(cause, STATUS_IO, "the figure could not be written");
    if (status == CAIRO_STATUS_NO_MEMORY)
        return failure_no_memory(cause);
    if (status != CAIRO_STATUS_SUCCESS)
        return failure(cause, STATUS_IO, "cairo could not draw the figure: %s",
                       cairo_status_to_string(status));
    return STATUS_OK;
}

#else

enum status paper_check_format(enum figure_format format, struct cause *cause)
{
    if (format == FIGURE_GIF)
        return failure(cause, STATUS_UNSUPPORTED,
                       "this build cannot write GIF: install cairo and giflib (on Debian: "
                       "libcairo2-dev and libgif-dev) and build again");
    return failure(cause, STATUS_UNSUPPORTED,
                   "this build cannot write PNG, SVG or PDF: install cairo (on Debian: "
                   "libcairo2-dev) and build again");
}

struct easel paper_ruler(struct typesetter *typesetter)
{
    return (struct easel){NULL, typesetter};
}

enum status paper_open(const struct page_spec *spec, const char *command, FILE *stream,
                       const struct workload *workload, struct easel *easel, struct cause *cause)
{
    (void)command, (void)stream, (void)workload, (void)easel;
    return paper_check_format(spec->format, cause);
}

void paper_turn(struct easel easel)
{
    (void)easel;
}

enum status paper_close(struct easel easel, struct cause *cause)
{
    (void)easel;
    return paper_check_format(FIGURE_PNG, cause);
}

#endif
