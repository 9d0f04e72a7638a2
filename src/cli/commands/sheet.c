/* chomp3 sheet: one sheet as text, as a figure or as a table. */
#include <langinfo.h>
#include <stdlib.h>

#include "base/integer.h"
#include "base/number.h"
#include "cli/commands/commands.h"
#include "cli/commands/sheet_table.h"
#include "cli/output/solving.h"
#include "io/write/grid_text.h"
#include "view/cells/text_sheet.h"

#define FORM_BIT(form) (1U << (form))

enum { PICTURES = FORM_BIT(FORM_TEXT) | FORM_BIT(FORM_FIGURE) };

/* The options that mean something in only some forms. A figure has no use for --ascii, but takes
 * it because the command that the explorer copies may have it. */
static const struct {
    enum option option;
    unsigned forms;
} uses[] = {
    {OPTION_SPAN, PICTURES},
    {OPTION_CENTER, PICTURES},
    {OPTION_PALETTE, PICTURES},
    {OPTION_ANNOTATE, PICTURES},
    {OPTION_BACKGROUND, PICTURES},
    {OPTION_ASCII, PICTURES},
    {OPTION_SIZE, FORM_BIT(FORM_FIGURE)},
    {OPTION_BARE, FORM_BIT(FORM_FIGURE)},
    {OPTION_WITH, FORM_BIT(FORM_TABLE)},
};

static const char *formats_of(unsigned forms)
{
    if (forms == FORM_BIT(FORM_TABLE))
        return "tsv, csv and jsonl";
    return forms == PICTURES ? "text, png, svg and pdf" : "png, svg and pdf";
}

struct order {
    struct destination destination;
    struct figure figure; /* its view serves every form */
    uint64_t drawing_bytes;
};

static enum status check_options(const struct request *request,
                                 const struct destination *destination, struct cause *cause)
{
    if (!request_has(request, OPTION_LEVEL) && !request_has(request, OPTION_K) &&
        !request_has(request, OPTION_AT) && !request_has(request, OPTION_CENTER))
        return failure(cause, STATUS_INVALID, "sheet needs --level N, --k K or --at POSITION");
    for (size_t at = 0; at < COUNT_OF(uses); at++)
        if (request_has(request, uses[at].option) &&
            !(uses[at].forms & FORM_BIT(destination->form)))
            return failure(cause, STATUS_INVALID,
                           "--%s does not apply to --format %s; it is for %s",
                           option_info(uses[at].option)->name, destination->format_name,
                           formats_of(uses[at].forms));
    return STATUS_OK;
}

static enum status read_size(const char *text, struct figure *figure, struct cause *cause)
{
    const char *times = text + strcspn(text, "xX");
    int64_t width;
    int64_t height;
    if (*times == '\0' ||
        number_parse_span((struct span){text, times}, &width, NULL) != STATUS_OK ||
        number_parse(times + 1, &height, NULL) != STATUS_OK || width == 0 || height == 0)
        return failure(cause, STATUS_INVALID, "--size: '%s' is not a size, such as 1600x1200",
                       span_excerpt(span_of(text)).text);
    if (max_i64(width, height) > FIGURE_MAX_SIDE)
        return failure(cause, STATUS_LIMIT,
                       "--size: a side is at most %d pixels; for more detail, use --span",
                       FIGURE_MAX_SIDE);
    figure->width = (int)width;
    figure->height = (int)height;
    return STATUS_OK;
}

static enum status read_order(const struct request *request, struct order *order,
                              struct cause *cause)
{
    struct figure *figure = &order->figure;
    *figure = (struct figure){.show_pointer = request_has(request, OPTION_AT),
                              .bare = request_has(request, OPTION_BARE)};
    enum status status = destination_read(request, &order->destination, cause);
    if (status == STATUS_OK)
        status = check_options(request, &order->destination, cause);
    if (status == STATUS_OK)
        status = request_view(request, &figure->view, cause);
    if (status == STATUS_OK && request_has(request, OPTION_SIZE))
        status = read_size(request_option(request, OPTION_SIZE), figure, cause);
    if (status != STATUS_OK || order->destination.form == FORM_TABLE)
        return status;
    figure->format = order->destination.figure;
    if (order->destination.form == FORM_TEXT)
        return text_sheet_admit(&figure->view, cause);
    return figure_admit(figure, &request->budget, &order->drawing_bytes, cause);
}

