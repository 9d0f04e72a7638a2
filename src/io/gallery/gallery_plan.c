#include "io/gallery/gallery_plan.h"

#include "io/figure/figure_cost.h"

/* In pixels. The more panels a picture has, the smaller they are, between these widths. */
#define WIDEST_PANEL 800.0
#define NARROWEST_PANEL 400.0
#define USUAL_PIXELS 24e6
#define FRAME_WIDTH 900.0
#define LEAST_EM 7.0

/* A panel's height over its width. */
#define PANEL_SHAPE 0.92

/* In millimetres: A4, which takes two columns of three panels. */
#define PAPER_WIDTH 210.0
#define PAPER_HEIGHT 297.0
#define PAPER_MARGIN 10.0
enum { PAPER_COLUMNS = 2, PAPER_ROWS = 3 };

/* In ems. */
#define USUAL_PANEL 38.0 /* where text is in proportion */
#define ROOMY_PANEL 26.0 /* in a PDF that takes several pages anyway */
#define LEAST_BARE_PANEL 4.0
enum { LARGEST_PANEL_TRIED = 200 };

static size_t rows_for(size_t count, size_t columns)
{
    return (size_t)ceil((double)count / (double)columns);
}

static size_t usual_columns(const struct gallery *gallery)
{
    if (gallery->row_length > 1 && gallery->row_length < gallery->count &&
        gallery->count <= 4 * gallery->row_length * gallery->row_length)
        return gallery->row_length;
    return gallery->count <= 3 ? gallery->count : (size_t)ceil(sqrt((double)gallery->count));
}

/* Those that give the largest panels on one page. */
static size_t best_columns(const struct gallery *gallery, struct box area)
{
    size_t best = 1;
    double best_side = 0;
    for (size_t columns = 1; columns <= gallery->count; columns++) {
        const double height = box_height(area) / (double)rows_for(gallery->count, columns);
        const double side = fmin(box_width(area) / (double)columns, height / PANEL_SHAPE) *
                            (columns == gallery->row_length ? 1.1 : 1);
        if (side > best_side) {
            best_side = side;
            best = columns;
        }
    }
    return best;
}

struct figure gallery_figure(const struct gallery_plan *plan, size_t index)
{
    return (struct figure){.page = plan->page.spec,
                           plan->gallery->views[index],
                           plan->gallery->show_pointer,
                           &plan->series};
}

struct box gallery_box(const struct gallery_plan *plan, size_t index)
{
    double width = box_width(plan->area) / (double)plan->columns;
    double height = box_height(plan->area) / (double)plan->rows;
    /* Equal panels of a picture then have equal pixels. */
    if (page_is_raster(&plan->page.spec)) {
        width = fmax(floor(width + 1e-6), 1);
        height = fmax(floor(height + 1e-6), 1);
    }
    const size_t column = index % plan->columns, row = index / plan->columns % plan->rows;
    const double left = plan->area.left + width * (double)column;
    const double top = plan->area.top + height * (double)row;
    return (struct box){left, top, left + width, top + height};
}

static double em_of_panel(const struct gallery_plan *plan)
{
    const struct page_spec *spec = &plan->page.spec;
    const struct box box = gallery_box(plan, 0);
    double em = page_em(spec, box);
    if (page_fixes_text(spec))
        return em;
    em = fmax(em, fmin(box_width(box), box_height(box) / PANEL_SHAPE) / USUAL_PANEL);
    if (spec->format == FIGURE_PDF)
        return fmax(em, LEAST_PRINTED_POINTS / SMALL_TEXT * page_pixels_to_a_point(spec));
    return spec->format == FIGURE_GIF ? em : fmax(em, LEAST_EM);
}

