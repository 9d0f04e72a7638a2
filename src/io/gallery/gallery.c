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

struct agenda gallery_groundwork(const struct gallery *gallery)
{
    const struct agenda whole = gallery_agenda(gallery);
    struct agenda groundwork = {0};
    for (size_t at = 0; at < whole.count; at++)
        if (whole.questions[at].quantity != QUANTITY_GRUNDY)
            agenda_need(&groundwork, whole.questions[at]);
    return groundwork;
}

struct gallery_work {
    struct gallery_plan *plan;
    struct knowledge *knowledge;
    gallery_watcher *watch;
    void *context;
    size_t done;
};

static void report(const struct gallery_work *work, double share_of_next)
{
    const int64_t count = (int64_t)work->plan->gallery->count;
    work->watch(work->context,
                (struct headway){"sheet", (int64_t)work->done + 1, count,
                                 ((double)work->done + share_of_next) / (double)count});
}

static void watch_solving(void *work, const struct solving_state *state)
{
    report(work, state->headway.share);
}

/* Makes room for its words, or else draws it. */
static enum status visit_sheet(struct gallery_work *work, size_t index, bool draws,
                               struct cause *cause)
{
    struct gallery_plan *plan = work->plan;
    const struct figure figure = gallery_figure(plan, index);
    const struct subject subject = view_spec_subject(&figure.view);
    struct agenda needs = {0};
    agenda_need_sheet(&needs, &subject);
    const bool is_solved = knowledge_meets_needs(work->knowledge, &needs);
    if (!is_solved && !draws)
        return STATUS_OK;
    report(work, 0);
    enum status status = is_solved
                             ? STATUS_OK
                             : knowledge_solve(work->knowledge, &needs, watch_solving, work, cause);
    struct sheet *sheet = NULL;
    if (status == STATUS_OK)
        status = sheet_open(work->knowledge, &subject, &sheet, cause);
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
    struct gallery_work work = {plan, knowledge, watch, context, .done = 0};
    enum status status = STATUS_OK;
    /* Only a solved sheet knows all that its legend lists. */
    for (size_t at = 0; at < count && status == STATUS_OK && page_has_legend(&plan->page.spec);
         at++)
        status = visit_sheet(&work, at, false, cause);
    if (status == STATUS_OK)
        status = page_open(&plan->page, command, stream, NULL, cause);
    if (status != STATUS_OK)
        return status;
    for (; work.done < count && status == STATUS_OK && !ferror(stream); work.done++) {
        if (work.done > 0 && work.done % (plan->columns * plan->rows) == 0)
            page_turn(&plan->page);
        status = visit_sheet(&work, work.done, true, cause);
    }
    const enum status closing = page_close(&plan->page, status == STATUS_OK ? cause : NULL);
    return status == STATUS_OK ? closing : status;
}
