#include "io/figure/page.h"

#include "io/encode/gif.h"

/* In bytes. */
enum { FONTS = 3000000, PIXEL = 4 };

double page_em(const struct page_spec *spec, struct box box)
{
    if (spec->font_size > 0)
        return spec->font_size * page_pixels_to_a_point(spec);
    /* Text is in proportion, but in a small figure it takes more, to stay legible. */
    const double proportional = fmin(box_width(box) / 52, box_height(box) / 40);
    const double legible = fmax(proportional, fmin(12, 1.4 * proportional));
    /* Features get more symbols as the em shrinks, and in a long strip they would get too many. */
    const double sparing = fmax(box_width(box), box_height(box)) / 400;
    return fmax(fmax(legible, sparing), page_least_text(spec) / SMALL_TEXT);
}

enum status page_plan(const struct page_spec *spec, struct point usual, struct page *page,
                      struct cause *cause)
{
    const bool sized = spec->width != 0 || spec->height != 0;
    const struct point size = sized ? (struct point){spec->width, spec->height} : usual;
    if (size.x < 1 || size.y < 1)
        return failure(cause, STATUS_INVALID, "a figure is at least 1 pixel each way");
    if (size.x > FIGURE_MAX_SIDE || size.y > FIGURE_MAX_SIDE)
        return failure(cause, STATUS_LIMIT,
                       "a figure is at most %d pixels a side, not %.0fx%.0f: choose a smaller "
                       "--size; SVG and PDF can be enlarged afterwards",
                       FIGURE_MAX_SIDE, size.x, size.y);
    *page = (struct page){*spec, {0, 0, size.x, size.y}, .typesetter = {page_least_text(spec)}};
    page->spec.width = size.x;
    page->spec.height = size.y;
    page->drawing.easel = paper_ruler(&page->typesetter);
    page->drawing.theme = (struct theme){COLOURS_256, .light = spec->background != BACKGROUND_DARK};
    page->drawing.em = page_em(spec, page->box);
    return paper_check_format(spec->format, cause);
}

struct point page_rounded_up(const struct page_spec *spec, struct point size)
{
    const double step = spec->printed ? page_pixels_to_an_inch(spec) / MILLIMETRES_TO_AN_INCH : 1;
    return (struct point){ceil(size.x / step - 1e-6) * step, ceil(size.y / step - 1e-6) * step};
}

enum status page_check_room(const struct page *page, struct point least, struct cause *cause)
{
    const struct page_spec *spec = &page->spec;
    if (!page_fixes_text(spec) || (spec->width + 1e-3 >= least.x && spec->height + 1e-3 >= least.y))
        return STATUS_OK;
    const struct point enough = page_rounded_up(
        spec, (struct point){fmax(least.x, spec->width), fmax(least.y, spec->height)});
    return failure(cause, STATUS_LIMIT,
                   "a figure of %s is too small for its text of %.0f pt: give --size %s or more, "
                   "or a smaller --font-size%s",
                   page_size_text(spec, spec->width, spec->height).text,
                   page->drawing.em / page_pixels_to_a_point(spec),
                   page_size_text(spec, enough.x, enough.y).text,
                   page_has_title(spec) || page_has_legend(spec)
                       ? ", or save room with --no-title and --no-legend"
                   : spec->bare ? ""
                                : ", or --bare");
}

double page_bytes(const struct page *page)
{
    const double pixels = box_area(page->box);
    return FONTS + (page_is_raster(&page->spec) ? PIXEL * pixels : 0) +
           (page->spec.format == FIGURE_GIF ? gif_bytes(pixels) : 0);
}

enum status page_admit(const struct page *page, double bytes, const struct budget *budget,
                       struct cause *cause)
{
    char work[64];
    snprintf(work, sizeof work, "a figure of %.0fx%.0f pixels", page->spec.width,
             page->spec.height);
    return budget_admit(budget, bytes, work, cause);
}

static void paint(const struct page *page)
{
    easel_box(page->drawing.easel, box_grown(page->box, 1),
              (struct stroke){.ink = theme_ink(&page->drawing.theme, ROLE_PAGE)});
}

enum status page_open(struct page *page, const char *command, FILE *stream, struct errand *errand,
                      struct cause *cause)
{
    page->workload = (struct workload){errand, {1, 1, 1}};
    const enum status status =
        paper_open(&page->spec, command, stream, &page->workload, &page->drawing.easel, cause);
    if (status == STATUS_OK)
        paint(page);
    return status;
}

void page_turn(struct page *page)
{
    paper_turn(page->drawing.easel);
    paint(page);
}

enum status page_close(struct page *page, struct cause *cause)
{
    return paper_close(page->drawing.easel, cause);
}