/* Finds the room that the neediest sheet wants, and the memory. False if there is too little. */
static bool try_text(struct gallery_plan *plan, double em, bool gives_up)
{
    plan->series.em = em;
    plan->series.needs = (struct figure_needs){0};
    const struct page_spec *spec = &plan->page.spec;
    const struct box box = gallery_box(plan, 0);
    bool fits = fmin(box_width(box), box_height(box)) >= LEAST_BARE_PANEL * plan->series.em;
    /* With less room a sheet may be averaged, and saying so takes more room. */
    for (int pass = 0; pass < 2; pass++) {
        double page = 0, most = 0;
        for (size_t at = 0; at < plan->gallery->count && (fits || !gives_up); at++) {
            const struct figure figure = gallery_figure(plan, at);
            struct figure_layout layout;
            figure_lay_out(&figure, NULL, plan->page.drawing.easel, box, &layout);
            plan->series.needs = layout.needs;
            fits &= !layout.places.cramped;
            /* An SVG or a PDF keeps what is drawn until its page ends. */
            const bool adds = !page_is_raster(spec) && at % (plan->columns * plan->rows) > 0;
            page = (adds ? page : 0) + figure_bytes(&layout);
            most = fmax(most, page);
        }
        plan->bytes = page_bytes(&plan->page) + most;
    }
    return fits;
}

/* The frame of an animation is like a figure alone, whose text may shrink. */
static bool try_grid(struct gallery_plan *plan, size_t columns, size_t rows)
{
    plan->columns = columns;
    plan->rows = rows;
    double em = em_of_panel(plan);
    if (plan->page.spec.format != FIGURE_GIF || page_fixes_text(&plan->page.spec))
        return try_text(plan, em, true);
    for (int turn = 0; turn < FIGURE_MOST_SHRINKS && !try_text(plan, em, true); turn++)
        em *= FIGURE_SHRINKING;
    if (em != plan->series.em)
        try_text(plan, em, false);
    return true;
}

static bool try_one_page(struct gallery_plan *plan)
{
    const size_t columns = best_columns(plan->gallery, plan->area);
    return try_grid(plan, columns, rows_for(plan->gallery->count, columns));
}

static bool try_pages(struct gallery_plan *plan)
{
    const double width = ROOMY_PANEL * plan->series.em;
    const double columns = fmax(floor(box_width(plan->area) / width), 1);
    const double rows = fmax(floor(box_height(plan->area) / width / PANEL_SHAPE), 1);
    return try_grid(plan, (size_t)columns, (size_t)rows) || try_grid(plan, 1, 1);
}

static bool try_area(struct gallery_plan *plan)
{
    if (plan->page.spec.format == FIGURE_GIF)
        return try_grid(plan, 1, 1);
    return try_one_page(plan) || (plan->page.spec.format == FIGURE_PDF && try_pages(plan));
}

/* Looks for a size that would do. */
static enum status refuse_as_cramped(struct gallery_plan *plan, struct cause *cause)
{
    const struct page_spec *spec = &plan->page.spec;
    const size_t count = plan->gallery->count;
    const bool has_pages = spec->format == FIGURE_PDF || spec->format == FIGURE_GIF;
    const size_t columns = has_pages ? 1 : usual_columns(plan->gallery);
    const size_t rows = has_pages ? 1 : rows_for(count, columns);
    const double em = plan->series.em;
    for (int side = (int)LEAST_BARE_PANEL; side <= LARGEST_PANEL_TRIED; side++) {
        const struct point size = page_rounded_up(
            spec, (struct point){fmax(spec->width, side * em * (double)columns),
                                 fmax(spec->height, side * em * PANEL_SHAPE * (double)rows)});
        if (fmax(size.x, size.y) > FIGURE_MAX_SIDE)
            break;
        plan->area = (struct box){0, 0, size.x, size.y};
        if (try_area(plan))
            return failure(cause, STATUS_LIMIT,
                           "%s is too small for the text of %s %s: give --size %s or more, or %s",
                           page_size_text(spec, spec->width, spec->height).text,
                           has_pages || count == 1 ? "a" : format_count((int64_t)count).text,
                           has_pages || count == 1 ? "sheet" : "sheets",
                           page_size_text(spec, size.x, size.y).text,
                           has_pages ? "a smaller --font-size"
                                     : "write a PDF, which takes as many pages as it needs");
    }
    return failure(cause, STATUS_LIMIT,
                   "with this text, a page would pass the limit of %d pixels a side: give a "
                   "smaller --font-size%s",
                   FIGURE_MAX_SIDE,
                   has_pages ? "" : ", or write a PDF, which takes as many pages as it needs");
}

