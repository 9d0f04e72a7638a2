/* Its state is a shelf, which gives each box to the four-row solver or to that for any number. */
#include "sheet/engines/engines.h"

#include "sheet/engines/rows_sheet.h"
#include "solver/rows/shelf.h"

static bool is_plain_outcome(const struct question *question)
{
    return game_is_plain(&question->game) && question->quantity == QUANTITY_OUTCOME;
}

static bool is_of_k_sheet(const struct question *question)
{
    return question->bar.length[0] == EVERY_LEVEL;
}

static struct shelf_need need_of(const struct question *question)
{
    const struct bar *bar = &question->bar;
    if (question->scope != SCOPE_SHEET)
        return (struct shelf_need){bar, .may_turn = true};
    return (struct shelf_need){bar,
                               .spare_bytes = rows_sheet_bytes(bar->length[0] - bar->length[3])};
}

static enum status admit(const struct question *question, double *bytes, struct cause *cause)
{
    if (!is_plain_outcome(question) || question_has_three_rows(question))
        return STATUS_UNSUPPORTED;
    if (is_of_k_sheet(question))
        return failure(cause, STATUS_INVALID, "only level sheets can have rows under the third");
    return shelf_admit(need_of(question), bytes, cause);
}

static enum status open_shelf(const struct question *question, struct budget *budget, int threads,
                              void **state, struct cause *cause)
{
    (void)question;
    const struct rows_tuning tuning = rows_tuning_default(threads);
    *state = shelf_new(budget, &tuning);
    return *state ? STATUS_OK : failure_no_memory(cause);
}

static void free_shelf(void *shelf)
{
    shelf_free(shelf);
}

/* A game comes down to three rows in the end, so such bars are met too; but their sheets are not,
 * and nothing is solved for them. */
static enum reach reach(const void *shelf, const struct question *question)
{
    const bool has_three_rows = question_has_three_rows(question);
    if (!is_plain_outcome(question) || is_of_k_sheet(question) ||
        (has_three_rows && question->scope == SCOPE_SHEET))
        return REACH_AFRESH;
    if (shelf_find(shelf, need_of(question)))
        return REACH_MET;
    return has_three_rows || shelf_is_closed(shelf) ? REACH_AFRESH : REACH_BY_GROWING;
}

static enum status advance(void *shelf, const struct question *question, struct cause *cause)
{
    return shelf_advance(shelf, need_of(question), cause);
}

static struct headway headway(const void *shelf, const struct question *question)
{
    return shelf_headway(shelf, need_of(question));
}

static struct verdict judge(const void *shelf, const struct question *question)
{
    return box_judge(shelf_find(shelf, need_of(question)), &question->bar);
}

static const struct sheet_kind *sheet_kind(const struct subject *subject)
{
    (void)subject;
    return &rows_sheet_kind;
}

const struct engine rows_engine = {
    .admit = admit,
    .open = open_shelf,
    .free = free_shelf,
    .reach = reach,
    .advance = advance,
    .headway = headway,
    .judge = judge,
    .sheet_kind = sheet_kind,
};