static enum colour_depth terminal_depth(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *name = getenv("TERM");
    const bool is_dumb = !name || !*name || strcmp(name, "dumb") == 0;
    return is_dumb || (no_colour && *no_colour) ? COLOURS_NONE : COLOURS_256;
}

static bool print_line(void *context, const struct grid *line)
{
    struct printer *printer = context;
    grid_text_line(line, 0, &printer->text);
    return printer_spill(printer);
}

/* Only a terminal is bound by the locale: a file or a pipe gets the same bytes everywhere. */
static enum status print_text(const struct figure *figure, struct sheet *sheet,
                              struct printer *printer, struct cause *cause)
{
    const struct view_spec *view = &figure->view;
    const struct theme theme = {
        .depth = printer->to_terminal ? terminal_depth() : COLOURS_NONE,
        .light = view->background == BACKGROUND_LIGHT,
        .ascii =
            view->ascii || (printer->to_terminal && strcmp(nl_langinfo(CODESET), "UTF-8") != 0),
        .palette = view->palette,
    };
    return text_sheet_draw(view, figure->show_pointer, &theme, sheet, print_line, printer, cause);
}

static enum status print_sheet(const struct order *order, struct sheet *sheet,
                               struct printer *printer, struct cause *cause)
{
    if (order->destination.form == FORM_TEXT)
        return print_text(&order->figure, sheet, printer, cause);
    return figure_write(&order->figure, sheet, output_stream(printer->output), NULL, cause);
}

static enum status solve_and_print(const struct order *order, struct knowledge *knowledge,
                                   struct printer *printer, struct cause *cause)
{
    const struct subject subject = view_spec_subject(&order->figure.view);
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, &subject);
    struct budget drawing = {.whole = knowledge_budget(knowledge)};
    struct sheet *sheet = NULL;
    enum status status =
        knowledge_admit(knowledge, &agenda, (double)order->drawing_bytes, "this picture", cause);
    if (status == STATUS_OK)
        status = budget_reserve(&drawing, order->drawing_bytes, cause);
    if (status == STATUS_OK)
        status = solve_agenda(knowledge, &agenda, &printer->meter, cause);
    if (status == STATUS_OK)
        status = sheet_open(knowledge, &subject, &sheet, cause);
    if (status == STATUS_OK)
        status = print_sheet(order, sheet, printer, cause);
    sheet_free(sheet);
    budget_reserve(&drawing, 0, NULL);
    return status;
}

enum status sheet_run(struct request *request, struct cause *cause)
{
    struct order order = {0};
    struct printer printer;
    enum status status = read_order(request, &order, cause);
    if (status == STATUS_OK && order.destination.form == FORM_TABLE)
        return sheet_table_write(request, &order.figure.view, &order.destination, cause);
    if (status == STATUS_OK)
        status = printer_open(&printer, &order.destination, "", cause);
    if (status != STATUS_OK)
        return status;

    struct knowledge *knowledge = knowledge_new(&request->budget, request->threads);
    if (printer.to_terminal && order.destination.form == FORM_FIGURE &&
        order.destination.figure != FIGURE_SVG)
        status = failure(cause, STATUS_INVALID, "a terminal cannot show %s; name a file with -o",
                         order.destination.format_name);
    else if (!knowledge)
        status = failure_no_memory(cause);
    else
        status = solve_and_print(&order, knowledge, &printer, cause);
    knowledge_free(knowledge);
    return printer_close(&printer, status, cause);
}
