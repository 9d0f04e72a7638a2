#include "io/gallery/gallery.h"

#include "io/figure/figure.h"
#include "io/figure/figure_layout.h"

/* Lists of levels and of rows below are crossed, so the largest bar of a kind holds all the rest.
 */
static void need(struct agenda *agenda, const struct question *question)
{
    for (size_t at = 0; at < agenda->count; at++) {
        struct question *known = &agenda->questions[at];
        if (known->quantity == question->quantity &&
            question_has_three_rows(known) == question_has_three_rows(question)) {
            if (!bar_holds(&known->bar, &question->bar))
                *known = *question;
            return;
        }
    }
    agenda_need(agenda, *question);
}

struct agenda gallery_agenda(const struct gallery *gallery)
{
    struct agenda whole = {0};
    for (size_t at = 0; at < gallery->count; at++) {
        const struct subject subject = view_spec_subject(&gallery->views[at]);
        struct agenda own = {0};
        agenda_need_sheet(&own, &subject);
        for (size_t question = 0; question < own.count; question++)
            need(&whole, &own.questions[question]);
    }
    return whole;
}

/* Makes room for its words, or else draws it. */
static enum status visit_sheet(struct gallery_plan *plan, size_t index, bool draws,
                               struct knowledge *knowledge, struct cause *cause)
{
    const struct figure figure = gallery_figure(plan, index);
    const struct subject subject = view_spec_subject(&figure.view);
    struct sheet *sheet;
    enum status status = sheet_open(knowledge, &subject, &sheet, cause);
    if (status != STATUS_OK)
        return status;
    struct figure_layout layout;
    figure_lay_out(&figure, sheet, plan->page.drawing.easel, gallery_box(plan, index), &layout);
    if (!draws)
        plan->series.needs = layout.needs;
    else if (figure_draw(&layout) != STATUS_OK)
        status = failure_no_memory(cause);
    sheet_free(sheet);
    return status;
}

enum status gallery_write(struct gallery_plan *plan, struct knowledge *knowledge,
                          const char *command, FILE *stream, gallery_watcher *watch, void *context,
                          struct cause *cause)
{
    const size_t count = plan->gallery->count;
    enum status status = STATUS_OK;
    /* Only a solved sheet knows all that its legend lists. */
    for (size_t at = 0; at < count && status == STATUS_OK && page_has_legend(&plan->page.spec);
         at++) {
        watch(context, headway_steady("sheet", 0, (int64_t)count));
        status = visit_sheet(plan, at, false, knowledge, cause);
    }
    if (status == STATUS_OK)
        status = page_open(&plan->page, command, stream, NULL, cause);
    if (status != STATUS_OK)
        return status;
    for (size_t at = 0; at < count && status == STATUS_OK && !ferror(stream); at++) {
        watch(context, headway_steady("sheet", (int64_t)at, (int64_t)count));
        if (at > 0 && at % (plan->columns * plan->rows) == 0)
            page_turn(&plan->page);
        status = visit_sheet(plan, at, true, knowledge, cause);
    }
    const enum status closing = page_close(&plan->page, status == STATUS_OK ? cause : NULL);
    return status == STATUS_OK ? closing : status;
}
