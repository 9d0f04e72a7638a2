/* The engine of game lengths. */
#include "base/format.h"
#include "sheet/engines/engines.h"
#include "sheet/engines/value_sheet.h"
#include "solver/values/box.h"
#include "solver/values/length_table.h"

/* A table has all the rows if its levels take no time, or if it needs this part of them. */
enum { QUICK_LEVEL = 500, MOST_ROWS_DIVISOR = 4, FEWEST_ROWS = 16 };

static bool answers(const struct question *question)
{
    return asks_for_values(question, QUANTITY_LENGTH) &&
           position_level(question_corner(question)) <= LENGTH_MAX_LEVEL;
}

/* Rows cannot be added later, so they are rounded up: a few tables then serve many questions. */
static int last_row_for(const struct question *question)
{
    const struct position corner = question_corner(question);
    if (position_level(corner) <= max_i64(QUICK_LEVEL, MOST_ROWS_DIVISOR * corner.k))
        return LENGTH_MAX_LEVEL;
    int last_row = FEWEST_ROWS;
    while (last_row < corner.k)
        last_row *= 2;
    return last_row;
}

static int level_for(const struct question *question)
{
    return (int)position_level(question_corner(question));
}

static enum status admit(const struct question *question, double *bytes, struct cause *cause)
{
    if (!asks_for_values(question, QUANTITY_LENGTH))
        return STATUS_UNSUPPORTED;
    if (!answers(question))
        return failure(cause, STATUS_LIMIT,
                       "game lengths are solved up to level %s, and this needs level %s",
                       format_count(LENGTH_MAX_LEVEL).text,
                       format_count(position_level(question_corner(question))).text);
    *bytes = length_table_bytes(level_for(question), last_row_for(question));
    return STATUS_OK;
}

static enum status open_table(const struct question *question, struct budget *budget, int threads,
                              void **state, struct cause *cause)
{
    (void)threads;
    struct length_table *table = NULL;
    const enum status status = length_table_new(last_row_for(question), budget, &table, cause);
    *state = table;
    return status;
}

static void free_table(void *table)
{
    length_table_free(table);
}

static enum reach reach(const void *table, const struct question *question)
{
    const int last_row = length_table_last_row(table);
    if (!answers(question) || question->bar.length[2] > last_row)
        return REACH_AFRESH;
    if (level_for(question) <= length_table_level(table))
        return REACH_MET;
    /* With more rows, it would take more than was admitted. */
    return last_row <= last_row_for(question) ? REACH_BY_GROWING : REACH_AFRESH;
}

static enum status advance(void *table, const struct question *question, struct cause *cause)
{
    return length_table_grow(table, level_for(question), cause);
}

static struct headway headway(const void *table, const struct question *question)
{
    /* A level's work is in proportion to its rows. */
    const struct bar_box whole = {level_for(question), level_for(question),
                                  min_int(level_for(question), length_table_last_row(table))};
    const struct bar_box solved = box_to_level(whole, length_table_level(table));
    return (struct headway){"level", solved.p, whole.p,
                            (double)box_pillars_below(solved, solved.r + 1) /
                                (double)box_pillars_below(whole, whole.r + 1)};
}

static int64_t value(const void *table, struct position at)
{
    return length_table_length(table, at);
}

const struct engine length_engine = {
    .admit = admit,
    .open = open_table,
    .free = free_table,
    .reach = reach,
    .advance = advance,
    .headway = headway,
    .value = value,
    .sheet_kind = value_sheet_kind,
};
