/* The engine of Grundy values. */
#include "base/format.h"
#include "sheet/engines/engines.h"
#include "sheet/engines/grundy_plan.h"
#include "sheet/engines/value_sheet.h"
#include "solver/values/grundy_listing.h"

static int64_t squares_of(const struct question *question)
{
    const struct position corner = question_corner(question);
    return corner.i + 2 * corner.j + 3 * corner.k;
}

static bool answers(const struct question *question)
{
    return asks_for_values(question, QUANTITY_GRUNDY) && squares_of(question) <= GRUNDY_MAX_SQUARES;
}

/* With the most threads, as each has lines of its own. */
static double window_bytes(struct grundy_window window)
{
    const struct grundy_tuning tuning = grundy_tuning_default(0);
    return grundy_table_bytes(window, &tuning);
}

static enum status admit(const struct question *question, double *bytes, struct cause *cause)
{
    if (!asks_for_values(question, QUANTITY_GRUNDY))
        return STATUS_UNSUPPORTED;
    if (!answers(question))
        return failure(
            cause, STATUS_LIMIT,
            "Grundy values are solved for bars of up to %s squares, and this needs one of %s",
            format_count(GRUNDY_MAX_SQUARES).text, format_count(squares_of(question)).text);
    *bytes = window_bytes(grundy_least_window(question));
    return STATUS_OK;
}

static enum status open_table(const struct question *question, struct budget *budget, int threads,
                              void **state, struct cause *cause)
{
    const struct grundy_tuning tuning = grundy_tuning_default(threads);
    *state = grundy_table_new(grundy_least_window(question), &tuning, budget);
    return *state ? STATUS_OK : failure_no_memory(cause);
}

static double plan_ahead(void *table, const struct question *question, const void *const *others,
                         double most_bytes)
{
    grundy_table_widen(table, grundy_plan(question, others, most_bytes));
    return window_bytes(grundy_table_window(table));
}

static void free_table(void *table)
{
    grundy_table_free(table);
}

static enum reach reach(const void *table, const struct question *question)
{
    if (!answers(question) || !grundy_table_serves(table, question))
        return REACH_AFRESH;
    return position_level(question_corner(question)) <= grundy_table_level(table)
               ? REACH_MET
               : REACH_BY_GROWING;
}

static enum status advance(void *table, const struct question *question, struct cause *cause)
{
    (void)question;
    return grundy_table_advance(table, cause);
}

static struct headway headway(const void *table, const struct question *question)
{
    (void)question;
    return grundy_table_headway(table);
}

static int64_t value(const void *table, struct position at)
{
    return grundy_table_value(table, at);
}

static double listing_bytes(const struct question *question, const struct value_listing *listing)
{
    const struct grundy_tuning tuning = grundy_tuning_default(0);
    return grundy_listing_bytes(box_under(question_corner(question)), listing, &tuning);
}

static enum status list(const struct question *question, const struct value_listing *listing,
                        struct budget *budget, int threads, struct cause *cause)
{
    const struct grundy_tuning tuning = grundy_tuning_default(threads);
    return grundy_list(box_under(question_corner(question)), listing, &tuning, budget, cause);
}

const struct engine grundy_engine = {
    .admit = admit,
    .open = open_table,
    .plan_ahead = plan_ahead,
    .free = free_table,
    .reach = reach,
    .advance = advance,
    .headway = headway,
    .value = value,
    .sheet_kind = value_sheet_kind,
    .listing_bytes = listing_bytes,
    .list = list,
};