/* Up to a page of panels get a page that is cut to fit them, for a paper to include. */
static enum status plan_usual_pdf(struct gallery_plan *plan, bool *fits, struct cause *cause)
{
    const size_t count = plan->gallery->count;
    struct page_spec spec = plan->gallery->page;
    spec.printed = true;
    const double millimetre = page_pixels_to_an_inch(&spec) / MILLIMETRES_TO_AN_INCH;
    const bool is_cut = count <= (size_t)PAPER_COLUMNS * PAPER_ROWS;
    const size_t columns = count == 1 ? 1 : PAPER_COLUMNS;
    const size_t rows = is_cut ? rows_for(count, columns) : PAPER_ROWS;
    const double panel = (PAPER_WIDTH - 2 * PAPER_MARGIN) / PAPER_COLUMNS;
    spec.width = millimetre * (is_cut ? panel * (double)columns : PAPER_WIDTH);
    spec.height = millimetre * (is_cut ? round(panel * PANEL_SHAPE) * (double)rows : PAPER_HEIGHT);
    const enum status status = page_plan(&spec, (struct point){0, 0}, &plan->page, cause);
    if (status != STATUS_OK)
        return status;
    plan->area = box_grown(plan->page.box, is_cut ? 0 : -PAPER_MARGIN * millimetre);
    *fits = try_grid(plan, columns, rows) || try_pages(plan);
    return STATUS_OK;
}

static enum status plan_page(struct gallery_plan *plan, bool *fits, struct cause *cause)
{
    const struct gallery *gallery = plan->gallery;
    const bool is_sized = gallery->page.width > 0, is_gif = gallery->page.format == FIGURE_GIF;
    if (!is_sized && gallery->page.format == FIGURE_PDF)
        return plan_usual_pdf(plan, fits, cause);
    const size_t columns = is_gif ? 1 : usual_columns(gallery);
    const size_t rows = is_gif ? 1 : rows_for(gallery->count, columns);
    const double share = sqrt(USUAL_PIXELS / PANEL_SHAPE / (double)gallery->count);
    const double for_text =
        USUAL_PANEL * gallery->page.font_size * page_pixels_to_a_point(&gallery->page);
    const double width = floor(
        fmax(for_text, is_gif ? FRAME_WIDTH : fmin(WIDEST_PANEL, fmax(NARROWEST_PANEL, share))));
    const struct point usual = {width * (double)columns, floor(width * PANEL_SHAPE) * (double)rows};
    if (!is_sized && !is_gif && fmax(usual.x, usual.y) > FIGURE_MAX_SIDE)
        return failure(cause, STATUS_LIMIT,
                       "%s panels would pass the limit of %d pixels a side: write a PDF, which "
                       "takes as many pages as it needs, or a GIF",
                       format_count((int64_t)gallery->count).text, FIGURE_MAX_SIDE);
    const enum status status = page_plan(&gallery->page, usual, &plan->page, cause);
    if (status != STATUS_OK)
        return status;
    plan->area = plan->page.box;
    *fits = is_sized ? try_area(plan) : try_grid(plan, columns, rows);
    return STATUS_OK;
}

enum status gallery_plan(const struct gallery *gallery, struct gallery_plan *plan,
                         struct cause *cause)
{
    *plan = (struct gallery_plan){.gallery = gallery};
    struct figure_series *series = &plan->series;
    for (const struct view_spec *view = gallery->views; view < gallery->views + gallery->count;
         view++) {
        series->names_modes |= view->mode != gallery->views->mode;
        if (gallery->keeps_centre)
            series->last = max_i64(series->last, slice_last(view->slice));
    }
    series->are_panels = gallery->page.format != FIGURE_GIF;
    series->short_titles = series->names_modes || series->are_panels;
    bool fits = false;
    const enum status status = plan_page(plan, &fits, cause);
    if (status != STATUS_OK)
        return status;
    return fits ? STATUS_OK : refuse_as_cramped(plan, cause);
}
