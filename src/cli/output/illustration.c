#include "cli/output/illustration.h"

#include <sys/ioctl.h>

#include "gfx/ascii.h"
#include "io/write/grid_text.h"

enum { USUAL_COLUMNS = 80, USUAL_LINES = 24, PROMPT_LINES = 2, MOST_CELLS = 1000 };

enum { USUAL_PIXELS = 1600, LEAST_USUAL_EMS = 32 };

#define MARGIN 0.6 /* ems */
#define SHRINKING 0.95

struct rect illustration_window(const struct printer *printer)
{
    struct winsize size = {0};
    if (!printer->to_terminal || ioctl(output_descriptor(printer->output), TIOCGWINSZ, &size) != 0)
        size = (struct winsize){0};
    return (struct rect){0, 0, min_int(size.ws_col ? size.ws_col : USUAL_COLUMNS, MOST_CELLS),
                         min_int(size.ws_row ? size.ws_row : USUAL_LINES, MOST_CELLS) -
                             PROMPT_LINES};
}

/* A patch's colour goes to its glyph. */
static struct style unpainted(const struct theme *theme, struct style style)
{
    const bool is_patch = style.background != theme_colour(theme, ROLE_PAGE);
    if (is_patch)
        style.foreground = style.background;
    return (struct style){style.foreground, COLOUR_DEFAULT,
                          .bold = theme->depth != COLOURS_NONE && (style.bold || is_patch)};
}

void illustration_print(struct printer *printer, struct grid *grid, const struct theme *theme)
{
    if (theme->ascii)
        grid_fold_to_ascii(grid);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++)
            grid_cell(grid, x, y)->style = unpainted(theme, grid_cell(grid, x, y)->style);
        grid_text_line(grid, y, &printer->text);
    }
}

struct trimmings illustration_trimmings(const struct page_spec *spec)
{
    return (struct trimmings){!page_has_title(spec), !page_has_legend(spec), spec->bare};
}

double illustration_usual_width(const struct page_spec *spec)
{
    const double em = spec->font_size * page_pixels_to_a_point(spec);
    return fmin(fmax(USUAL_PIXELS, ceil(LEAST_USUAL_EMS * em)), FIGURE_MAX_SIDE);
}

double illustration_margin(const struct page *page)
{
    return MARGIN * page->drawing.em;
}

static struct point least_page(const struct illustration *picture, const struct page *page)
{
    const double margins = 2 * illustration_margin(page);
    const struct point least =
        picture->least_size(&page->drawing, picture->content, box_width(page->box) - margins);
    return (struct point){least.x + margins, least.y + margins};
}

enum status illustration_plan(const struct illustration *picture, const struct page_spec *spec,
                              struct point usual, struct page *page, struct cause *cause)
{
    const enum status status = page_plan(spec, usual, page, cause);
    if (status != STATUS_OK)
        return status;
    /* A low picture is still printed as wide as the others, and so should have their text. */
    const double width = spec->width > 0 ? spec->width : illustration_usual_width(spec);
    page->drawing.em = page_em(spec, (struct box){0, 0, width, width});
    const double least_em = page_least_text(spec) / SMALL_TEXT;
    struct point least = least_page(picture, page);
    while ((least.x > box_width(page->box) || least.y > box_height(page->box)) &&
           spec->font_size == 0 && page->drawing.em > least_em) {
        page->drawing.em = fmax(SHRINKING * page->drawing.em, least_em);
        least = least_page(picture, page);
    }
    return page_check_room(page, least, cause);
}

enum status illustration_write(const struct illustration *picture, const struct request *request,
                               struct page *page, struct printer *printer, struct cause *cause)
{
    struct buffer command = {0};
    destination_command(request, &command);
    meter_erase(&printer->meter);
    enum status status;
    if (command.failed)
        status = failure_no_memory(cause);
    else
        status =
            page_open(page, buffer_text(&command), output_stream(printer->output), NULL, cause);
    if (status == STATUS_OK) {
        picture->draw(&page->drawing, picture->content,
                      box_grown(page->box, -illustration_margin(page)));
        status = page_close(page, cause);
    }
    buffer_free(&command);
    return status;
}
