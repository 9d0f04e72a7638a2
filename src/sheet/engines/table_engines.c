/* The two engines that the main sweep drives. The table keeps every P-position of three rows. The
 * periods keep only the rows' fates and the openings, which tell the full bars and the positions
 * that are far out along their rows. */
#include "sheet/engines/engines.h"

#include "base/integer.h"
#include "sheet/engines/k_sheet.h"
#include "sheet/engines/level_sheet.h"
#include "solver/answers/oracle.h"

/* The sweep is far quicker over a block of levels than over each alone, and one position is often
 * followed by a slightly larger one. So a step is made this part of the levels solved. */
enum { AHEAD_DIVISOR = 8, AHEAD_MAX_LEVELS = 1024 };

/* Rows are seen to be regular from column sqrt 2 k on. This is the room left for error. */
enum { REGULAR_MARGIN = 64 };

static bool table_answers(const struct question *question)
{
    return game_is_plain(&question->game) && question_has_three_rows(question) &&
           (question->quantity == QUANTITY_OUTCOME || question->quantity == QUANTITY_FATE);
}

static enum status admit_table(const struct question *question, double *bytes, struct cause *cause)
{
    (void)cause;
    *bytes = table_bytes(question_demand(question), true);
    return table_answers(question) ? STATUS_OK : STATUS_UNSUPPORTED;
}

static enum status open_table(const struct question *question, struct budget *budget, int threads,
                              void **state, struct cause *cause)
{
    (void)question;
    struct table *table;
    const enum status status = table_new(budget, threads, &table, cause);
    *state = table;
    return status;
}

static void free_table(void *table)
{
    table_free(table);
}

static enum reach table_reach(const void *table, const struct question *question)
{
    if (!table_answers(question))
        return REACH_AFRESH;
    return table_meets(table, question_demand(question)) ? REACH_MET : REACH_BY_GROWING;
}

static enum status advance_table(void *table, const struct question *question, struct cause *cause)
{
    const struct demand demand = question_demand(question);
    const int64_t solved = table_level(table);
    const int64_t level = solved + min_i64(solved / AHEAD_DIVISOR, AHEAD_MAX_LEVELS);
    const struct demand ahead = {level, level};
    const bool goes_ahead = question->scope == SCOPE_POSITION && demand_levels(demand) < level &&
                            table_has_room(table, ahead);
    return table_grow(table, goes_ahead ? ahead : demand, cause);
}

static struct headway headway(const void *table, const struct question *question)
{
    return demand_headway(question_demand(question), table_level(table));
}

static struct verdict judge_by_table(const void *table, const struct question *question)
{
    return oracle_ask(table, position_of_bar(&question->bar));
}

static void fate(const void *table, int64_t k, struct settled_row *row)
{
    table_row(table, k, row);
}

static const struct sheet_kind *sheet_kind(const struct subject *subject)
{
    return subject->slice.kind == SLICE_LEVEL ? &level_sheet_kind : &k_sheet_kind;
}

const struct engine table_engine = {
    .admit = admit_table,
    .open = open_table,
    .free = free_table,
    .reach = table_reach,
    .advance = advance_table,
    .headway = headway,
    .judge = judge_by_table,
    .fate = fate,
    .sheet_kind = sheet_kind,
};

static bool is_full_bar(const struct question *question)
{
    return question->bar.length[0] == question->bar.length[2];
}

/* Only a guess, which periods_reach() checks. */
static bool looks_regular(struct position at)
{
    return at.j >= at.k / 2 + REGULAR_MARGIN && at.i + at.j >= at.k + at.k / 2 + REGULAR_MARGIN;
}

static bool periods_answer(const struct question *question)
{
    if (!table_answers(question) || question->quantity == QUANTITY_FATE)
        return table_answers(question);
    return question->scope == SCOPE_POSITION &&
           (is_full_bar(question) || looks_regular(position_of_bar(&question->bar)));
}

static enum status admit_periods(const struct question *question, double *bytes,
                                 struct cause *cause)
{
    (void)cause;
    *bytes = table_bytes(question_demand(question), false);
    return periods_answer(question) ? STATUS_OK : STATUS_UNSUPPORTED;
}

static enum status open_periods(const struct question *question, struct budget *budget, int threads,
                                void **state, struct cause *cause)
{
    /* Fates are found in the explorer's background, where they are to leave the other cores alone.
     */
    struct table *table;
    const enum status status = table_new_without_picks(
        budget, question->quantity == QUANTITY_FATE ? 1 : threads, &table, cause);
    *state = table;
    return status;
}

static enum reach periods_reach(const void *table, const struct question *question)
{
    if (!periods_answer(question))
        return REACH_AFRESH;
    if (!table_meets(table, question_demand(question)))
        return REACH_BY_GROWING;
    if (question->quantity == QUANTITY_FATE || is_full_bar(question))
        return REACH_MET;
    const struct position at = position_of_bar(&question->bar);
    const bool is_settled = table_meets(table, (struct demand){EVERY_LEVEL, at.k});
    return is_settled && table_is_regular(table, at) ? REACH_MET : REACH_NEVER;
}

static struct verdict judge_by_periods(const void *table, const struct question *question)
{
    return is_full_bar(question) ? oracle_ask_full_bar(table, question->bar.length[0])
                                 : judge_by_table(table, question);
}

const struct engine periods_engine = {
    .admit = admit_periods,
    .open = open_periods,
    .free = free_table,
    .reach = periods_reach,
    .advance = advance_table,
    .headway = headway,
    .judge = judge_by_periods,
    .fate = fate,
};
