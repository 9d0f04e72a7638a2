#include "cli/commands/sheet_table.h"

#include "base/format.h"
#include "cli/output/dot_table.h"
#include "cli/output/solving.h"

/* Only the outcomes of the plain game follow a pattern, and so are known for any i and j. */
static enum status check_reach(const struct view_spec *view, const struct extras *extras,
                               struct cause *cause)
{
    const bool has_values = extras_has(extras, EXTRA_GRUNDY) || extras_has(extras, EXTRA_LENGTH);
    const int64_t extent = slice_extent(view->slice);
    if (dot_table_reach(view) <= extent || (game_is_plain(&view->game) && !has_values))
        return STATUS_OK;
    return failure(cause, STATUS_LIMIT,
                   "%s, this sheet is solved for i and j up to k + 20 = %s; crop to those, or ask "
                   "query about a position further out",
                   has_values ? "with Grundy values or lengths" : "in a variant game",
                   format_count(extent).text);
}

static enum status solve_and_print(const struct view_spec *view, bool only_marked,
                                   struct knowledge *knowledge, struct printer *printer,
                                   struct cause *cause)
{
    const struct subject subject = view_spec_subject(view);
    struct question outcomes = question_of_subject(&subject);
    outcomes.quantity = QUANTITY_OUTCOME;
    /* The mode's own quantity is among the extras. */
    struct agenda agenda = {0};
    agenda_need(&agenda, outcomes);
    extras_need(&printer->extras, &outcomes, &agenda);
    struct sheet *sheet = NULL;
    enum status status = solve_for_table(knowledge, &agenda, 0, printer, cause);
    if (status == STATUS_OK)
        status = sheet_open(knowledge, &subject, &sheet, cause);
    if (status == STATUS_OK)
        dot_table_print(sheet, view, only_marked, printer);
    sheet_free(sheet);
    return status;
}

enum status sheet_table_write(struct request *request, const struct view_spec *view,
                              const struct destination *destination, struct cause *cause)
{
    const struct subject subject = view_spec_subject(view);
    struct destination widened = *destination;
    extras_imply(&widened.extras, subject.quantity);
    struct printer printer;
    enum status status =
        extras_check_fit(&widened.extras, &subject.game, subject_fourth_row(&subject) > 0, cause);
    if (status == STATUS_OK)
        status = check_reach(view, &widened.extras, cause);
    if (status == STATUS_OK)
        status = printer_open(&printer, &widened, dot_table_columns(&subject), cause);
    if (status != STATUS_OK)
        return status;
    struct knowledge *knowledge = knowledge_new(&request->budget, request->threads);
    status = solve_and_print(view, request_has(request, OPTION_MODE), knowledge, &printer, cause);
    knowledge_free(knowledge);
    return printer_close(&printer, status, cause);
}
