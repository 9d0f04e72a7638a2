/* chomp3 sheet: one sheet as text, as a figure or as a table. */
#include "cli/commands/commands.h"
#include "cli/commands/sheet_table.h"
#include "cli/output/solving.h"
#include "io/figure/figure.h"
#include "io/write/grid_text.h"
#include "view/cells/text_sheet.h"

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
    if (request_has(request, OPTION_WITH) && destination->form != FORM_TABLE)
        return failure(cause, STATUS_INVALID,
                       "--with does not apply to --format %s; it is for tsv, csv and jsonl",
                       destination->format_name);
    return STATUS_OK;
}

static enum status read_order(const struct request *request, struct order *order,
                              struct cause *cause)
{
    struct figure *figure = &order->figure;
    *figure = (struct figure){.show_pointer = request_has(request, OPTION_AT)};
    enum status status = destination_read(request, &order->destination, cause);
    if (status == STATUS_OK)
        status = check_options(request, &order->destination, cause);
    if (status == STATUS_OK)
        status = request_view(request, &figure->view, cause);
    if (status != STATUS_OK || order->destination.form == FORM_TABLE)
        return status;
    figure->page = order->destination.page;
    if (order->destination.form == FORM_TEXT)
        return text_sheet_admit(&figure->view, cause);
    /* Its memory is judged later, together with the solver's, so that one figure is named. */
    return figure_admit(figure, &(struct budget){.limit = UINT64_MAX}, &order->drawing_bytes,
                        cause);
}

static bool print_line(void *context, const struct grid *line)
{
    struct printer *printer = context;
    grid_text_line(line, 0, &printer->text);
    return printer_spill(printer);
}

static enum status print_text(const struct order *order, struct sheet *sheet,
                              struct printer *printer, struct cause *cause)
{
    const struct figure *figure = &order->figure;
    struct theme theme = destination_text_theme(&order->destination, printer->to_terminal);
    theme.palette = figure->view.palette;
    return text_sheet_draw(&figure->view, figure->show_pointer, &theme, sheet, print_line, printer,
                           cause);
}

static enum status print_sheet(const struct order *order, struct sheet *sheet,
                               struct printer *printer, struct cause *cause)
{
    if (order->destination.form == FORM_TEXT)
        return print_text(order, sheet, printer, cause);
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
    status = destination_check_terminal(&order.destination, printer.to_terminal, cause);
    if (status == STATUS_OK && !knowledge)
        status = failure_no_memory(cause);
    if (status == STATUS_OK)
        status = solve_and_print(&order, knowledge, &printer, cause);
    knowledge_free(knowledge);
    return printer_close(&printer, status, cause);
}
