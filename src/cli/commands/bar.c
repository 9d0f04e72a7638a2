/* chomp3 bar: the chocolate bar with its winning bites, as text or as a figure. */
#include "cli/commands/commands.h"
#include "cli/options/operands.h"
#include "cli/output/illustration.h"
#include "cli/output/solving.h"
#include "view/plots/bar_figure.h"
#include "view/plots/bar_text.h"

static enum status read_bar(const struct request *request, struct solved_bar *solved,
                            struct cause *cause)
{
    enum status status =
        operands_read_bar(&request->arguments, request_bare_numbers(request), &solved->bar, cause);
    if (status == STATUS_OK)
        status = request_game(request, &solved->game, cause);
    if (status != STATUS_OK)
        return status;
    if (bar_height(&solved->bar) == 0)
        return failure(cause, STATUS_INVALID, "the empty bar has no square to draw");
    return game_check_fit(&solved->game, QUANTITY_OUTCOME, bar_height(&solved->bar) > 3, cause);
}

static enum status solve(struct request *request, struct solved_bar *solved, struct meter *meter,
                         struct cause *cause)
{
    struct knowledge *knowledge = knowledge_new(&request->budget, request->threads);
    if (!knowledge)
        return failure_no_memory(cause);
    const struct question question = question_of_bar(&solved->game, SCOPE_POSITION, &solved->bar);
    struct agenda agenda = {0};
    agenda_need(&agenda, question);
    const enum status status = solve_agenda(knowledge, &agenda, meter, cause);
    if (status == STATUS_OK)
        solved->verdict = knowledge_judge(knowledge, &question);
    knowledge_free(knowledge);
    return status;
}

static enum status print_text(struct request *request, struct solved_bar *solved,
                              const struct destination *destination, struct printer *printer,
                              struct cause *cause)
{
    const enum status status = solve(request, solved, &printer->meter, cause);
    if (status != STATUS_OK)
        return status;
    const struct theme theme = destination_text_theme(destination, printer->to_terminal);
    struct grid grid = {0};
    const bool is_drawn =
        bar_text_draw(solved, &theme, illustration_window(printer).width, &grid) == STATUS_OK;
    if (is_drawn)
        illustration_print(printer, &grid, &theme);
    grid_free(&grid);
    return is_drawn ? STATUS_OK : failure_no_memory(cause);
}

static struct point least_size(const struct drawing *drawing, const void *solved, double width)
{
    return bar_figure_least_size(drawing, solved, width);
}

static void draw(struct drawing *drawing, const void *solved, struct box room)
{
    bar_figure_draw(drawing, solved, room);
}

/* With no size given, the page is cut to the picture. */
static enum status plan_page(const struct request *request, const struct illustration *picture,
                             const struct page_spec *spec, struct page *page, struct cause *cause)
{
    const double width = illustration_usual_width(spec);
    enum status status =
        illustration_plan(picture, spec, (struct point){width, FIGURE_MAX_SIDE}, page, cause);
    if (status == STATUS_OK && spec->width == 0) {
        const double margins = 2 * illustration_margin(page);
        const struct point usual =
            bar_figure_usual_size(&page->drawing, picture->content, width - margins - 1);
        status = illustration_plan(picture, spec,
                                   (struct point){ceil(usual.x + margins), ceil(usual.y + margins)},
                                   page, cause);
    }
    return status == STATUS_OK ? page_admit(page, page_bytes(page), &request->budget, cause)
                               : status;
}

static enum status write_figure(struct request *request, struct solved_bar *solved,
                                const struct destination *destination, struct printer *printer,
                                struct cause *cause)
{
    const struct illustration picture = {solved, least_size, draw};
    struct page page;
    enum status status = destination_check_terminal(destination, printer->to_terminal, cause);
    /* Before the work, to refuse what cannot do; and after it, as each bite adds to the legend. */
    if (status == STATUS_OK)
        status = plan_page(request, &picture, &destination->page, &page, cause);
    if (status == STATUS_OK)
        status = solve(request, solved, &printer->meter, cause);
    if (status == STATUS_OK)
        status = plan_page(request, &picture, &destination->page, &page, cause);
    return status == STATUS_OK ? illustration_write(&picture, request, &page, printer, cause)
                               : status;
}

enum status bar_run(struct request *request, struct cause *cause)
{
    struct solved_bar solved = {0};
    struct destination destination;
    struct printer printer;
    enum status status = read_bar(request, &solved, cause);
    if (status == STATUS_OK)
        status = destination_read(request, &destination, cause);
    if (status == STATUS_OK)
        status = printer_open(&printer, &destination, "", cause);
    if (status != STATUS_OK)
        return status;
    solved.trimmings = illustration_trimmings(&destination.page);
    status = destination.form == FORM_TEXT
                 ? print_text(request, &solved, &destination, &printer, cause)
                 : write_figure(request, &solved, &destination, &printer, cause);
    return printer_close(&printer, status, cause);
}
