#include "cli/commands/sheet_table.h"

#include "cli/output/dot_table.h"
#include "cli/output/solving.h"

static enum status solve_and_print(const struct view_spec *view, const enum mode *mode,
                                   struct knowledge *knowledge, struct printer *printer,
                                   struct cause *cause)
{
    const struct subject subject = view_spec_subject(view);
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, &subject);
    struct sheet *sheet = NULL;
    enum status status = knowledge_admit(knowledge, &agenda, 0, NULL, cause);
    if (status == STATUS_OK)
        status = solve_agenda(knowledge, &agenda, &printer->meter, cause);
    if (status == STATUS_OK)
        status = sheet_open(knowledge, &subject, &sheet, cause);
    if (status == STATUS_OK)
        dot_table_print(sheet, mode, printer);
    sheet_free(sheet);
    return status;
}

enum status sheet_table_write(struct request *request, const struct view_spec *view,
                              const struct destination *destination, struct cause *cause)
{
    struct printer printer;
    enum status status = printer_open(&printer, destination, DOT_TABLE_COLUMNS, cause);
    if (status != STATUS_OK)
        return status;
    printer.meter.listing_follows = true;
    const enum mode *mode = request_has(request, OPTION_MODE) ? &view->mode : NULL;
    struct knowledge *knowledge = knowledge_new(&request->budget, request->threads);
    if (knowledge)
        status = solve_and_print(view, mode, knowledge, &printer, cause);
    else
        status = failure_no_memory(cause);
    knowledge_free(knowledge);
    return printer_close(&printer, status, cause);
}
